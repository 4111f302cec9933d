//! Short definitions of the word game's words, from the file that `scripts/dictionary` builds.
//!
//! Its first line lists the blocks as `first-word:length`, and the zlib blocks follow. A block has a
//! line a word: the word, then each sense's headword, part of speech and text, split by tabs.
//! A request unpacks one block, so the definitions take no memory while nobody asks.

use axum::{Json, Router, extract::Path, http::header::CACHE_CONTROL, response::IntoResponse, routing::get};
use shared::words::{Definition, Sense};

use crate::{
    error::{Error, Result},
    state::App,
};

static FILE: &[u8] = include_bytes!("../../data/definitions.bin");

pub fn routes() -> Router<App> {
    Router::new().route("/api/words/{word}/definition", get(definition))
}

async fn definition(Path(word): Path<String>) -> Result<impl IntoResponse> {
    let found = look_up(&word.to_ascii_lowercase())
        .ok_or_else(|| Error::not_found("There is no definition of that word."))?;
    Ok(([(CACHE_CONTROL, "public, max-age=86400")], Json(found)))
}

fn look_up(word: &str) -> Option<Definition> {
    let text = String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(block_of(word)?).ok()?).ok()?;
    let (_, senses) =
        text.lines().filter_map(|line| line.split_once('\t')).find(|&(entry, _)| entry == word)?;
    let fields: Vec<&str> = senses.split('\t').collect();
    let sense = |&[headword, part, text]: &[&str; 3]| Sense {
        headword: headword.to_owned(),
        part: part.to_owned(),
        text: text.to_owned(),
    };
    Some(Definition { word: word.to_owned(), senses: fields.as_chunks().0.iter().map(sense).collect() })
}

/// The last block that starts at or before the word.
fn block_of(word: &str) -> Option<&'static [u8]> {
    let (index, rest) = FILE.split_at(FILE.iter().position(|&byte| byte == b'\n')? + 1);
    let mut block = 0..0;
    for entry in str::from_utf8(index).ok()?.split_whitespace() {
        let (first, length) = entry.split_once(':')?;
        if first > word {
            break;
        }
        block = block.end..block.end + length.parse::<usize>().ok()?;
    }
    rest.get(block)
}
