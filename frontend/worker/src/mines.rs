//! The worker's jobs for this game.

pub fn answer(_request: &str) -> Option<String> {
    None
}
