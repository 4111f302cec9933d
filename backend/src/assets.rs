//! The web app's files, which the build script embeds.

use shared::{
    game::Refusal,
    words::{Dictionary, Language},
};

pub struct Asset {
    /// What the file is called in the source tree: `gallery/bee.webp`.
    pub name: &'static str,
    /// Where it is served. Below `/assets/` the path holds the hash, so its content never changes.
    pub path: &'static str,
    pub hash: &'static str,
    pub plain: &'static [u8],
    pub brotli: Option<&'static [u8]>,
    /// For browsers on plain HTTP, which do not ask for brotli.
    pub gzip: Option<&'static [u8]>,
}

pub static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn named(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}

/// Unpacks the word game's English dictionary.
pub fn dictionary() -> Result<Dictionary, Refusal> {
    dictionary_of(Language::ENGLISH)
}

pub(crate) fn dictionary_of(language: Language) -> Result<Dictionary, Refusal> {
    Dictionary::unpack(language, named(&Dictionary::asset(language)).map_or(&[][..], |asset| asset.plain))
}
