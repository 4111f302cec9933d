//! A message in one language, with gaps for its arguments.

use serde::{Deserialize, Serialize};

use crate::Argument;

pub type Pattern = Vec<Part>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Text(String),
    /// The name of an argument whose value goes here.
    Argument(String),
    /// The name of an argument, and the wordings that it chooses from, each with its key. The last is the default.
    Choice(String, Vec<(String, Pattern)>),
}

/// What a language does with numbers.
pub trait Locale {
    /// The number's plural category in Unicode's CLDR: `one`, `few`, `other` and so on.
    fn plural(&self, number: i64) -> String;
    fn number(&self, number: i64) -> String;
    fn percent(&self, ten_thousandths: usize, decimals: u8) -> String;
    fn tenths(&self, tenths: u32) -> String {
        format!("{}.{}", tenths / 10, tenths % 10)
    }
}

/// An argument that was not given is shown by its name, as Fluent has it.
pub fn fill(pattern: &[Part], arguments: &[(&str, Argument)], locale: &dyn Locale) -> String {
    let value = |name: &str| arguments.iter().find(|(given, _)| *given == name).map(|(_, value)| value);
    let mut text = String::new();
    for part in pattern {
        match part {
            Part::Text(words) => text += words,
            Part::Argument(name) => match value(name) {
                Some(Argument::Text(words)) => text += words,
                Some(&Argument::Number(number)) => text += &locale.number(number),
                Some(&Argument::Percent { ten_thousandths, decimals }) => {
                    text += &locale.percent(ten_thousandths, decimals);
                }
                Some(&Argument::Tenths(tenths)) => text += &locale.tenths(tenths),
                None => text += &["{$", name, "}"].concat(),
            },
            Part::Choice(name, variants) => {
                let with_key = |key: &str| variants.iter().find(|(own, _)| own == key);
                let chosen = match value(name) {
                    Some(Argument::Text(key)) => with_key(key),
                    Some(&Argument::Number(number)) => {
                        with_key(&number.to_string()).or_else(|| with_key(&locale.plural(number)))
                    }
                    _ => None,
                };
                if let Some((_, wording)) = chosen.or(variants.last()) {
                    text += &fill(wording, arguments, locale);
                }
            }
        }
    }
    text
}
