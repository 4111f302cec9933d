//! What the server needs to know of an SVG, which it leaves to the browser to draw.

/// How much of each end of a file is looked at.
const WINDOW: usize = 64 * 1024;

/// Whether the first element is `svg`. A web page with an icon drawn in it is not one.
pub fn is_svg(file: &[u8]) -> bool {
    first_element(&start(file)).map(name).is_some_and(|name| name == "svg" || name.ends_with(":svg"))
}

/// Whether the first element is never closed.
pub fn is_cut(file: &[u8]) -> bool {
    let (start, end) = (start(file), ascii(&file[file.len().saturating_sub(WINDOW)..]));
    let Some(root) = first_element(&start) else { return false };
    let closes_itself = root.split('<').next().is_some_and(|tag| tag.trim_end().ends_with("/>"));
    let closed = end.rsplit_once(&format!("</{}", name(root))).is_some_and(|(_, after)| after.contains('>'));
    !closes_itself && !closed
}

fn start(file: &[u8]) -> String {
    ascii(&file[..file.len().min(WINDOW)])
}

/// Dropping the zeros turns UTF-16's markup into ASCII.
fn ascii(bytes: &[u8]) -> String {
    bytes.iter().filter(|byte| (1..128).contains(*byte)).map(|&byte| char::from(byte)).collect()
}

/// The text from the first element's name on.
fn first_element(text: &str) -> Option<&str> {
    let mut rest = text.trim_start();
    loop {
        let tag = rest.strip_prefix('<')?;
        let after = if tag.starts_with("!--") {
            tag.split_once("-->")?.1
        } else if tag.starts_with(['?', '!']) {
            tag
        } else {
            return Some(tag);
        };
        rest = &after[after.find('<')?..];
    }
}

fn name(element: &str) -> &str {
    element.split(|c: char| c.is_whitespace() || c == '>' || c == '/').next().unwrap_or_default()
}
