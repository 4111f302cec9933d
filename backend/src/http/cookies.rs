//! Reads and writes the cookies that hold tokens.

use axum::http::{HeaderMap, HeaderValue, header::COOKIE};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use crate::{database::TOKEN_DAYS, hosting::PublicUrl};

pub const PLAYER: &str = "puzzlebox";
pub const HOST: &str = "puzzlebox_host";

/// An empty token removes the cookie.
pub fn set(name: &str, token: &str, site: &PublicUrl, https: bool) -> HeaderValue {
    let seconds = if token.is_empty() { 0 } else { TOKEN_DAYS * 86_400 };
    let path = if site.base.is_empty() { "/" } else { &site.base };
    let secure = if https { "; Secure" } else { "" };
    HeaderValue::try_from(format!(
        "{name}={token}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"
    ))
    .expect("a token is base64, and a base path is plain")
}

pub fn token<'a>(name: &str, headers: &'a HeaderMap) -> Option<&'a str> {
    // As bytes: other apps on localhost share the cookie header, and may put anything in it.
    let cookies = headers.get_all(COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies.filter_map(|cookie| str::from_utf8(cookie).ok()).find_map(|cookie| {
        let token = cookie.trim().strip_prefix(name)?.strip_prefix('=')?;
        BASE64_URL_SAFE_NO_PAD.decode(token).is_ok().then_some(token)
    })
}
