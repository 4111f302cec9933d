//! The disk under a SQLite file, and a reserve on it.
//!
//! Deleting rows writes to SQLite's log, so on a full disk nothing could be removed. Where the disk is nearly
//! full, an empty file holds some room, and makes way for a removal.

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
/// A disk with more free than this has no reserve.
const AMPLE_BYTES: u64 = 1_000 * MB;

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

/// Makes the reserve or tops it up, with at most half of what is free.
pub(super) fn keep_reserve(file: &Path) -> io::Result<()> {
    let Some(disk) = Disk::of(file).filter(|disk| disk.free < AMPLE_BYTES) else { return Ok(()) };
    let reserve = File::options().create(true).append(true).open(file.with_file_name(RESERVE_NAME))?;
    reserve.allocate(RESERVE_BYTES.min(disk.total / 8).min(reserve.metadata()?.len() + disk.free / 2))
}

pub(super) fn release_reserve(file: &Path) {
    fs::remove_file(file.with_file_name(RESERVE_NAME)).ok();
}
