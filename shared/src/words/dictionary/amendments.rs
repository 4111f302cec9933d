//! Corrections to the dictionary file that leave every deal as it is.
//!
//! A record is verified by dealing again, and the dealer counts the words that the file marks as
//! common, so the file cannot change without unranking every game in progress. Its amendments can:
//! they accept more words and suggest fewer.
//!
//! The first line names the file that is amended, by its count of words. Each later line is `+word`
//! for a word to accept, or `-word` for one that is no longer common. Added words are in the order of the alphabet.

const SIGNATURE: &str = "PBAMENDS1 ";

#[derive(Default)]
pub(super) struct Amendments<'a> {
    pub added: Vec<&'a str>,
    pub uncommon: Vec<&'a str>,
}

impl<'a> Amendments<'a> {
    /// Those for a file of so many words: none if they are for another file. `None` if they are damaged.
    pub fn read(bytes: &'a [u8], words_in_file: u32) -> Option<Self> {
        let mut lines = str::from_utf8(bytes).ok()?.lines();
        let mut amendments = Self::default();
        if lines.next()?.strip_prefix(SIGNATURE)?.parse::<u32>().ok()? != words_in_file {
            return Some(amendments);
        }
        for line in lines {
            match line.as_bytes() {
                [b'+', word @ ..] if word.iter().all(u8::is_ascii_lowercase) => {
                    amendments.added.push(&line[1..])
                }
                [b'-', ..] => amendments.uncommon.push(&line[1..]),
                _ => return None,
            }
        }
        Some(amendments)
    }
}
