//! The disk under a SQLite file, and a reserve on it.
//!
//! Deleting rows writes to SQLite's log, so on a full disk nothing could be removed. Where that could
//! matter, an empty file holds some room, and makes way for a removal.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use fs4::fs_std::FileExt;

use crate::hosting::MB;

const RESERVE_NAME: &str = ".reserve";
/// Enough to write out a full log and to remove a player.
const RESERVE_BYTES: u64 = 8 * MB;
/// There is no reserve while the disk has this much free and the database is small: removing from it would not help.
const AMPLE_BYTES: u64 = 1_000 * MB;
const SMALL_DATABASE_BYTES: u64 = 20 * MB;
/// What the reserve leaves of a full disk.
const LEFT_FREE_BYTES: u64 = MB / 4;

/// In bytes.
#[derive(Clone, Copy)]
pub struct Disk {
    pub free: u64,
    pub total: u64,
}

impl Disk {
    pub(super) fn of(file: &Path) -> Option<Self> {
        let found = fs4::statvfs(file.parent()?).ok().filter(|found| found.total_space() > 0)?;
        Some(Self { free: found.available_space(), total: found.total_space() })
    }

    pub(super) fn is_full(self) -> bool {
        self.free < MB
    }
}

/// Makes the reserve or tops it up.
pub(super) fn keep_reserve(file: &Path) -> io::Result<()> {
    let is_small = file.metadata()?.len() < SMALL_DATABASE_BYTES;
    let Some(disk) = Disk::of(file).filter(|disk| !is_small || disk.free < AMPLE_BYTES) else {
        return Ok(());
    };
    let reserve = File::options().create(true).append(true).open(file.with_file_name(RESERVE_NAME))?;
    let possible = reserve.metadata()?.len() + disk.free.saturating_sub(LEFT_FREE_BYTES);
    reserve.allocate(RESERVE_BYTES.min(disk.total / 4).min(possible))
}

pub(super) fn release_reserve(file: &Path) {
    fs::remove_file(file.with_file_name(RESERVE_NAME)).ok();
}
