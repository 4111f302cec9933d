//! Every language has the English messages, in a form that can stand in for them.

use catalogue::{Part, Pattern};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::{Names, all_parts, arguments, assert_no_faults, languages, messages};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Fails with what `fault` finds in any translation of a message, given the English and the translation.
fn check(fault: impl Fn(&Pattern, &Pattern) -> Option<String>) {
    let (english, mut faults) = (messages("en"), Vec::new());
    for language in languages() {
        for (id, pattern) in messages(&language) {
            let found = english.get(&id).and_then(|source| fault(source, &pattern));
            faults.extend(found.map(|found| format!("{language}: {id} {found}")));
        }
    }
    assert_no_faults(&faults);
}

fn differing<T: PartialEq + std::fmt::Debug>(english: T, translated: T) -> Option<String> {
    (english != translated).then(|| format!("has {translated:?}, and English has {english:?}"))
}

fn keys(pattern: &[Part]) -> Names {
    let of_choice = |part: &Part| match part {
        Part::Choice(_, variants) => variants.iter().map(|(key, _)| key.clone()).collect(),
        _ => Vec::new(),
    };
    all_parts(pattern).into_iter().flat_map(of_choice).collect()
}

#[test]
fn every_language_has_the_same_messages() {
    let (english, mut faults): (Names, _) = (messages("en").into_keys().collect(), Vec::new());
    for language in languages() {
        let own: Names = messages(&language).into_keys().collect();
        faults.extend(english.difference(&own).map(|id| format!("{language} lacks {id}")));
        faults.extend(own.difference(&english).map(|id| format!("{language} has {id}, and English has not")));
    }
    assert_no_faults(&faults);
}

#[test]
fn a_translation_has_the_same_arguments() {
    check(|english, translated| differing(arguments(english), arguments(translated)));
}

#[test]
fn a_translation_chooses_by_the_same_words() {
    let words = |pattern: &Pattern| {
        let is_word = |key: &String| key.parse::<i64>().is_err() && !PLURALS.contains(&key.as_str());
        keys(pattern).into_iter().filter(is_word).collect::<Names>()
    };
    check(|english, translated| differing(words(english), words(translated)));
}

#[test]
fn a_translation_has_the_same_html_tags() {
    let tags = |pattern: &Pattern| {
        let texts = all_parts(pattern)
            .into_iter()
            .filter_map(|part| if let Part::Text(text) = part { Some(text) } else { None });
        let mut tags: Vec<String> = texts
            .flat_map(|text| text.split('<').skip(1).map(|rest| rest.split('>').next().unwrap().to_owned()))
            .collect();
        tags.sort();
        tags
    };
    check(|english, translated| differing(tags(english), tags(translated)));
}

#[test]
fn a_language_uses_only_the_plurals_that_it_has() {
    let mut faults = Vec::new();
    for language in languages() {
        let tag: LanguageIdentifier = language.split('-').next().unwrap().parse().unwrap();
        let rules = PluralRules::create(tag, PluralRuleType::CARDINAL).unwrap();
        let category = |number: usize| format!("{:?}", rules.select(number).unwrap()).to_lowercase();
        let own: Names = (0..200).map(category).chain(["other".into()]).collect();
        for (id, pattern) in messages(&language) {
            let foreign = keys(&pattern)
                .into_iter()
                .filter(|key| PLURALS.contains(&key.as_str()) && !own.contains(key));
            faults.extend(foreign.map(|key| format!("{language}: {id} has [{key}], which is never chosen")));
        }
    }
    assert_no_faults(&faults);
}

/// Which vowel a suffix has depends on the word before it, and a catalogue cannot know an argument's.
#[test]
fn no_turkish_suffix_hangs_on_an_argument() {
    fn hangs(pattern: &[Part]) -> bool {
        let is_suffix = |text: &str| text.starts_with(|c: char| c.is_alphabetic() || "'’".contains(c));
        pattern.windows(2).any(|pair| matches!(pair, [Part::Argument(_), Part::Text(text)] if is_suffix(text)))
            || pattern.iter().any(|part| matches!(part, Part::Choice(_, variants) if variants.iter().any(|(_, wording)| hangs(wording))))
    }
    let faults: Vec<String> =
        messages("tr").into_iter().filter(|(_, pattern)| hangs(pattern)).map(|(id, _)| id).collect();
    assert_no_faults(&faults);
}
