//! The one-line text forms in which a record holds settings, deals and moves.

use std::{
    fmt::{self, Display},
    str::FromStr,
};

use crate::game::Refusal;

/// A value with a one-line text form, which is how a record stores it.
pub trait Notation: Clone + Display + FromStr<Err = Refusal> + Send + Sync + 'static {}
impl<T: Clone + Display + FromStr<Err = Refusal> + Send + Sync + 'static> Notation for T {}

/// Serialises a type as its `Display` text and reads it back through `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Reads a whole number in a game's notation.
pub fn number<T: TryFrom<u32>>(text: &str) -> Result<T, Refusal> {
    let value = text.parse::<u32>().ok().and_then(|value| T::try_from(value).ok());
    value.ok_or_else(|| "A number is missing, malformed or out of range.".into())
}

/// Writes numbers with a space between them.
pub fn write_numbers(f: &mut fmt::Formatter<'_>, numbers: &[u8]) -> fmt::Result {
    for (index, number) in numbers.iter().enumerate() {
        write!(f, "{}{number}", if index == 0 { "" } else { " " })?;
    }
    Ok(())
}
