//! The name that a new picture is offered, taken from its file or its link.

use shared::names::{MAX_PICTURE_NAME, is_control};
use web_sys::Url;

use crate::text::t;

const EXTENSIONS: &str =
    "jpg jpeg jpe jfif png gif webp avif heic heif jxl tif tiff bmp ico svg html htm php aspx";
/// Last parts of addresses that say what to do with a picture, and nothing of what it shows.
const NOT_NAMES: &str = "default download edit index preview raw view";

pub fn from_file(file_name: &str) -> String {
    usable(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem))
}

/// The last part of the address as words, or else the site's name.
pub fn from_link(link: &str) -> String {
    let link = link.trim_matches(|c: char| c.is_whitespace() || "<>\"'“”".contains(c));
    let url = Url::new(link).ok().filter(|url| url.protocol() == "data:" || !url.hostname().is_empty());
    let url = url.or_else(|| Url::new(&format!("https://{link}")).ok());
    let Some(url) = url.filter(|url| url.protocol() != "data:") else {
        return t!("picture-default-name").into();
    };
    let path = url.pathname();
    let last = path.split('/').rfind(|part| !part.is_empty()).unwrap_or_default();
    let words = js_sys::decode_uri_component(&last.replace('+', " "))
        .ok()
        .and_then(|last| words_of(&String::from(last)));
    usable(&words.unwrap_or_else(|| url.hostname().trim_start_matches("www.").to_owned()))
}

/// `None` for a part that would tell a person nothing.
fn words_of(part: &str) -> Option<String> {
    let is_among = |list: &str, word: &str| list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word));
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    // An image service may carry a whole other address in its last part.
    let file = part.rsplit('/').next()?;
    let mut stem = file;
    while let Some((before, _)) = stem.rsplit_once('.').filter(|(_, after)| is_among(EXTENSIONS, after)) {
        stem = before;
    }
    // Wikimedia's pages and scaled copies: "File:Red_fox.jpg", "800px-Red_fox.jpg".
    let name = stem.strip_prefix("File:").unwrap_or(stem);
    let name = name.split_once("px-").filter(|(width, _)| is_number(width)).map_or(name, |(_, name)| name);
    let is_key =
        |word: &str| word.len() >= 20 && word.is_ascii() && word.contains(|c: char| c.is_ascii_digit());
    let words = name.split(|c: char| c.is_whitespace() || c == '_' || c == '-' || is_control(c));
    let name = words.filter(|word| !word.is_empty() && !is_key(word)).collect::<Vec<_>>().join(" ");
    let is_size_or_id = stem == file && is_number(&name);
    (!name.is_empty() && !is_size_or_id && !is_among(NOT_NAMES, &name)).then_some(name)
}

fn usable(name: &str) -> String {
    let name: String = name.chars().filter(|&c| !is_control(c)).take(MAX_PICTURE_NAME).collect();
    if name.trim().is_empty() { t!("picture-default-name") } else { name.trim() }.into()
}
