//! The settings for where the app is reached and what may be stored. Each is a flag and an environment variable.
//!
//! They stand beside [`crate::config::Config`], whose fields are released.

use clap::{ArgAction::Set, Args, builder::BoolishValueParser};
use url::Url;

pub const MB: u64 = 1_000_000;

#[derive(Args, Clone)]
pub struct Hosting {
    /// The address that players use. With a path, the app is served under it
    #[arg(long, env = "PUBLIC_URL", default_value = "", hide_default_value = true, global = true)]
    #[arg(value_name = "URL", value_parser = PublicUrl::parse)]
    pub public_url: PublicUrl,
    /// The most that the database may hold. Pictures are refused first
    #[arg(
        long = "storage-limit-mb",
        env = "STORAGE_LIMIT_MB",
        default_value = "",
        hide_default_value = true
    )]
    #[arg(global = true, value_name = "MB", value_parser = StorageLimit::parse)]
    pub storage_limit: StorageLimit,
    /// Let players add their own pictures; off leaves the gallery
    #[arg(long, env = "UPLOADS", default_value = "on", value_name = "on|off", hide_possible_values = true)]
    #[arg(action = Set, value_parser = BoolishValueParser::new())]
    pub uploads: bool,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { public_url: PublicUrl::default(), storage_limit: StorageLimit(None), uploads: true }
    }
}

/// In bytes.
#[derive(Clone, Copy)]
pub struct StorageLimit(pub Option<u64>);

impl StorageLimit {
    fn parse(text: &str) -> Result<Self, &'static str> {
        match (text.trim(), text.trim().parse::<u32>()) {
            ("", _) => Ok(Self(None)),
            (_, Ok(megabytes @ 1..)) => Ok(Self(Some(u64::from(megabytes) * MB))),
            _ => Err("it is a whole number of megabytes from 1, such as 900"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PublicUrl {
    /// `https://example.org`.
    pub origin: Option<String>,
    /// What stands before every path of the app: `/games`, or nothing.
    pub base: String,
}

impl PublicUrl {
    fn parse(text: &str) -> Result<Self, &'static str> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url =
            url.ok_or("it is a web address such as https://example.org or https://example.org/games")?;
        if url.query().is_some() || url.fragment().is_some() || url.authority().contains('@') {
            return Err("it cannot have a query, a fragment or a user's name");
        }
        // The path goes into pages and cookies as it is.
        let base = url.path().trim_end_matches('/');
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-._~%".contains(c);
        if !base.chars().all(is_plain) || base.contains("//") {
            return Err("its path can have letters, digits and - . _ ~ between single slashes");
        }
        Ok(Self { origin: Some(url.origin().ascii_serialization()), base: base.to_owned() })
    }

    /// The whole address, without a slash at its end.
    pub fn address(&self) -> Option<String> {
        self.origin.as_ref().map(|origin| format!("{origin}{}", self.base))
    }

    /// Where one of the app's paths is on this server.
    pub fn path(&self, path: &str) -> String {
        format!("{}{path}", self.base)
    }

    /// The app's whole address, for which `origin` stands in where none is set.
    pub fn address_or(&self, origin: &str) -> String {
        self.address().unwrap_or_else(|| origin.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_however_it_is_written() {
        for (typed, address) in [
            (" HTTPS://Example.org:443/ ", "https://example.org"),
            ("http://example.org:8080/class/7b/", "http://example.org:8080/class/7b"),
            ("https://bücher.example/rätsel", "https://xn--bcher-kva.example/r%C3%A4tsel"),
        ] {
            assert_eq!(PublicUrl::parse(typed).unwrap().address().as_deref(), Some(address));
        }
        assert_eq!(PublicUrl::parse(" "), Ok(PublicUrl::default()));
    }

    #[test]
    fn what_is_no_plain_web_address_is_refused() {
        for typed in [
            "example.org",
            "localhost:3000",
            "/games",
            "http://a/?b",
            "http://a:b@c",
            "http://a/b;c",
            "http://a//b",
        ] {
            assert!(PublicUrl::parse(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_limit_is_a_whole_number_of_megabytes() {
        let read = ["900", " 1\r", "", "0", "-1", "1GB"]
            .map(|typed| StorageLimit::parse(typed).ok().map(|limit| limit.0));
        assert_eq!(read, [Some(Some(900_000_000)), Some(Some(1_000_000)), Some(None), None, None, None]);
    }
}
