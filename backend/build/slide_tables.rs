//! Generates the sliding puzzle solver's tables, once for each format.

use std::{fs, path::Path};

use shared::slide::solver::Tables;

use crate::{Result, bundle::cached};

/// Each table's asset name and bytes.
pub fn files(cache: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    fs::create_dir_all(cache)?;
    let file = cached(cache, Tables::FORMAT, || Ok(Tables::generate()))?;
    Ok(vec![(Tables::ASSET.to_owned(), fs::read(file)?)])
}
