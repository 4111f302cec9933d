//! What players read when they send or get a challenge.

pub const SEND: &str = "Challenge a friend";
pub const SENT_LEAD: &str = "This link deals the very same board, with your result to beat. You can withdraw it on your profile page.";
pub const PICTURE_ASK: &str = "Send your picture too?";
pub const PICTURE_DETAIL: &str = "Anyone with the link will see it, until you withdraw the challenge. Without it, your friend plays the same board on a gallery picture.";
pub const WITH_PICTURE: &str = "With my picture";
pub const WITHOUT_PICTURE: &str = "Without it";

pub const TITLE: &str = "A challenge";
pub const SOMEONE: &str = "A friend";
pub const UNRANKED: &str = "You get the very same board. Since it was sent to you, the game is unranked.";
pub const ACCEPT: &str = "Take the challenge";

pub const LIST: &str = "Challenges you have sent";
pub const NONE: &str = "None yet. Finish a game and press Challenge a friend.";
pub const HAS_PICTURE: &str = " · shows your picture";
pub const WITHDRAW: &str = "Withdraw";

pub fn invitation(name: &str, game: &str) -> String {
    format!("{name} challenges you to {game}")
}

pub fn comparison(order: std::cmp::Ordering, name: &str, theirs: &str) -> String {
    match order {
        std::cmp::Ordering::Less => format!("You beat {name}, who had {theirs}."),
        std::cmp::Ordering::Equal => format!("A dead heat with {name}: {theirs}."),
        std::cmp::Ordering::Greater => format!("{name} stays ahead with {theirs}."),
    }
}
