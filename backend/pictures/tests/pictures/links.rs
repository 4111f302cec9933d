//! Every address here is a mock site on loopback, and no name is looked up in the DNS.

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, TcpListener},
    time::Duration,
};

use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use pictures::{Error, Fetcher, Format, Limits, LinkError, Studio};

use crate::{
    cards,
    mock_site::{Site, page, redirect, reply},
};

const FIRST: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// May reach 127.0.0.1 alone, so that 127.0.0.2 can stand for a private address.
fn studio(limits: Limits) -> Studio {
    let look_up = |name: &str| match name {
        "allowed.test" | "www.dropbox.com" => Ok(vec![FIRST]),
        "private.test" => Ok(vec![Ipv4Addr::new(127, 0, 0, 2).into()]),
        _ => Err(io::ErrorKind::NotFound.into()),
    };
    Studio::new(limits, Fetcher::with_network(|address| address == FIRST, look_up).unwrap())
}

async fn fetch(studio: &Studio, link: &str) -> Result<(u32, u32), Error> {
    let copy = studio.prepare_link(link.to_owned(), studio.admit()?).await?;
    Ok((copy.width, copy.height))
}

fn site() -> Site {
    let card = cards::file("baseline.jpg");
    Site::start(move |path| {
        Some(match path {
            "/card" | "/my%20kedi%20%C4%9F.jpg" | "/card?a=1&b=2" => reply("200 OK", "", &card),
            "/mislabelled" => reply("200 OK", "Content-Type: text/html\r\n", &card),
            "/chunked" => {
                let chunks = [format!("{:x}\r\n", card.len()).as_bytes(), &card, b"\r\n0\r\n\r\n"].concat();
                reply("200 OK", "Transfer-Encoding: chunked\r\n", &chunks)
            }
            "/moved" => redirect("/deep/moved"),
            "/deep/moved" => redirect("../my kedi ğ.jpg"),
            "/page" => page("/card?a=1&amp;b=2"),
            "/long-page" => [page("moved"), vec![b' '; 3 << 20]].concat(),
            "/page-of-page" => page("/page"),
            "/page-of-nothing" => page("/missing"),
            "/bare-page" => reply("200 OK", "", b"\n<html><img src=/card></html>"),
            "/text" => reply("200 OK", "Content-Type: text/plain\r\n", b"hello"),
            "/drawing" => reply("200 OK", "", b"<svg></svg>"),
            "/loop" => redirect("/loop"),
            "/to-file" => redirect("file:///card.jpg"),
            "/forbidden" => reply("403 Forbidden", "", &card),
            "/broken" => reply("502 Bad Gateway", "", b""),
            "/half" => reply("200 OK", "Content-Length: 5000\r\n", &card),
            "/promises-much" => reply("200 OK", "Content-Length: 999999999\r\n", b""),
            "/sends-much" => reply("200 OK", "", &card.repeat(5000)),
            "/silent" => return None,
            _ => reply("404 Not Found", "", &card),
        })
    })
}

fn small_files() -> Limits {
    Limits { file: 2 << 20, ..Limits::default() }
}

#[tokio::test]
async fn a_link_works_however_it_is_written_and_answered() {
    let (studio, site) = (studio(small_files()), site());
    let paths = ["/card", "/my kedi ğ.jpg", "/mislabelled", "/chunked", "/moved", "/page", "/long-page"];
    let spellings = [
        format!("  {}\n", site.url("/card#top")),
        format!("HTTP://{}/card", site.address),
        format!("{}/card", site.address),
        format!("allowed.test:{}/card", site.address.port()),
    ];
    for link in paths.map(|path| site.url(path)).into_iter().chain(spellings) {
        assert_eq!(fetch(&studio, &link).await, Ok((66, 42)), "{link}");
    }
    assert!(site.requests()[0].contains("user-agent: Mozilla/5.0 (compatible; Puzzlebox/"));
}

#[tokio::test]
async fn a_data_url_is_decoded() {
    let studio = studio(Limits::default());
    let escaped: String = cards::file("rgb.png").iter().map(|byte| format!("%{byte:02X}")).collect();
    assert_eq!(fetch(&studio, &format!("data:,{escaped}")).await, Ok((66, 42)));
    let dot = " DATA:image/gif;BASE64,R0lGODlhAQABAIAAAP8AAAAAACwA\nAAAAAQABAAACAkQBADs ";
    assert_eq!(fetch(&studio, dot).await, Ok((1, 1)));
    assert_eq!(fetch(&studio, "data:image/png;base64,*").await, Err(LinkError::Invalid.into()));
}

#[tokio::test]
async fn each_failure_has_its_own_message() {
    let (studio, site) = (studio(small_files()), site());
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let untrusted = Site::self_signed();
    for (link, expected) in [
        (site.url("/missing"), LinkError::NotFound.into()),
        (site.url("/forbidden"), LinkError::Forbidden.into()),
        (site.url("/broken"), LinkError::Status(502).into()),
        (site.url("/loop"), LinkError::Redirects.into()),
        (site.url("/to-file"), LinkError::Scheme.into()),
        (site.url("/half"), LinkError::Interrupted.into()),
        (site.url("/bare-page"), LinkError::Page.into()),
        (site.url("/page-of-page"), LinkError::Page.into()),
        (site.url("/page-of-nothing"), LinkError::Page.into()),
        (site.url("/drawing"), LinkError::NeedsBrowser(Format::Svg).into()),
        (site.url("/text"), Error::NotAPicture),
        (site.url("/promises-much"), Error::TooManyBytes { limit: 2 << 20 }),
        (site.url("/sends-much"), Error::TooManyBytes { limit: 2 << 20 }),
        (format!("http://{closed}/"), LinkError::Unreachable.into()),
        ("http://unknown.test/".to_owned(), LinkError::UnknownHost.into()),
        (format!("https://{untrusted}/"), LinkError::Certificate.into()),
        (format!("{untrusted}/"), LinkError::Certificate.into()),
    ] {
        assert_eq!(fetch(&studio, &link).await, Err(expected), "{link}");
    }
}

