//! Rewrites the style sheet for the oldest browsers that the app supports.
//!
//! They lack nesting and `light-dark()`, and Safari wants some properties with a prefix.

use lightningcss::{
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::Browsers,
};

use crate::Result;

const fn version(major: u32) -> Option<u32> {
    Some(major << 16)
}

/// `frontend/page/boot.js` turns away older browsers than these.
pub fn for_oldest_browsers(styles: &str) -> Result<Vec<u8>> {
    let oldest = Browsers {
        safari: version(16),
        ios_saf: version(16),
        chrome: version(108),
        firefox: version(121),
        ..Browsers::default()
    };
    let targets = oldest.into();
    let mut sheet = StyleSheet::parse(styles, ParserOptions::default()).map_err(|error| error.to_string())?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { targets, minify: true, ..PrinterOptions::default() })?.code.into_bytes())
}
