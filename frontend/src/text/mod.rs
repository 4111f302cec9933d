//! What players read, in their language: the messages of `frontend/locales`, and numbers and dates.

mod errors;
pub mod format;
pub mod language;

use catalogue::{Argument, Message, Part};
pub use errors::{Complaint, error, why_refused};
use shared::coach::Sentence;

/// A message in the language shown. `t!("menu")` is a `&'static str`, and with arguments, as in
/// `t!("slide-summary", moves = 12, time = "0:41")`, it is a `String`.
macro_rules! t {
    ($id:literal) => {
        $crate::text::plain($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::text::filled($id, &[$((stringify!($name), ::catalogue::Argument::from($value))),+])
    };
}

pub(crate) use t;

/// Empty if there is no such message, which only an id that is put together can cause.
pub fn plain(id: &str) -> &'static str {
    if let [Part::Text(text)] = language::shown().pattern(id) { text } else { "" }
}

pub fn filled(id: &str, arguments: &[(&str, Argument)]) -> String {
    let language = language::shown();
    catalogue::fill(language.pattern(id), arguments, language)
}

/// A message from the rules.
pub fn of(message: &Message) -> String {
    filled(message.id, &message.arguments)
}

/// What the coach says, one sentence after the other.
pub fn said(sentences: &[Sentence]) -> String {
    sentences
        .iter()
        .map(|sentence| filled(sentence.id(), &sentence.arguments()))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The message of a family for one of the server's codes: `unranked-too-fast` for `too_fast`.
pub fn for_code(family: &str, code: &str, arguments: &[(&str, Argument)]) -> String {
    filled(&[family, &code.replace('_', "-")].concat(), arguments)
}
