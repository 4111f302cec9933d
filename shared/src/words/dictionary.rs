//! The words that the game accepts, read from the files that `scripts/dictionary` builds.
//!
//! The app reads each language from a packed file. English is also kept as a list, from which that one is made.
//! After its signature, each word is the letters that it adds to what is left of the word before,
//! and one closing byte: the high bit, [`COMMON`], and how many letters the next word drops. Equal
//! endings thus give equal bytes, which is what lets brotli and gzip shrink the file so far.

mod amendments;
mod packed;

use amendments::Amendments;

use super::{
    Language,
    trie::{Builder, Trie},
};
use crate::game::Refusal;

const SIGNATURE: &[u8] = b"PBWORDS1";
const CLOSING: u8 = 0x80;
const COMMON: u8 = 0x40;
const DROPPED: u8 = 0x3f;

const DAMAGED: &str = "The dictionary is damaged or incomplete.";

const AMENDMENTS: &[u8] = include_bytes!("../../../frontend/assets/words/dictionary-amendments.txt");

pub struct Dictionary {
    all: Trie,
    common: Trie,
    /// What the dealer counts, where amendments make that differ from `common`.
    counted: Option<Trie>,
    /// How words are spelled, a pattern a line. A word's note in `all` is the number of its line.
    patterns: String,
}

impl Dictionary {
    /// What the English list is called among the app's assets.
    pub const ASSET: &str = "words/dictionary.bin";
    /// And the file with one meaning of each short common word, which the build makes.
    pub const MEANINGS_ASSET: &str = "words/dictionary-meanings.txt";

    /// The English list's words, with the amendments that this crate was built with.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Refusal> {
        Self::amended(bytes, AMENDMENTS)
    }

    /// The same with other amendments.
    pub fn amended(bytes: &[u8], amendments: &[u8]) -> Result<Self, Refusal> {
        Self::read(bytes, amendments).ok_or_else(|| DAMAGED.into())
    }

    /// What a language's packed file is called among the app's assets.
    pub fn asset(language: Language) -> String {
        format!("words/{}.bin", language.tag())
    }

    /// The words of a packed file.
    pub fn unpack(language: Language, bytes: &[u8]) -> Result<Self, Refusal> {
        packed::read(language, bytes).ok_or_else(|| DAMAGED.into())
    }

    fn read(bytes: &[u8], amendments: &[u8]) -> Option<Self> {
        // The count of words gives away a download that was cut short.
        let (count, body) = bytes.strip_prefix(SIGNATURE)?.split_first_chunk()?;
        let mut left = u32::from_le_bytes(*count);
        let Amendments { added, uncommon } = Amendments::read(amendments, left)?;
        let mut added = added.into_iter().map(str::as_bytes).peekable();
        let (mut all, mut common) = (Builder::default(), Builder::default());
        let mut word = Vec::new();
        // How many letters are left of the last word, and of the last common one.
        let (mut kept, mut kept_of_common) = (0, 0);
        for &byte in body {
            match byte {
                b'a'..=b'z' => word.push(byte),
                CLOSING.. => {
                    while let Some(earlier) = added.next_if(|&added| added < word.as_slice()) {
                        all.push(earlier, 0)?;
                    }
                    all.push(&word, kept)?;
                    if byte & COMMON != 0 {
                        common.push(&word, kept_of_common)?;
                        kept_of_common = word.len();
                    }
                    kept = word.len().checked_sub(usize::from(byte & DROPPED))?;
                    kept_of_common = kept_of_common.min(kept);
                    word.truncate(kept);
                    left = left.checked_sub(1)?;
                }
                _ => return None,
            }
        }
        added.try_for_each(|later| all.push(later, 0))?;
        let counted = common.finish(Language::ENGLISH);
        let common = counted.without(&uncommon);
        (left == 0 && word.is_empty()).then(|| Self {
            all: all.finish(Language::ENGLISH),
            common,
            counted: Some(counted),
            patterns: String::new(),
        })
    }

    pub(super) fn language(&self) -> Language {
        self.all.language()
    }

    /// How a word is written, the most usual way first: "masse" is Masse and Maße. There is always one.
    pub fn spellings(&self, word: &str) -> Vec<String> {
        let pattern = self.patterns.split('\n').nth(self.all.note(word));
        packed::spellings(self.language(), word, pattern.unwrap_or_default())
    }

    /// Every word that is accepted.
    pub fn all(&self) -> &Trie {
        &self.all
    }

    /// The words that most people know and that the game may suggest: nothing vulgar is among them.
    pub fn common(&self) -> &Trie {
        &self.common
    }

    /// The words that the dealer counts: those that the file marks as common, whatever the amendments say.
    pub(super) fn counted(&self) -> &Trie {
        self.counted.as_ref().unwrap_or(&self.common)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    fn words(trie: &Trie, mut siblings: Range<usize>, start: &str) -> Vec<String> {
        let mut found = Vec::new();
        while !siblings.is_empty() {
            let word = format!("{start}{}", char::from(trie.letter(siblings.start)));
            found.extend(trie.is_word(siblings.start).then(|| word.clone()));
            found.extend(words(trie, trie.below(siblings.start), &word));
            siblings.start = trie.next(siblings.start);
        }
        found
    }

    #[test]
    fn packed_english_has_the_words_of_the_list_and_its_amendments() {
        let list =
            Dictionary::from_bytes(include_bytes!("../../../frontend/assets/words/dictionary.bin")).unwrap();
        let file = include_bytes!("../../../frontend/assets/words/en.bin");
        let packed = Dictionary::unpack(Language::ENGLISH, file).unwrap();
        for trie in [Dictionary::all, Dictionary::common, Dictionary::counted] {
            let [listed, unpacked] =
                [&list, &packed].map(|words_of| words(trie(words_of), trie(words_of).top(), ""));
            assert!(listed.len() > 10_000 && listed == unpacked);
        }
    }
}
