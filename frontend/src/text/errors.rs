//! Puts what went wrong into words, from its code.

use catalogue::Argument;
use shared::cause::Cause;

use super::{for_code, of, t};
use crate::platform::http::Failure;

impl Failure {
    /// What happened and what to do, by the finest code that has a message.
    pub fn text(&self) -> String {
        let values: Vec<(&str, Argument)> =
            self.values.iter().map(|(name, value)| (name.as_str(), value.as_str().into())).collect();
        let by_reason = for_code("error-", &self.reason, &values);
        if by_reason.is_empty() { error(&self.code, &values) } else { by_reason }
    }
}

pub fn error(code: &str, values: &[(&str, Argument)]) -> String {
    let text = for_code("error-", code, values);
    if text.is_empty() { t!("error-unknown").into() } else { text }
}

/// For a move that the rules refused. What no screen offers has no cause.
pub fn why_refused(cause: Option<Cause>) -> String {
    cause.map_or_else(|| t!("rule-not-possible").into(), |cause| of(&cause.message()))
}

/// Why a form was not accepted, in the player's language.
pub struct Complaint(pub String);

impl From<&str> for Complaint {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl From<Cause> for Complaint {
    fn from(cause: Cause) -> Self {
        Self(of(&cause.message()))
    }
}
