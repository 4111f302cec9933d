//! Makes sense of a link as a person typed or pasted it.

use reqwest::Url;

use crate::LinkError;

/// Longer web addresses are not real ones.
const MAX_ADDRESS: usize = 16 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub enum Link {
    /// A `data:` URL, not yet decoded.
    Data(String),
    Web(Address),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Address {
    pub url: Url,
    /// The `https://` was not typed, so plain HTTP may be what the site speaks.
    pub guessed_scheme: bool,
}

impl Link {
    pub fn parse(text: String) -> Result<Self, LinkError> {
        let link = text.trim_matches(is_padding);
        // Mail and chat programs wrap links, and people copy the wrapping too.
        let unwrapped = [('<', '>'), ('"', '"'), ('\'', '\''), ('“', '”')]
            .into_iter()
            .find_map(|(open, close)| link.strip_prefix(open)?.strip_suffix(close));
        let link = unwrapped.unwrap_or(link).trim_matches(is_padding);
        let scheme = scheme(link).map(str::to_ascii_lowercase);
        let url = match scheme.as_deref() {
            Some("data") => return Ok(Self::Data(link.to_owned())),
            _ if link.len() > MAX_ADDRESS => return Err(LinkError::Invalid),
            Some("http" | "https") => Url::parse(link),
            Some(_) => return Err(LinkError::Scheme),
            None if link.starts_with(['/', '\\', '~']) && !link.starts_with("//") => {
                return Err(LinkError::Scheme);
            }
            None => Url::parse(&format!("https://{link}")),
        };
        Ok(Self::Web(Address { url: url.or(Err(LinkError::Invalid))?, guessed_scheme: scheme.is_none() }))
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}')
}

/// What comes before the colon, unless that is a host and a port follows.
fn scheme(link: &str) -> Option<&str> {
    let (scheme, rest) = link.split_once(':')?;
    let port = rest.split(['/', '?', '#']).next().is_some_and(|port| port.parse::<u16>().is_ok());
    let word =
        !scheme.is_empty() && scheme.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '+');
    (word && !port).then_some(scheme)
}

pub fn data_url(text: &str) -> Result<Vec<u8>, LinkError> {
    let url = data_url::DataUrl::process(text).or(Err(LinkError::Invalid))?;
    Ok(url.decode_to_vec().or(Err(LinkError::Invalid))?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_read_as_they_were_meant() {
        for (typed, meant, guessed_scheme) in [
            (" \u{feff}https://a.test/b.jpg\r\n", "https://a.test/b.jpg", false),
            ("HTTP://A.TEST/B.jpg", "http://a.test/B.jpg", false),
            ("a.test/b.jpg?at=1:2", "https://a.test/b.jpg?at=1:2", true),
            ("a.test/go?to=http://c.test/", "https://a.test/go?to=http://c.test/", true),
            ("host:8080/b.jpg", "https://host:8080/b.jpg", true),
            ("//a.test/b.jpg", "https://a.test/b.jpg", true),
            ("<https://a.test/b.jpg>", "https://a.test/b.jpg", false),
            ("https://a.test/my kedi ğ.jpg", "https://a.test/my%20kedi%20%C4%9F.jpg", false),
            ("https://a.test/100%25%20sure.jpg", "https://a.test/100%25%20sure.jpg", false),
            ("bücher.test/b.jpg", "https://xn--bcher-kva.test/b.jpg", true),
            // The guard sees every spelling of an address in one form.
            ("http://0x7f.1/", "http://127.0.0.1/", false),
            ("http://2130706433/", "http://127.0.0.1/", false),
        ] {
            let address = Address { url: meant.parse().unwrap(), guessed_scheme };
            assert_eq!(Link::parse(typed.into()), Ok(Link::Web(address)), "{typed}");
        }
    }

    #[test]
    fn what_is_no_web_link_is_refused() {
        for typed in ["file:///a.jpg", "ftp://a.test/b", "blob:https://a.test/1", "C:\\a.jpg", "/home/a.jpg"]
        {
            assert_eq!(Link::parse(typed.into()), Err(LinkError::Scheme), "{typed}");
        }
        for typed in ["", "  ", "https://", "a nice cat", "http://a.test:99999/"] {
            assert_eq!(Link::parse(typed.into()), Err(LinkError::Invalid), "{typed}");
        }
    }
}
