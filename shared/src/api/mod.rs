//! The bodies of the HTTP API's requests and replies. Times are milliseconds since 1970.

mod challenges;
mod gifts;
mod groups;
mod host;
mod pictures;
mod players;
mod records;
mod rooms;
mod scores;
mod sync;

pub use challenges::*;
pub use gifts::*;
pub use groups::*;
pub use host::*;
pub use pictures::*;
pub use players::*;
pub use records::*;
pub use rooms::*;
pub use scores::*;
use serde::{Deserialize, Serialize};
pub use sync::*;

/// The reply to any request under `/api` that fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorReply {
    pub error: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// For programs: `too_large`.
    pub code: String,
    /// For players: what happened and what to do.
    pub message: String,
}
