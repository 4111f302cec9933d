//! A [`Play`] of any game, so that everything around the board is written and compiled once.

use std::any::Any;

use shared::{
    game::{Game, Millis, Outcome, Progress, Refusal},
    play::{Illegal, Play, Unranked},
    record::{Event, Id, Record},
};

pub trait AnyPlay: Any + Send + Sync {
    fn record(&self) -> &Record;
    fn push(&mut self, event: Event) -> Result<(), Refusal>;
    fn tick(&mut self, at: Millis);
    fn fork(&mut self, id: Id);
    fn unranked(&self) -> Option<Unranked>;
    fn had_help(&self) -> bool;
    fn clock_runs(&self) -> bool;
    fn time_limit(&self) -> Option<Millis>;
    fn is_over(&self) -> bool;
    fn outcome(&self) -> Option<Outcome>;
    /// The first of the tables that its outcome is meant for.
    fn table(&self) -> Option<&'static str>;
    fn rematch(&self) -> String;
    fn progress(&self) -> Progress;
    fn closing_move(&self) -> Option<String>;
}

impl dyn AnyPlay {
    /// The play as the game that it is. A card only ever gets plays of its own game.
    pub fn of<G: Game>(&self) -> &Play<G> {
        (self as &dyn Any).downcast_ref().expect("a card is given plays of its own game")
    }
}

pub fn resume<G: Game>(record: &Record) -> Result<Box<dyn AnyPlay>, Illegal> {
    Ok(Box::new(Play::<G>::resume(record)?))
}

impl<G: Game> AnyPlay for Play<G> {
    fn record(&self) -> &Record {
        self.record()
    }

    fn push(&mut self, event: Event) -> Result<(), Refusal> {
        self.push(event)
    }

    fn tick(&mut self, at: Millis) {
        self.tick(at);
    }

    fn fork(&mut self, id: Id) {
        self.fork(id);
    }

    fn unranked(&self) -> Option<Unranked> {
        self.unranked()
    }

    fn had_help(&self) -> bool {
        self.had_help()
    }

    fn clock_runs(&self) -> bool {
        !self.game().is_over() && self.game().clock_runs()
    }

    fn time_limit(&self) -> Option<Millis> {
        self.game().time_limit()
    }

    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    fn table(&self) -> Option<&'static str> {
        self.game().tables().first().copied()
    }

    fn rematch(&self) -> String {
        self.game().rematch().to_string()
    }

    fn progress(&self) -> Progress {
        self.game().progress()
    }

    fn closing_move(&self) -> Option<String> {
        self.game().closing_move().map(|step| step.to_string())
    }
}
