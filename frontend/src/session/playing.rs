//! A session as its own game sees it, with the game's types.

use std::{marker::PhantomData, ops::Deref};

use shared::{
    game::{Game, Refusal, Resources},
    record::Action,
};

use super::Session;

pub struct Playing<G> {
    session: Session,
    game: PhantomData<G>,
}

impl<G> Clone for Playing<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for Playing<G> {}

impl<G> Deref for Playing<G> {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl<G: Game> Playing<G> {
    pub fn new(session: Session) -> Self {
        Self { session, game: PhantomData }
    }

    /// Reads the game. Tracked: it changes with every event.
    pub fn with<T>(self, read: impl FnOnce(&G) -> T) -> T {
        self.read(|play| read(play.of::<G>().game()))
    }

    /// Reads the game without tracking it.
    pub fn with_untracked<T>(self, read: impl FnOnce(&G) -> T) -> T {
        self.peek(|play| read(play.of::<G>().game()))
    }

    pub fn apply(self, step: &G::Move) -> Result<(), Refusal> {
        self.push(Action::Move(step.to_string()))
    }

    /// Lays what the seed deals next. A deal that may take longer than a frame is made in the worker
    /// instead, and pushed as an [`Action::Deal`].
    pub fn deal(self, resources: &Resources) -> Result<(), Refusal> {
        let deal = self.peek(|play| play.of::<G>().next_deal(resources))?;
        self.push(Action::Deal(deal.to_string()))
    }
}
