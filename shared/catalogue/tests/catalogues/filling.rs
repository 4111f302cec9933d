//! Reading and filling in give what Fluent's own library gives, and refuse clearly what they cannot.

use catalogue::{Argument, Locale, best_language, fill, read};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::{arguments, fluent_files, languages, messages};

/// Writes numbers as `fluent_bundle` does.
struct PlainDigits(PluralRules);

impl PlainDigits {
    fn of(language: &str) -> Self {
        let tag: LanguageIdentifier = language.split('-').next().unwrap().parse().unwrap();
        Self(PluralRules::create(tag, PluralRuleType::CARDINAL).unwrap())
    }
}

impl Locale for PlainDigits {
    fn plural(&self, number: i64) -> String {
        format!("{:?}", self.0.select(number).unwrap()).to_lowercase()
    }

    fn number(&self, number: i64) -> String {
        number.to_string()
    }

    fn percent(&self, ten_thousandths: usize, _: u8) -> String {
        ten_thousandths.to_string()
    }
}

#[test]
fn every_message_reads_as_in_fluents_own_library() {
    let numbers = [0, 1, 2, 3, 5, 8, 21].map(Argument::Number);
    let values = [&numbers[..], &["yes", "up", "pdf", "{ $x } <b>"].map(Argument::from)].concat();
    for language in languages() {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap()]);
        bundle.set_use_isolating(false);
        for file in fluent_files(&language) {
            bundle.add_resource(FluentResource::try_new(file).unwrap()).unwrap();
        }
        for (id, pattern) in messages(&language) {
            let names = arguments(&pattern);
            for first in 0..values.len() {
                let turn = values.iter().cycle().skip(first).cloned();
                let given: Vec<(&str, Argument)> = names.iter().map(String::as_str).zip(turn).collect();
                let mut theirs = FluentArgs::new();
                for (name, value) in &given {
                    match value {
                        Argument::Number(number) => theirs.set(*name, *number),
                        Argument::Text(text) => theirs.set(*name, text.as_str()),
                        _ => unreachable!(),
                    }
                }
                let written = bundle.get_message(&id).unwrap().value().unwrap();
                let expected = bundle.format_pattern(written, Some(&theirs), &mut Vec::new());
                assert_eq!(fill(&pattern, &given, &PlainDigits::of(&language)), expected, "{language}: {id}");
            }
        }
    }
}

#[test]
fn a_language_with_more_plurals_than_english_gets_them_all() {
    let source =
        "moves = { $n ->\n [0] bez ruchu\n [one] { $n } ruch\n*[many] { $n } ruchów\n [few] { $n } ruchy\n}";
    let (_, pattern) = &read(source).unwrap()[0];
    let said = [0, 1, 3, 5, 22].map(|n| fill(pattern, &[("n", n.into())], &PlainDigits::of("pl")));
    assert_eq!(said, ["bez ruchu", "1 ruch", "3 ruchy", "5 ruchów", "22 ruchy"]);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let source = "one = First\ntwo =\n    Second\n    line\n";
    assert_eq!(read(&format!("\u{feff}{}", source.replace('\n', "\r\n"))), read(source));
    assert_eq!(read(source).unwrap().len(), 2);
}

#[test]
fn a_fault_is_named_by_its_line_or_its_message() {
    assert!(read("good = Yes\n\nbad = { $open\n").unwrap_err().starts_with("line 4: "));
    for source in ["a = { other }", "a = { NUMBER($n) }", "a = Text\n    .title = More"] {
        assert!(read(source).unwrap_err().starts_with("a: only text"), "{source}");
    }
    assert!(read("-brand = Puzzlebox").unwrap_err().starts_with("-brand: only text"));
}

#[test]
fn the_first_wanted_language_on_offer_is_chosen_whatever_its_region() {
    let best = |wanted: &[&str]| {
        best_language(&wanted.iter().map(|&tag| tag.into()).collect::<Vec<_>>(), &["de", "en", "pt-BR", "tr"])
    };
    assert_eq!(best(&["fr", "DE-at", "tr"]), "de");
    assert_eq!(best(&["en-GB", "de"]), "en");
    assert_eq!(best(&["", "pt-br"]), "pt-BR");
    assert_eq!(best(&["ja"]), "en");
    assert_eq!(best(&[]), "en");
}
