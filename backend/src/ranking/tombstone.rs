//! What stays of a deleted game: enough to know a copy of it again, and not enough to replay it.

use shared::{
    api::fingerprint,
    record::{Id, Record},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tombstone {
    pub id: Id,
    /// Six hexadecimal digits of a hash for each event.
    pub trail: String,
}

impl Tombstone {
    pub fn of(record: &Record) -> Self {
        let trail = record.events.chunks(1).map(|event| format!("{:06x}", fingerprint(event) >> 8)).collect();
        Self { id: record.id.clone(), trail }
    }

    /// Whether every move of a record was deleted with it. Any other move is still somebody's work.
    pub(super) fn covers(&self, record: &Record) -> bool {
        self.id == record.id && self.trail.starts_with(&Self::of(record).trail)
    }
}
