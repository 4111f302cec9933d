//! What a browser and the server exchange to stay in step.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Profile, SaveHeader, Standing};
use crate::{
    daily::UtcOffset,
    game::{Millis, Outcome, Refusal},
    notation::serde_as_text,
    record::{Event, Id, Origin},
};

/// Names the player that a request is meant for, so that it never acts for another or makes a new one.
pub const PLAYER_HEADER: &str = "puzzlebox-player";
/// The app sends its page's origin in this header. No page of another site can, since the server answers no preflight.
pub const APP_HEADER: &str = "puzzlebox-origin";
/// On `POST /api/me`: requests with the same random key make one player between them.
pub const JOIN_HEADER: &str = "idempotency-key";

/// The whole reply to a game that was sent. It has every field of a [`super::Receipt`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptGame {
    pub id: Id,
    pub outcome: Option<Outcome>,
    pub unranked: Option<String>,
    /// The same reason as `unranked`, for programs: `too_fast`.
    pub unranked_code: Option<String>,
    pub standings: Vec<Standing>,
    /// On the tables that the run's levels have entered one by one.
    #[serde(default)]
    pub level_standings: Vec<Standing>,
    pub origin: Origin,
    pub name: String,
    /// How many events the server holds, which may be more than were sent.
    pub events: usize,
    /// A number that is different after each change to the server's copy.
    pub changed: i64,
    /// Whether the player has deleted this version of the game, here or on another device.
    pub deleted: bool,
}

/// `PATCH /api/saves/{id}`: the events that follow those which the server has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewEvents {
    /// How many events come before these.
    pub after: usize,
    /// The [`fingerprint`] of the events before these.
    pub fingerprint: u32,
    pub events: Vec<Event>,
    pub clock: Millis,
    #[serde(default)]
    pub saved_at: i64,
}

/// Tells two lists of events apart: the 32-bit FNV-1a hash of their texts, each ended by a line feed.
pub fn fingerprint(events: &[Event]) -> u32 {
    let bytes = events.iter().flat_map(|event| format!("{event}\n").into_bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// `PATCH /api/me`: says who is playing. No result changes its name unless `former_name` is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonChange {
    pub name: String,
    /// Left as it is when absent.
    #[serde(default)]
    pub location: Option<String>,
    /// The games and results under this name take the new one.
    #[serde(default)]
    pub former_name: Option<String>,
}

/// `GET /api/sync`: enough about everything of a player's for a browser to see what it lacks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    /// Sent back as `?version=`, it gets an empty reply for as long as nothing has changed.
    pub version: String,
    /// The UTC day, by the server's clock.
    pub today: u32,
    pub profile: Profile,
    /// The last few, the earliest first.
    pub renamings: Vec<Renaming>,
    /// The games that are not over, each with its [`KeptGame::changed`].
    pub saves: Vec<(SaveHeader, i64)>,
    /// The attempts at the boards of the days whose tables are open.
    pub dailies: Vec<DailyAttempt>,
    pub results: ResultTotals,
    /// Different whenever the list of pictures is.
    pub pictures: String,
    /// Whether the player has sent a gift, or is in a group or a room.
    #[serde(default)]
    pub has_company: bool,
    /// Whether the gallery has the only pictures.
    #[serde(default)]
    pub uploads_off: bool,
    /// The address that players use, without a slash at its end. Empty if the server was told none.
    #[serde(default)]
    pub public_url: String,
    /// For the host's browser on the server's own machine: the address that other devices use. Else empty.
    #[serde(default)]
    pub network_url: String,
    /// Whether this browser is the host's.
    #[serde(default)]
    pub is_host: bool,
}

/// A name that was replaced, so that linked browsers can follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Renaming {
    pub at: i64,
    pub former_name: String,
    pub name: String,
    /// Whether the games under the former name took the new one.
    pub with_games: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyAttempt {
    pub id: Id,
    pub game: String,
    pub day: u32,
    pub name: String,
    /// Whether it is that person's first at this board, which is the one that counts.
    pub first: bool,
    pub given_up: bool,
}

/// Two lists of results with the same totals are the same list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultTotals {
    pub count: i64,
    /// The sum of each result's `changed`, modulo [`Self::MODULUS`].
    pub checksum: i64,
}

impl ResultTotals {
    /// Keeps the sum within the whole numbers that JavaScript has.
    pub const MODULUS: i64 = 1_000_000_007;

    pub fn of(results: &[PersonalResult]) -> Self {
        let checksum = results.iter().map(|result| result.changed % Self::MODULUS).sum();
        Self { count: results.len() as i64, checksum }
    }
}

/// `GET /api/sync/results?changed=&id=`: the next results in order of `changed` and then `id`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultPage {
    pub results: Vec<PersonalResult>,
    /// Of all the player's results, on this page or not.
    pub totals: ResultTotals,
}

/// One of a player's results. It is one line of text with tabs, since a browser keeps thousands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PersonalResult {
    pub id: Id,
    pub changed: i64,
    pub finished_at: i64,
    pub game: String,
    pub settings: String,
    pub origin: Origin,
    pub outcome: Outcome,
    pub ranked: bool,
    /// Taken out of the statistics. A daily board still counts as played.
    pub cleared: bool,
    pub name: String,
    /// The most that one of its levels earned, or 0.
    pub stars: u8,
    /// The picture that earned them. Empty without stars.
    pub picture: String,
    /// Where a daily board was played, if its sender said so.
    pub utc_offset: Option<UtcOffset>,
}

impl fmt::Display for PersonalResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, changed, finished_at, game, settings, origin, name, .. } = self;
        let Outcome { won, score, moves, millis, reach } = self.outcome;
        write!(f, "{id}\t{changed}\t{finished_at}\t{game}\t{settings}\t{origin}\t")?;
        for (letter, holds) in [("w", won), ("r", self.ranked), ("c", self.cleared)] {
            f.write_str(if holds { letter } else { "" })?;
        }
        write!(f, "\t{score}\t{moves}\t{millis}\t{reach}\t{name}\t{}\t{}\t", self.stars, self.picture)?;
        self.utc_offset.map_or(Ok(()), |offset| write!(f, "{}", i64::from(offset)))
    }
}

impl FromStr for PersonalResult {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        const MALFORMED: &str = "That is not a result.";
        let number = |text: &str| text.parse::<i64>().map_err(|_| MALFORMED);
        let mut fields = line.split('\t');
        let [id, changed, finished_at, game, settings, origin, marks, score, moves, millis, reach, name] =
            std::array::from_fn(|_| fields.next().unwrap_or_default());
        // A line that a browser stored in format 2 ends here.
        let [stars, picture, utc_offset] = std::array::from_fn(|_| fields.next().unwrap_or_default());
        Ok(Self {
            id: id.parse()?,
            changed: number(changed)?,
            finished_at: number(finished_at)?,
            game: game.to_owned(),
            settings: settings.to_owned(),
            origin: origin.parse()?,
            outcome: Outcome {
                won: marks.contains('w'),
                score: number(score)? as i32,
                moves: number(moves)? as u32,
                millis: number(millis)? as u32,
                reach: number(reach)? as u32,
            },
            ranked: marks.contains('r'),
            cleared: marks.contains('c'),
            name: name.to_owned(),
            stars: number(stars).unwrap_or(0) as u8,
            picture: picture.to_owned(),
            utc_offset: number(utc_offset).ok().map(|offset| offset as UtcOffset),
        })
    }
}

serde_as_text!(PersonalResult);
