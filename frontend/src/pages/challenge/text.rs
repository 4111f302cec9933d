//! What players read when they send or get a challenge.

pub const TITLE: &str = "A challenge";
pub const UNRANKED: &str = "You get the very same board. Since it was sent to you, the game is unranked.";
pub const ACCEPT: &str = "Take the challenge";

pub const LIST: &str = "Challenges you have sent";
pub const NONE: &str = "None yet. Finish a game and press Challenge a friend.";
pub const HAS_PICTURE: &str = " · shows your picture";
pub const WITHDRAW: &str = "Withdraw";

pub fn invitation(name: &str, game: &str) -> String {
    let name = if name.is_empty() { "A friend" } else { name };
    format!("{name} challenges you to {game}")
}
