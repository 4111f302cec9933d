//! The status, the code and the sentence of each cause that a lower floor can give.

use axum::http::StatusCode;
use shared::{play::Unranked, verify::Rejection};

use crate::{
    database::Fault,
    error::{Error, Obstacle},
    hosting::MB,
    ranking::{MAX_SAVES, Reason, Refusal},
    referee::Objection,
    state::quotas::{PLAYERS_GAMES, PLAYERS_PICTURES, Shortage},
};

/// Why a result is unranked, in a player's words.
pub fn sentence(reason: Reason) -> String {
    match reason {
        Reason::Rule(rule) => rule.to_string(),
        Reason::GivenUp => Unranked::PlayedBefore.to_string(),
        Reason::Removed => "The site's operator took this score off the tables.".into(),
        Reason::TooFast => "The moves came faster than hands can make them.".into(),
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        let obstacle = match fault {
            Fault::Locked(_) => Some(Obstacle::Lock),
            Fault::Constraint(_) => Some(Obstacle::Constraint),
            Fault::Full(_) | Fault::Unavailable(_) => None,
            _ => return Self::internal(fault),
        };
        let mut error = Self::unavailable(fault);
        error.obstacle = obstacle;
        error
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::FutureDay => {
                Self::invalid("future_day", "That day has not begun yet. Check this device's clock.")
            }
            Refusal::IdTaken => {
                Self::new(StatusCode::CONFLICT, "id_taken", "Another player's game has this id.")
            }
            Refusal::TooManyVersions => {
                Self::new(StatusCode::CONFLICT, "too_many_versions", "This game has too many versions.")
            }
            Refusal::NoRoom => Shortage::ServersGames.into(),
            Refusal::TooManySaves => {
                let message =
                    format!("The server keeps at most {MAX_SAVES} unfinished games. Finish or delete some.");
                Self::new(StatusCode::TOO_MANY_REQUESTS, "too_many_saves", message).retry_after(60)
            }
        }
    }
}

impl From<Shortage> for Error {
    fn from(shortage: Shortage) -> Self {
        let full = |message| Self::new(StatusCode::INSUFFICIENT_STORAGE, "storage_full", message);
        match shortage {
            Shortage::ServersPictures => {
                full("The server has no room for more pictures. Games and the gallery still work.")
                    .with_reason("no_room_for_pictures")
            }
            Shortage::ServersGames => full("The server's storage is full. Tell whoever runs it."),
            Shortage::PlayersPictures => {
                let most = PLAYERS_PICTURES / MB;
                let message =
                    format!("Your pictures take {most} MB, which is the limit. Delete some to add another.");
                Self::new(StatusCode::CONFLICT, "quota", message)
                    .with_reason("pictures_too_large")
                    .with_value("most", most)
            }
            Shortage::PlayersGames => {
                let message = format!(
                    "Your games take {} MB, which is the limit. Clear some statistics, or tell whoever runs the server.",
                    PLAYERS_GAMES / MB
                );
                Self::new(StatusCode::CONFLICT, "too_many_games", message)
            }
            Shortage::Address => {
                let message = "Your network has stored as much as it may for now. Try again in a few hours.";
                Self::new(StatusCode::TOO_MANY_REQUESTS, "stored_too_much", message).retry_after(3_600)
            }
        }
    }
}

impl From<Objection> for Error {
    fn from(objection: Objection) -> Self {
        match objection {
            Objection::Settings => Self::invalid("illegal", "The settings are not valid."),
            Objection::Picture => {
                Self::invalid("illegal", "A picture is a gallery picture's name or an uploaded picture's id.")
            }
            Objection::Unfinished => {
                Self::invalid("unfinished", "This game is not finished, so it has no score yet.")
            }
            Objection::Rules(rejection) => rejection.into(),
            Objection::NoBoard(refusal) => Self::invalid("bad_settings", refusal.0),
            Objection::Crashed(cause) => Self::internal(cause),
        }
    }
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        let code = match rejection {
            Rejection::Oversized => return Self::too_large(rejection.to_string()),
            Rejection::UnknownGame => "unknown_game",
            Rejection::Illegal(_) => "illegal",
            Rejection::Forged { .. } | Rejection::NotTheDaily => "forged",
        };
        Self::invalid(code, rejection.to_string())
    }
}
