//! Generates the sliding puzzle solver's tables.

use std::path::Path;

use crate::Result;

/// Each table's asset name and bytes.
pub fn files(_cache: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    Ok(Vec::new())
}
