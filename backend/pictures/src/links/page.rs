//! Finds the picture that a web page offers to those who share it.

use reqwest::Url;

/// The names under which a page offers its picture, the best first.
const OFFERS: [&str; 6] =
    ["og:image", "og:image:secure_url", "og:image:url", "twitter:image", "twitter:image:src", "image_src"];

pub fn offered_picture(html: &[u8], page: &Url) -> Option<Url> {
    let html = String::from_utf8_lossy(html);
    let (mut base, mut best) = (None, None::<(usize, &str)>);
    let mut rest = &html[..];
    while let Some(tag) = next_tag(&mut rest) {
        if tag.is("base") {
            base = base.or(tag.attribute("href"));
        } else if tag.is("meta") || tag.is("link") {
            let names =
                ["property", "name", "rel"].map(|attribute| tag.attribute(attribute).unwrap_or_default());
            let rank =
                OFFERS.iter().position(|offer| names.iter().any(|name| name.eq_ignore_ascii_case(offer)));
            let link = tag.attribute("content").or(tag.attribute("href")).filter(|link| !link.is_empty());
            best = best.into_iter().chain(rank.zip(link)).min_by_key(|&(rank, _)| rank);
        }
    }
    let base = base.and_then(|base| page.join(&unescape(base)).ok());
    base.as_ref().unwrap_or(page).join(&unescape(best?.1)).ok()
}

struct Tag<'a> {
    name: &'a str,
    attributes: Vec<(&'a str, &'a str)>,
}

impl<'a> Tag<'a> {
    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn attribute(&self, wanted: &str) -> Option<&'a str> {
        self.attributes
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|(_, value)| value.trim())
    }
}

/// Reads up to the end of the next opening tag. Comments and scripts hold text, not tags.
fn next_tag<'a>(rest: &mut &'a str) -> Option<Tag<'a>> {
    const MAX_ATTRIBUTES: usize = 32;
    loop {
        *rest = rest.split_once('<')?.1;
        if rest.starts_with("!--") {
            *rest = rest.split_once("-->")?.1;
        } else if rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
            break;
        }
    }
    let ends_name = |c: char| c.is_ascii_whitespace() || matches!(c, '/' | '>' | '=');
    let mut tag = Tag { name: take_until(rest, ends_name), attributes: Vec::new() };
    loop {
        *rest = rest.trim_start_matches(|c: char| c != '>' && ends_name(c));
        if rest.is_empty() {
            return None;
        } else if rest.starts_with('>') {
            break;
        }
        let name = take_until(rest, ends_name);
        if let Some(value) = rest.trim_ascii_start().strip_prefix('=') {
            *rest = value.trim_ascii_start();
            let value = take_value(rest)?;
            if tag.attributes.len() < MAX_ATTRIBUTES {
                tag.attributes.push((name, value));
            }
        }
    }
    if tag.is("script") || tag.is("style") {
        let closes = |after: &str| after.get(..tag.name.len()).is_some_and(|name| tag.is(name));
        while !closes(rest) {
            *rest = rest.split_once("</")?.1;
        }
    }
    Some(tag)
}

fn take_value<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let Some(quote) = rest.chars().next().filter(|c| matches!(c, '"' | '\'')) else {
        return Some(take_until(rest, |c| c.is_ascii_whitespace() || c == '>'));
    };
    let (value, after) = rest[1..].split_once(quote)?;
    *rest = after;
    Some(value)
}

fn take_until<'a>(rest: &mut &'a str, ends: impl Fn(char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
    *rest = after;
    taken
}

/// Decodes the character references that templates put into addresses.
fn unescape(text: &str) -> String {
    let character = |name: &str| match name {
        "amp" => Some('&'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => {
            let number = name.strip_prefix('#')?;
            let code =
                number.strip_prefix(['x', 'X']).map_or(number.parse(), |hex| u32::from_str_radix(hex, 16));
            char::from_u32(code.ok()?)
        }
    };
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let reference = part.split_once(';').and_then(|(name, after)| Some((character(name)?, after)));
        let (first, after) = reference.unwrap_or(('&', part));
        plain.push(first);
        plain.push_str(after);
    }
    plain
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;

    /// Markup in any order, with letters of more than one byte between.
    fn soup() -> impl Strategy<Value = String> {
        let pieces = "<|>|</|/|=|\"|'| |\n|<!--|-->|<meta |<base href=|<script>|</script|<style|property=og:image |\
            content=|&|&amp;|&#|&#x|;|d800|99999999999|ş|李|\0|//|:|a";
        vec(select(pieces.split('|').collect::<Vec<_>>()), 0..40).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_markup_hides_an_offer_made_before_it(soup in soup(), bytes in vec(any::<u8>(), 0..20)) {
            let page = "https://a.test/".parse().unwrap();
            offered_picture(&[soup.as_bytes(), &bytes].concat(), &page);
            let html = format!("<base href=/><meta property=og:image content=1.jpg>{soup}");
            prop_assert_eq!(offered_picture(html.as_bytes(), &page), page.join("1.jpg").ok());
        }
    }

    #[test]
    fn a_page_offers_its_picture_in_many_spellings() {
        let page = "https://a.test/news/today".parse().unwrap();
        for (html, picture) in [
            (r#"<meta property="og:image" content="https://b.test/1.jpg">"#, Some("https://b.test/1.jpg")),
            ("<META\nCONTENT = '/1.jpg' NAME='OG:IMAGE'/>", Some("https://a.test/1.jpg")),
            ("<meta async property=og:image content=//b.test/1.jpg>", Some("https://b.test/1.jpg")),
            (
                r#"<meta title="a > b" property="og:image" content=" ş.jpg?a=1&amp;b=2&c&#x3D;3&#38;d ">"#,
                Some("https://a.test/news/%C5%9F.jpg?a=1&b=2&c=3&d"),
            ),
            (r#"<base href="/old/"><link rel="image_src" href="1.jpg">"#, Some("https://a.test/old/1.jpg")),
            (
                "<meta name=twitter:image content=/1><meta property=og:image:width content=9>\
                 <meta property=og:image content=''><meta property=og:image content=/2><meta property=og:image content=/3>",
                Some("https://a.test/2"),
            ),
            (
                "<!-- <meta property=og:image content=/1> --><script>a<b; '</p><meta property=og:image content=/2>'</SCRIPT>\
                 1 < 2 <meta property=og:image content=/3>",
                Some("https://a.test/3"),
            ),
            (r#"<p>og:image <img src="/1.jpg">"#, None),
            (r#"<meta property="og:image" content="/1.j"#, None),
        ] {
            assert_eq!(offered_picture(html.as_bytes(), &page).as_ref().map(Url::as_str), picture, "{html}");
        }
    }
}
