//! Who is asking, and through what.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::{
    extract::{ConnectInfo, Request},
    http::HeaderMap,
};

use shared::api::APP_HEADER;

use crate::{config::Config, hosting::PublicUrl};

/// An extension of every request.
#[derive(Clone)]
pub struct Client {
    pub address: IpAddr,
    /// Believed without configuration: a client that lies about it only gets a stricter cookie.
    pub https: bool,
}

impl Client {
    pub fn of(request: &Request, config: &Config) -> Self {
        let headers = request.headers();
        // A proxy appends what it saw to whatever the client sent, so only the last entry is its word.
        let forwarded = config.client_ip_header.as_ref().and_then(|name| {
            let entry =
                headers.get_all(name).iter().next_back()?.as_bytes().rsplit(|&byte| byte == b',').next()?;
            let entry = str::from_utf8(entry).ok()?.trim();
            entry.parse().or_else(|_| entry.parse().map(|socket: SocketAddr| socket.ip())).ok()
        });
        let peer = request.extensions().get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let https = ["x-forwarded-proto", "origin"]
            .iter()
            .filter_map(|name| text(headers, name))
            .any(|value| value.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("https")));
        Self { address: forwarded.or(peer).unwrap_or(Ipv4Addr::UNSPECIFIED.into()).to_canonical(), https }
    }

    /// This site's address as the browser knows it.
    pub fn origin(&self, headers: &HeaderMap) -> String {
        text(headers, "origin").filter(|origin| origin.starts_with("http")).map_or_else(
            || {
                let scheme = if self.https { "https" } else { "http" };
                format!("{scheme}://{}", text(headers, "host").unwrap_or("localhost"))
            },
            str::to_owned,
        )
    }
}

/// Browsers say so themselves on HTTPS and localhost, which also holds behind a proxy that rewrites
/// `Host`. Elsewhere they send `Origin`, which the app repeats in a header that no other site can send.
/// Scripts send neither.
pub fn is_from_another_origin(headers: &HeaderMap, config: &Config, public_url: &PublicUrl) -> bool {
    if let Some(site) = text(headers, "sec-fetch-site") {
        return !matches!(site, "same-origin" | "none");
    }
    let Some(origin) = headers.get("origin") else { return false };
    let Some((scheme, authority)) = origin.to_str().ok().and_then(|origin| origin.split_once("://")) else {
        return true;
    };
    if headers.get(APP_HEADER) == Some(origin) || public_url.origin.as_ref().is_some_and(|own| own == origin)
    {
        return false;
    }
    let default_port = if scheme == "https" { ":443" } else { ":80" };
    let forwarded = config.client_ip_header.as_ref().and_then(|_| text(headers, "x-forwarded-host"));
    ![text(headers, "host"), forwarded].into_iter().flatten().any(|host| {
        host.trim_end_matches(default_port).eq_ignore_ascii_case(authority.trim_end_matches(default_port))
    })
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}