#[tokio::test]
async fn a_silent_site_runs_into_the_deadline() {
    let studio = studio(Limits { fetch: Duration::from_millis(200), ..Limits::default() });
    assert_eq!(fetch(&studio, &site().url("/silent")).await, Err(LinkError::TooSlow.into()));
}

#[tokio::test]
async fn the_guard_is_asked_at_every_hop() {
    let studio = studio(Limits::default());
    let private = Site::start_on("127.0.0.2", |_| Some(reply("200 OK", "", &cards::file("baseline.jpg"))));
    for target in [private.url("/"), format!("http://private.test:{}/", private.address.port())] {
        let to = target.clone();
        let open = Site::start(move |path| Some(if path == "/page" { page(&to) } else { redirect(&to) }));
        for link in [target, open.url("/moved"), open.url("/page")] {
            assert_eq!(fetch(&studio, &link).await, Err(LinkError::Private.into()), "{link}");
        }
    }
    assert_eq!(private.requests(), [""; 0]);
}

#[tokio::test]
async fn loopback_is_refused_unless_private_addresses_are_allowed() {
    let site = site();
    let [strict, lenient] =
        [false, true].map(|allow| Studio::new(Limits::default(), Fetcher::new(allow).unwrap()));
    assert_eq!(fetch(&strict, &site.url("/card")).await, Err(LinkError::Private.into()));
    assert_eq!(site.requests(), [""; 0]);
    assert_eq!(fetch(&lenient, &site.url("/card")).await, Ok((66, 42)));
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[tokio::test]
async fn a_compressed_reply_is_unpacked_up_to_the_limit() {
    let card = cards::file("baseline.jpg");
    let site = Site::start(move |path| {
        let packed = |body: &[u8]| reply("200 OK", "Content-Encoding: gzip\r\n", body);
        Some(match path {
            "/card" => packed(&gzip(&card)),
            "/page" => packed(&gzip(b"<meta property=og:image content=/card>")),
            "/half" => packed(&gzip(&card)[..200]),
            "/unpacks-to-much" => packed(&gzip(&[&card[..], &vec![0; 3 << 20]].concat())),
            _ => {
                let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
                packer.write_all(&card).unwrap();
                reply("200 OK", "Content-Encoding: deflate\r\n", &packer.finish().unwrap())
            }
        })
    });
    let studio = studio(small_files());
    for (path, expected) in [
        ("/card", Ok((66, 42))),
        ("/page", Ok((66, 42))),
        ("/deflated", Ok((66, 42))),
        ("/half", Err(LinkError::Interrupted.into())),
        ("/unpacks-to-much", Err(Error::TooManyBytes { limit: 2 << 20 })),
    ] {
        assert_eq!(fetch(&studio, &site.url(path)).await, expected, "{path}");
    }
}

#[tokio::test]
async fn a_dropbox_share_link_gives_the_file_and_not_its_page() {
    let dropbox = Site::start(|path| {
        Some(match path {
            "/s/a1/cat.jpg?raw=1" | "/scl/fi/a1/cat.jpg?rlkey=k&raw=1" => redirect("/s/raw/a1/cat.jpg"),
            "/s/raw/a1/cat.jpg" => reply("200 OK", "", &cards::file("baseline.jpg")),
            _ => reply("200 OK", "Content-Type: text/html\r\n", b"<html>"),
        })
    });
    let link = |path: &str| format!("http://www.dropbox.com:{}{path}", dropbox.address.port());
    let (old, new) = (link("/s/a1/cat.jpg?dl=0"), link("/scl/fi/a1/cat.jpg?rlkey=k&dl=0"));
    let target = new.clone();
    let shortener = Site::start(move |_| Some(redirect(&target)));
    let studio = studio(Limits::default());
    for link in [old, new, shortener.url("/x")] {
        assert_eq!(fetch(&studio, &link).await, Ok((66, 42)), "{link}");
    }
}

#[tokio::test]
async fn a_site_that_limits_requests_is_said_to() {
    let site = Site::start(|_| Some(reply("429 Too Many Requests", "", b"")));
    let message = fetch(&studio(Limits::default()), &site.url("/")).await.unwrap_err().to_string();
    assert!(message.contains("too many requests") && message.contains("add the file"), "{message}");
}

#[tokio::test]
async fn every_request_gives_the_contact_if_that_is_a_web_address() {
    let studio = studio(Limits::default());
    for (contact, told) in
        [("https://user:secret@games.test/a?b", "; +https://games.test/"), ("http://a b\n", "")]
    {
        let site = site();
        studio
            .prepare_link_with_contact(site.url("/page"), Some(contact), studio.admit().unwrap())
            .await
            .unwrap();
        let agent = format!("Puzzlebox/{}{told}; fetches", env!("CARGO_PKG_VERSION"));
        assert_eq!(site.requests().iter().filter(|request| request.contains(&agent)).count(), 2, "{contact}");
    }
}
