//! Share links, which lead to a page about a file, and the addresses of the files themselves.

use reqwest::Url;

pub fn file_behind(link: &Url) -> Option<Url> {
    let host = link.host_str()?;
    let path: Vec<&str> = link.path_segments()?.collect();
    let raw = match (host.strip_prefix("www.").unwrap_or(host), &path[..]) {
        ("dropbox.com", ["s" | "sh", _, ..] | ["scl", "fi" | "fo", _, ..]) => "raw=1",
        ("github.com", [_, _, "blob", _, _, ..]) => "raw=true",
        _ => return None,
    };
    // The other parameters stay as they were written: one of them may be the link's key.
    let others = link.query().unwrap_or_default().split('&');
    let others = others.filter(|pair| !matches!(pair.split('=').next(), Some("" | "dl" | "raw")));
    let mut file = link.clone();
    file.set_query(Some(&others.chain([raw]).collect::<Vec<_>>().join("&")));
    Some(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_link_asks_for_its_file_and_other_links_are_left() {
        for (link, query) in [
            ("https://www.dropbox.com/s/a1/cat.jpg?dl=0", Some("raw=1")),
            ("https://dropbox.com/s/a1/cat.jpg", Some("raw=1")),
            ("https://www.dropbox.com/scl/fi/a1/cat.jpg?rlkey=k%2F&dl=0&st=t", Some("rlkey=k%2F&st=t&raw=1")),
            ("https://www.dropbox.com/scl/fo/a1/b2/cat.jpg?raw=0&rlkey=k", Some("rlkey=k&raw=1")),
            ("https://github.com/owner/project/blob/main/cat.jpg", Some("raw=true")),
            ("https://github.com/owner/project", None),
            ("https://www.dropbox.com/home?dl=0", None),
            ("https://notdropbox.com/s/a1/cat.jpg?dl=0", None),
            ("https://dropbox.com.a.test/s/a1/cat.jpg?dl=0", None),
        ] {
            let file = file_behind(&link.parse().unwrap());
            assert_eq!(file.as_ref().and_then(Url::query), query, "{link}");
        }
    }
}
