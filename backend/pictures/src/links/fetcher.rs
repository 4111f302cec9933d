//! Downloads a picture, with the guard asked at every hop.

use std::{
    error::Error as _,
    io,
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    sync::Arc,
};

use reqwest::{
    Client, Response, StatusCode, Url,
    dns::{Addrs, Name, Resolve, Resolving},
    header, redirect,
};

use super::{guard, page, shares, typed::Address};
use crate::{Error, Intake, LinkError, formats::recognise, limits::MIB};

const MAX_REDIRECTS: usize = 8;
/// How much is read of a reply that is not a picture. A page names its picture near the top.
const MAX_PAGE: usize = MIB;
/// AVIF is left out, so that sites which choose a format send one that the server reads.
const ACCEPT: &str = "image/jpeg,image/png,image/webp,image/gif,text/html;q=0.5,*/*;q=0.3";

pub struct Fetcher {
    client: Client,
    resolver: Resolver,
}

impl Fetcher {
    pub fn new(allow_private: bool) -> io::Result<Self> {
        let allows = if allow_private { |_| true } else { guard::is_public };
        Self::with_network(allows, |name| Ok((name, 0).to_socket_addrs()?.map(|found| found.ip()).collect()))
    }

    /// A fetcher with its own rule for addresses and its own way to look up names.
    pub fn with_network(
        allows: fn(IpAddr) -> bool,
        look_up: fn(&str) -> io::Result<Vec<IpAddr>>,
    ) -> io::Result<Self> {
        let resolver = Resolver { allows, look_up };
        // A proxy or an automatic redirect would dial an address that the guard has not seen.
        let client = Client::builder()
            .no_proxy()
            .redirect(redirect::Policy::none())
            .dns_resolver(Arc::new(resolver))
            .pool_max_idle_per_host(0)
            .build();
        Ok(Self { client: client.map_err(io::Error::other)?, resolver })
    }

    /// Leaves in `intake` the file at `address`, or the picture that the page there offers.
    pub(crate) async fn fetch(
        &self,
        address: Address,
        contact: Option<&str>,
        intake: &mut Intake,
    ) -> Result<(), Error> {
        let agent = &user_agent(contact);
        let Address { mut url, guessed_scheme } = address;
        let reply = match self.follow(url.clone(), agent).await {
            Err(LinkError::Unreachable) if guessed_scheme && url.set_scheme("http").is_ok() => {
                self.follow(url, agent).await
            }
            reply => reply,
        };
        let Some(page) = download(reply?, intake).await? else { return Ok(()) };
        let offered = page::offered_picture(intake.bytes(), &page).filter(is_web).ok_or(LinkError::Page)?;
        let reply = self.follow(offered, agent).await.map_err(|error| match error {
            // The link itself was found, so "not found" would mislead.
            LinkError::NotFound | LinkError::UnknownHost => LinkError::Page,
            error => error,
        })?;
        download(reply, intake).await?.map_or(Ok(()), |_| Err(LinkError::Page.into()))
    }

    /// The successful reply at the end of the redirects.
    async fn follow(&self, mut url: Url, agent: &str) -> Result<Response, LinkError> {
        let mut asked_for_file = false;
        for _ in 0..=MAX_REDIRECTS {
            // Only once, since a site may send that request back to its page.
            if !asked_for_file && let Some(file) = shares::file_behind(&url) {
                (url, asked_for_file) = (file, true);
            }
            if !is_web(&url) {
                return Err(LinkError::Scheme);
            }
            // An address written as a number never reaches the resolver.
            let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
            if host.parse().is_ok_and(|address| !(self.resolver.allows)(address)) {
                return Err(LinkError::Private);
            }
            let request =
                self.client.get(url.clone()).header(header::ACCEPT, ACCEPT).header(header::USER_AGENT, agent);
            let reply = request.header(header::ACCEPT_ENCODING, "identity").send().await.map_err(explain)?;
            match (reply.status(), reply.headers().get(header::LOCATION)) {
                (status, _) if status.is_success() => return Ok(reply),
                (status, Some(next)) if status.is_redirection() => {
                    url = url.join(&String::from_utf8_lossy(next.as_bytes())).or(Err(LinkError::Invalid))?;
                }
                (StatusCode::NOT_FOUND | StatusCode::GONE, _) => return Err(LinkError::NotFound),
                (StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN, _) => return Err(LinkError::Forbidden),
                (status, _) => return Err(LinkError::Status(status.as_u16())),
            }
        }
        Err(LinkError::Redirects)
    }
}

/// Wikimedia and others turn away a program that gives no way to reach whoever runs it.
fn user_agent(contact: Option<&str>) -> String {
    let site = contact.and_then(|site| Url::parse(site).ok()).filter(is_web);
    let contact = site.map(|site| format!("; +{}/", site.origin().ascii_serialization())).unwrap_or_default();
    let version = env!("CARGO_PKG_VERSION");
    format!("Mozilla/5.0 (compatible; Puzzlebox/{version}{contact}; fetches one picture for a player)")
}

fn is_web(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// Reads a reply into `intake`. If it is a web page, returns its address.
///
/// A compressed reply arrives here unpacked, piece by piece, so the limits count its unpacked bytes.
async fn download(mut reply: Response, intake: &mut Intake) -> Result<Option<Url>, Error> {
    intake.clear();
    intake.expect(reply.content_length().unwrap_or_default())?;
    let mut looked = false;
    while let Some(chunk) = reply.chunk().await.or(Err(LinkError::Interrupted))? {
        intake.push(&chunk).await?;
        if !looked && intake.bytes().len() > MAX_PAGE {
            looked = true;
            if recognise(intake.bytes()).is_err() && is_page(&reply, intake.bytes()) {
                break;
            }
        }
    }
    let page = recognise(intake.bytes()).is_err() && is_page(&reply, intake.bytes());
    Ok(page.then(|| reply.url().clone()))
}

fn is_page(reply: &Response, body: &[u8]) -> bool {
    let content_type = reply.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    content_type.is_some_and(|kind| kind.to_ascii_lowercase().contains("html"))
        || body.strip_prefix(b"\xef\xbb\xbf").unwrap_or(body).trim_ascii_start().starts_with(b"<")
}

fn explain(error: reqwest::Error) -> LinkError {
    let mut cause = error.source();
    while let Some(error) = cause {
        if let Some(error) = error.downcast_ref::<LinkError>() {
            return error.clone();
        } else if let Some(rustls::Error::InvalidCertificate(_)) = error.downcast_ref() {
            return LinkError::Certificate;
        }
        // An I/O error's `source` skips the error that it wraps.
        let wrapped = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
        cause = wrapped.map(|wrapped| wrapped as _).or_else(|| error.source());
    }
    LinkError::Unreachable
}

/// Filters where names are looked up, so that the address checked is the address dialled.
#[derive(Clone, Copy)]
struct Resolver {
    allows: fn(IpAddr) -> bool,
    look_up: fn(&str) -> io::Result<Vec<IpAddr>>,
}

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let Self { allows, look_up } = *self;
        Box::pin(async move {
            let found = tokio::task::spawn_blocking(move || look_up(name.as_str())).await?;
            let mut addresses = found.ok().filter(|found| !found.is_empty()).ok_or(LinkError::UnknownHost)?;
            addresses.retain(|&address| allows(address));
            if addresses.is_empty() {
                return Err(LinkError::Private.into());
            }
            Ok(Box::new(addresses.into_iter().map(|address| SocketAddr::new(address, 0))) as Addrs)
        })
    }
}
