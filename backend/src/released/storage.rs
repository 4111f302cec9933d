//! The database as the first release offered it: each fault as an HTTP error, and each cause as a sentence.

use std::{
    io,
    ops::{Deref, DerefMut},
};

use ::pictures::{Original, Square, WorkingCopy};
use futures_util::TryStreamExt;
use shared::{
    api::{Challenge, OwnResult, PersonalResult, Picture, RecentPicture, SaveHeader, Score, ScorePage},
    record::{Id, Record},
};
use sqlx::AnyConnection;

pub use super::storage_types::{BackupError, Intent, Judged, Kept, Stored, Submission};
use crate::{
    api::results::{self, MAX_LISTED, own_result},
    config::Data,
    database::{self, Database, Fault, Listed, Player, StoredName},
    error::{Error, Result},
    random,
};
pub use crate::{
    database::{Attempt, BACKUP_MARK, Engine, Leaderboard as Board, Rows, SharedImage, TOKEN_DAYS},
    ranking::MAX_SAVES,
    state::Storage,
};

pub mod pictures {
    pub use crate::database::MAX_PICTURES;
}

/// The methods that are the database's own, but for the type of their error.
macro_rules! forward {
    ($($name:ident($($argument:ident: $type:ty),*) -> $reply:ty;)+) => {
        $(pub async fn $name(&self, $($argument: $type),*) -> Result<$reply> {
            Ok(self.0.$name($($argument),*).await?)
        })+
    };
}

impl Storage {
    forward! {
        revision() -> i64;
        sweep() -> ();

        add_player(token_hash: &str) -> Player;
        player_with_token(hash: &str) -> Option<(Player, i64)>;
        renew_token(hash: &str) -> ();
        change_profile(player: &Player, rename_scores: bool) -> ();
        remove_player(player: &Id) -> bool;
        set_link_code(player: &Id, hash: &str, expires: i64) -> ();
        link(joining: &Id, hash: &str) -> Option<Player>;

        drop_save(player: &Id, id: &Id) -> ();
        attempt(player: &Id, daily: &Record) -> Attempt;
        page(board: &Board, rows: Rows, page: u32) -> ScorePage;
        best_runs(boards: &[Board; 2], count: u32) -> Vec<(String, i64, i64)>;

        add_challenge(player: &Id, record: &Id, settings: &str, picture: &str) -> Id;
        withdraw_challenge(player: &Id, id: &Id) -> ();
        shared_image(challenge: &Id, which: SharedImage) -> Option<Vec<u8>>;

        add_upload(player: &Id, copy: &WorkingCopy) -> Id;
        working_copy(player: &Id, upload: &Id) -> Option<Vec<u8>>;
        original(player: &Id, upload: &Id) -> Option<Original>;
        remove_uploads_before(time: i64) -> ();
        picture_image(player: &Id, id: &Id) -> Option<Vec<u8>>;
        picture_thumbnail(player: &Id, id: &Id) -> Option<Vec<u8>>;
        picture_for_export(id: &Id) -> Option<(String, i64, Vec<u8>)>;
        delete_own_picture(player: &Id, id: &Id) -> bool;

        recent_names(count: u32) -> Vec<StoredName>;
        recent_pictures(count: u32) -> Vec<RecentPicture>;
        remove_score(id: &Id) -> bool;
        remove_anyones_picture(id: &Id) -> bool;
    }

    pub async fn open(data: &Data) -> Result<Self, String> {
        Database::open(data).await.map(Self)
    }

    pub async fn open_existing(data: &Data) -> Result<Self, String> {
        Database::open_existing(data).await.map(Self)
    }

    pub fn engine(&self) -> Engine {
        self.0.engine()
    }

    pub async fn close(&self) {
        self.0.close().await;
    }

    pub async fn write(&self) -> Result<Write> {
        Ok(Write(self.0.write().await?))
    }

    pub async fn back_up(&self, file: &mut impl io::Write) -> Result<u64, BackupError> {
        Ok(self.0.back_up(file).await?)
    }

    pub async fn restore(&self, file: impl io::BufRead) -> Result<u64, BackupError> {
        Ok(self.0.restore(file).await?)
    }

    pub async fn submit(&self, submission: Submission) -> Result<Kept> {
        Ok(self.0.submit(submission.into(), u64::MAX).await??.into())
    }

    pub async fn belongings(&self, player: &Id) -> Result<(Vec<Id>, Vec<Id>)> {
        let (records, pictures) = self.0.belongings(player).await?;
        let ids = |stored: Vec<String>| stored.iter().flat_map(|id| id.parse()).collect();
        Ok((ids(records), ids(pictures)))
    }

    pub async fn record(&self, id: &Id) -> Result<Option<Stored>> {
        Ok(self.0.record(id).await?.map(Stored::from))
    }

    pub async fn saves(&self, player: &Id) -> Result<Vec<SaveHeader>> {
        Ok(self.0.saves(player).await?.into_iter().map(|(header, _)| header).collect())
    }

    pub async fn results(&self, player: &Id, game: Option<&str>) -> Result<Vec<OwnResult>> {
        let results = self.0.latest_results(player, Listed::Statistics(game), None, MAX_LISTED).await?;
        Ok(results.into_iter().map(own_result).collect())
    }

    pub async fn named_results(&self, player: &Id) -> Result<Vec<(String, OwnResult)>> {
        let pages = results::pages(self.0.clone(), Some(player.clone()), Listed::All);
        let named = |result: PersonalResult| (result.name.clone(), own_result(result));
        Ok(pages.try_concat().await?.into_iter().map(named).collect())
    }

    pub async fn clear_results(&self, player: &Id, game: &str) -> Result<()> {
        Ok(self.0.clear_results(player, game, None).await?)
    }

    /// The best of any of the player's persons.
    pub async fn own_score(&self, player: &Id, board: &Board, rows: Rows) -> Result<Option<Score>> {
        Ok(self.0.own_score(player, None, board, rows).await?)
    }

    pub async fn add_picture(&self, player: &Id, name: &str, square: &Square) -> Result<Option<Picture>> {
        Ok(self.0.add_picture(player, &random::id(), name, &square.into()).await?.map(Picture::from))
    }

    pub async fn own_pictures(&self, player: &Id) -> Result<Vec<Picture>> {
        Ok(self.0.own_pictures(player).await?.into_iter().map(Picture::from).collect())
    }

    pub async fn rename_picture(&self, player: &Id, id: &Id, name: &str) -> Result<Option<Picture>> {
        Ok(self.0.rename_picture(player, id, name).await?.map(Picture::from))
    }

    pub async fn challenge(&self, id: &Id) -> Result<Option<Challenge>> {
        Ok(self.0.challenge(id).await?.map(Challenge::from))
    }

    pub async fn challenges(&self, player: &Id) -> Result<Vec<Challenge>> {
        Ok(self.0.challenges(player).await?.into_iter().flatten().map(Challenge::from).collect())
    }
}

/// An open transaction. Dropping it rolls back.
pub struct Write(database::Write);

impl Write {
    pub async fn commit(self) -> Result<()> {
        Ok(self.0.commit().await?)
    }
}

impl Deref for Write {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.0
    }
}

impl DerefMut for Write {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.0
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Fault::from(error).into()
    }
}
