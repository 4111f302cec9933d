//! The dictionary file that the app reads, which `scripts/dictionary/pack.py` writes.
//!
//! Building a trie from a list would keep a player waiting. This file holds the tries
//! themselves, with equal branches stored once. docs/formats.md gives its layout.

use super::Dictionary;
use crate::words::{Language, Trie};

pub(super) fn read(language: Language, bytes: &[u8]) -> Option<Dictionary> {
    let alphabet: String = language.letters().map(|(_, letter)| letter.small).collect();
    let bytes = bytes.strip_prefix(b"PBWORDS2 ")?.strip_prefix(alphabet.as_bytes())?;
    let (all, bytes) = Trie::unpack(language, bytes.strip_prefix(b"\n")?)?;
    let (common, mut bytes) = Trie::unpack(language, bytes)?;
    let mut counted = None;
    // Only English has amendments.
    if language == Language::ENGLISH {
        (counted, bytes) = Trie::unpack(language, bytes).map(|(trie, rest)| (Some(trie), rest))?;
    }
    // The last line gives away a download that was cut short.
    let patterns = str::from_utf8(bytes).ok()?.strip_suffix("end\n")?;
    Some(Dictionary { all, common, counted, patterns: patterns.into() })
}

/// The ways to write a word, by the pattern that the file gives it: "^...ß" makes Straße of "strasse".
///
/// A dot stands for a letter as it is, and `^` for its capital. Any other character is written in place of
/// the letters that it is played as. The rest of the word follows unchanged. A slash starts another spelling.
pub(super) fn spellings(language: Language, word: &str, pattern: &str) -> Vec<String> {
    let spell = |pattern: &str| {
        let (mut spelling, mut letters) = (String::new(), word.chars());
        for mark in pattern.chars() {
            let length = language.played_as(mark).map_or(1, |played| played.chars().count());
            let played: String = letters.by_ref().take(length).collect();
            match mark {
                '.' => spelling += &played,
                '^' => spelling += &language.capitals(&played),
                _ => spelling.push(mark),
            }
        }
        spelling + letters.as_str()
    };
    pattern.split('/').map(spell).collect()
}
