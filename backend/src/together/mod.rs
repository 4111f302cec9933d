//! The rules of groups and rooms. All of it is pure: what is stored and the time are parameters.

mod group;
mod room;
mod round;
mod seats;
mod standings;
#[cfg(test)]
mod tests;

pub use group::{DailyResult, GroupMember, week_table, winners};
pub use room::{Plan, Room};
pub use round::{Lane, Mark, Round};
pub use seats::{Seat, SeatState};
use shared::daily::DAY_MILLIS;

/// How many groups a player may be in, how many rooms, and how many gifts they may have out.
pub const MAX_GROUPS: usize = 20;
pub const MAX_ROOMS: usize = 20;
pub const MAX_GIFTS: usize = 100;
/// How many persons a group may have, and a room.
pub const MAX_MEMBERS: usize = 200;
pub const MAX_PLAYERS: usize = 100;
/// How long a room lasts after its last change.
pub const ROOM_LIFE_MILLIS: i64 = DAY_MILLIS;

/// Why somebody may not do what they asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// Also for a group that the player is not in.
    NoGroup,
    NoMember,
    NotOwner,
    GroupFull,
    TooManyGroups,
    TooManyGifts,
    NoRoom,
    NoSeat,
    NotLeader,
    RoomFull,
    RoomLocked,
    Removed,
    TooManyRooms,
    RoundUnderWay,
    NobodyRacing,
    /// Moves came for a round that the player is not in, or too long after its end.
    RoundClosed,
}
