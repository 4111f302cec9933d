//! An explanation as an English player reads it, from the app's own catalogue.

use std::{collections::HashMap, sync::LazyLock};

use catalogue::{Locale, Pattern};
use shared::mines::explanation::Explanation;

static HINTS: LazyLock<HashMap<String, Pattern>> = LazyLock::new(|| {
    catalogue::read(include_str!("../../../frontend/locales/en/mines-hints.ftl"))
        .unwrap()
        .into_iter()
        .collect()
});

struct English;

impl Locale for English {
    fn plural(&self, number: i64) -> String {
        if number.abs() == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, number: i64) -> String {
        number.to_string().replace('-', "−")
    }

    fn percent(&self, ten_thousandths: usize, decimals: u8) -> String {
        format!("{:.*}%", decimals.into(), ten_thousandths as f64 / 100.0)
    }
}

pub fn english(explanation: &Explanation) -> String {
    let messages = explanation.messages();
    let sentences =
        messages.iter().map(|message| catalogue::fill(&HINTS[message.id], &message.arguments, &English));
    sentences.collect::<Vec<_>>().join(" ")
}
