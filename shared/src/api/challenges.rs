//! Links that give a friend the very same board.

use serde::{Deserialize, Serialize};

use super::{Picture, ShapedPicture};
use crate::{game::Outcome, random::Seed, record::Id};

/// `POST /api/challenges`, for one of the player's own results. Asking again gives the same challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewChallenge {
    pub record: Id,
    /// Whether the player agreed that anyone with the link sees the uploaded picture.
    #[serde(default)]
    pub share_picture: bool,
}

/// The reply of `POST /api/challenges` and `GET /api/challenges/{id}`. Its page is `/challenge/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub id: Id,
    pub game: String,
    pub settings: String,
    pub seed: Seed,
    /// The sender's name and their result to beat.
    pub name: String,
    pub outcome: Outcome,
    /// The name of the game's picture, if it is from the gallery.
    pub gallery_picture: Option<String>,
    /// The uploaded picture, if it is shared. Its URLs work for anyone until the challenge is withdrawn.
    pub picture: Option<Picture>,
    pub at: i64,
}

/// A [`Challenge`] with all that replies say of its picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShapedChallenge {
    pub id: Id,
    pub game: String,
    pub settings: String,
    pub seed: Seed,
    pub name: String,
    pub outcome: Outcome,
    pub gallery_picture: Option<String>,
    pub picture: Option<ShapedPicture>,
    pub at: i64,
}

impl From<ShapedChallenge> for Challenge {
    fn from(challenge: ShapedChallenge) -> Self {
        let ShapedChallenge { id, game, settings, seed, name, outcome, gallery_picture, picture, at } =
            challenge;
        Self {
            id,
            game,
            settings,
            seed,
            name,
            outcome,
            gallery_picture,
            picture: picture.map(Picture::from),
            at,
        }
    }
}

/// `GET /api/challenges`: those that the player has sent and not withdrawn, the latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeList {
    pub challenges: Vec<Challenge>,
}
