//! Words messages from the app's own catalogues, for link previews and the command line.

use std::{collections::HashMap, sync::LazyLock};

use catalogue::{Argument, Locale, Pattern, SOURCE_LANGUAGE};
use shared::coach::Sentence;

use crate::assets::ASSETS;

/// Each language's messages.
static CATALOGUES: LazyLock<HashMap<&str, HashMap<String, Pattern>>> = LazyLock::new(|| {
    let mut catalogues: HashMap<_, HashMap<_, _>> = HashMap::new();
    for file in ASSETS.iter().filter(|file| file.name.starts_with("catalogues/")) {
        let tag = file.name.rsplit('/').next().unwrap_or_default().trim_end_matches(".json");
        let messages: HashMap<String, Pattern> = serde_json::from_slice(file.plain).unwrap_or_default();
        catalogues.entry(tag).or_default().extend(messages);
    }
    catalogues
});

/// The command line speaks English, and no preview has a number in it.
struct EnglishNumbers;

impl Locale for EnglishNumbers {
    fn plural(&self, number: i64) -> String {
        if number.abs() == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, number: i64) -> String {
        number.to_string()
    }

    fn percent(&self, ten_thousandths: usize, decimals: u8) -> String {
        format!("{:.*}%", decimals.into(), ten_thousandths as f64 / 100.0)
    }
}

pub fn has_language(tag: &str) -> bool {
    CATALOGUES.contains_key(tag)
}

pub fn filled(id: &str, arguments: &[(&str, Argument)], language: &str) -> String {
    let pattern = CATALOGUES.get(language).and_then(|messages| messages.get(id));
    catalogue::fill(pattern.map_or(&[], Vec::as_slice), arguments, &EnglishNumbers)
}

/// One after the other.
pub fn english(sentences: impl IntoIterator<Item = impl Into<Sentence>>) -> String {
    let fill = |sentence: Sentence| filled(sentence.id(), &sentence.arguments(), SOURCE_LANGUAGE);
    sentences.into_iter().map(Into::into).map(fill).collect::<Vec<_>>().join(" ")
}
