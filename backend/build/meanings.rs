//! Cuts the meanings that a review can show out of the server's definitions, so that it has them offline.

use std::{fs, io::Read, path::Path};

use flate2::bufread::ZlibDecoder;
use shared::words::Dictionary;

use crate::Result;

/// A review seldom suggests a longer word, and those would double the file.
const LONGEST: usize = 8;

/// A line for each common word: the word, a tab, and its first meaning.
/// `backend/src/api/definitions.rs` describes the file that they come from.
pub fn of_common_words(root: &Path) -> Result<Vec<u8>> {
    let dictionary =
        Dictionary::from_bytes(&fs::read(root.join("frontend/assets").join(Dictionary::ASSET))?)?;
    let file = fs::read(root.join("backend/data/definitions.bin"))?;
    let mut blocks = file.splitn(2, |&byte| byte == b'\n').nth(1).ok_or("The definitions have no index.")?;
    let (mut definitions, mut meanings) = (String::new(), String::new());
    while !blocks.is_empty() {
        ZlibDecoder::new(&mut blocks).read_to_string(&mut definitions)?;
        definitions.push('\n');
    }
    for line in definitions.lines() {
        if let [word, _headword, _part, text, ..] = line.split('\t').collect::<Vec<_>>()[..]
            && word.len() <= LONGEST
            && dictionary.common().contains(word)
        {
            meanings.extend([word, "\t", text, "\n"]);
        }
    }
    Ok(meanings.into_bytes())
}
