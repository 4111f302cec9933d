//! Something to tell a player, before it is put into a language.

/// A message's id in the catalogues, and the values of its arguments. [`crate::message!`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// `message!("slide-summary", moves = 12, time = "0:41")`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message { id: $id, arguments: vec![$((stringify!($name), $crate::Argument::from($value))),*] }
    };
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Argument {
    /// It is written in the language's way, and can choose a plural.
    Number(i64),
    Percent {
        ten_thousandths: usize,
        decimals: u8,
    },
    Text(String),
    /// A number with one decimal: 34 is 3.4.
    Tenths(u32),
}

macro_rules! from_numbers {
    ($($number:ty),+) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )+};
}

from_numbers!(u8, u32, usize, i32, i64);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// A catalogue chooses by `[yes]` and `[no]`.
impl From<bool> for Argument {
    fn from(holds: bool) -> Self {
        Self::from(if holds { "yes" } else { "no" })
    }
}
