//! The status, the code and the sentence of each thing that groups, gifts and rooms refuse.

use axum::http::StatusCode;

use crate::{
    error::Error,
    live::MovesFault,
    together::{Denial, MAX_GIFTS, MAX_GROUPS, MAX_MEMBERS, MAX_PLAYERS, MAX_ROOMS},
};

fn forbidden(code: &'static str, message: &'static str) -> Error {
    Error::new(StatusCode::FORBIDDEN, code, message)
}

fn conflict(code: &'static str, message: &'static str) -> Error {
    Error::new(StatusCode::CONFLICT, code, message)
}

fn limit(code: &'static str, most: usize, message: String) -> Error {
    Error::new(StatusCode::CONFLICT, code, message).with_value("most", most)
}

impl From<Denial> for Error {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::NoGroup => Self::not_found("You are in no such group.").with_reason("no_group"),
            Denial::NoMember => Self::not_found("That person is not in the group.").with_reason("no_member"),
            Denial::NotOwner => forbidden("not_owner", "Only the group's owner can do that."),
            Denial::GroupFull => {
                limit("group_full", MAX_MEMBERS, format!("This group is full: it has {MAX_MEMBERS} members."))
            }
            Denial::TooManyGroups => limit(
                "too_many_groups",
                MAX_GROUPS,
                format!("You are in {MAX_GROUPS} groups. Leave one first."),
            ),
            Denial::TooManyGifts => limit(
                "too_many_gifts",
                MAX_GIFTS,
                format!("You have sent {MAX_GIFTS} photos. Withdraw one first."),
            ),
            Denial::NoRoom => Self::not_found("No room has this code. Check it, or ask for a new one.")
                .with_reason("no_room"),
            Denial::NoSeat => Self::not_found("That player is not in the room.").with_reason("no_seat"),
            Denial::NotLeader => forbidden("not_leader", "Only the room's leader can do that."),
            Denial::RoomFull => {
                limit("room_full", MAX_PLAYERS, format!("This room is full: it takes {MAX_PLAYERS} players."))
            }
            Denial::RoomLocked => {
                forbidden("room_locked", "This room is locked. Ask its leader to unlock it.")
            }
            Denial::Removed => forbidden("removed_from_room", "The leader has removed you from this room."),
            Denial::TooManyRooms => {
                limit("too_many_rooms", MAX_ROOMS, format!("You are in {MAX_ROOMS} rooms. Leave one first."))
            }
            Denial::RoundUnderWay => conflict("round_under_way", "A round is under way. End it first."),
            Denial::NobodyRacing => conflict("nobody_racing", "Nobody is here to play yet."),
            Denial::RoundClosed => conflict("round_closed", "This round takes no more moves from you."),
        }
    }
}

impl From<MovesFault> for Error {
    fn from(fault: MovesFault) -> Self {
        match fault {
            MovesFault::Denied(denial) => denial.into(),
            MovesFault::OutOfStep => conflict(
                "out_of_step",
                "The server does not have the moves before these. Send the whole game.",
            ),
            MovesFault::Early => {
                conflict("ahead_of_clock", "The round's clock has not reached that move's time.")
            }
            MovesFault::Illegal(refusal) => Self::invalid("illegal", refusal.0),
            MovesFault::Referee(objection) => objection.into(),
            MovesFault::Database(fault) => fault.into(),
        }
    }
}
