//! How large a picture may be, and how much of the host all pictures together may take.

use std::time::Duration;

use shared::api::MAX_UPLOAD_BYTES;

pub const MIB: usize = 1 << 20;
pub const MAX_PIXELS: u64 = 120_000_000;
/// JPEG's own limit. It bounds the size of a row, and with it the resampler's window.
pub const MAX_SIDE: u32 = 65_535;

/// The defaults keep the whole server under 400 MB.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Bytes that the running decoders share.
    pub decoding: usize,
    /// Bytes that arriving files share. Two more files of full size may finish beyond it.
    pub arriving: usize,
    /// The start of each file, which is not charged, so that links and headers get past a crowd.
    pub head: usize,
    /// The largest file.
    pub file: usize,
    /// Requests that may be arriving, waiting or running at once.
    pub queue: usize,
    /// How long a request waits for memory or a decoder before it is told to come back.
    pub patience: Duration,
    /// The deadline for a link, with all its redirects.
    pub fetch: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            decoding: 200 * MIB,
            arriving: 40 * MIB,
            head: MIB / 4,
            file: MAX_UPLOAD_BYTES,
            queue: 48,
            patience: Duration::from_secs(20),
            fetch: Duration::from_secs(15),
        }
    }
}
