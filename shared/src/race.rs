//! One board for several players: how it is dealt, and how each of them is followed move by move.

use crate::{
    game::{Edition, Game, Millis, Refusal, Resources},
    play::{Illegal, Play},
    random::{Random, Seed},
    record::{Action, Event, Id, Origin, Record},
};

/// The most events before the clock starts. The swap puzzle shuffles until a piece is in its place.
const MOST_OPENING_EVENTS: usize = 40;
/// The number of a deal that no game reaches, whose chance chooses the settings.
const SETTINGS_DEAL: u32 = u32::MAX;

/// The record has the board's id both as its own and in its origin.
pub(crate) fn deal<G: Game>(
    id: Id,
    edition: Edition,
    settings: Option<&str>,
    seed: Seed,
    resources: &Resources,
) -> Result<Record, Refusal> {
    let mut random = Random::new(seed, SETTINGS_DEAL);
    let chosen = settings.map_or_else(|| Ok(G::usual_settings(&mut random)), str::parse)?;
    let blank = Record {
        origin: Origin::Challenge(id.clone()),
        id,
        game: edition.name.to_owned(),
        version: edition.version,
        settings: G::in_edition(edition, &chosen).settings_for_everyone(&mut random).to_string(),
        seed,
        picture: None,
        events: Vec::new(),
        clock: 0,
    };
    let mut play = Play::<G>::rewound(&blank).map_err(|illegal| illegal.to_string())?;
    for _ in 0..MOST_OPENING_EVENTS {
        match play.game().opening_move() {
            _ if play.game().is_over() => break,
            _ if play.game().clock_runs() => return Ok(play.record().clone()),
            Some(step) => play.apply(&step, 0)?,
            None => play.deal(resources, 0)?,
        }
    }
    Err("These settings leave nothing to play.".into())
}

/// One attempt at a shared board, of any game.
pub trait Racer: Send {
    fn record(&self) -> &Record;

    /// Plays an event. A deal must be the seed's and a word the dictionary's, and there are no hints or pauses.
    fn push(&mut self, event: Event, resources: &Resources) -> Result<(), Refusal>;

    /// Whether the highest score wins, and not the first to finish.
    fn is_scored(&self) -> bool;

    /// The score where that wins, and otherwise how much of the way is done, in percent.
    fn progress(&self) -> i32;

    /// When the board was finished, and no sooner than hands can finish it. A lost board is not finished.
    fn finished_at(&self) -> Option<Millis>;

    /// What mistakes add to the time.
    fn penalty(&self) -> Millis;

    /// The game's own, which then is the round's too.
    fn time_limit(&self) -> Option<Millis>;
}

pub(crate) fn racer<G: Game>(board: &Record) -> Result<Box<dyn Racer>, Illegal> {
    let play = Play::<G>::resume(board)?;
    Ok(Box::new(Attempt { head_start: play.game().progress().gained, play, hands_need: 0 }))
}

struct Attempt<G: Game> {
    play: Play<G>,
    /// What the opening has gained for everybody.
    head_start: i32,
    hands_need: Millis,
}

impl<G: Game> Racer for Attempt<G> {
    fn record(&self) -> &Record {
        self.play.record()
    }

    fn push(&mut self, event: Event, resources: &Resources) -> Result<(), Refusal> {
        let least_millis = match &event.action {
            Action::Pause(_) | Action::Hint => return Err("A race has no hints or pauses.".into()),
            Action::Deal(text) if self.play.next_deal(resources)? != text.parse()? => {
                return Err("That is not what the seed deals.".into());
            }
            Action::Deal(_) => 0,
            Action::Move(text) => {
                let step = text.parse()?;
                self.play.game().audit(&step, resources)?;
                self.play.game().least_millis(&step)
            }
        };
        self.play.push(event)?;
        self.hands_need += least_millis;
        Ok(())
    }

    fn is_scored(&self) -> bool {
        self.play.game().goal().is_none()
    }

    fn progress(&self) -> i32 {
        let gained = self.play.game().progress().gained;
        match self.play.game().goal() {
            None => gained,
            Some(_) if self.finished_at().is_some() => 100,
            Some(goal) => (100 * (gained - self.head_start) / (goal - self.head_start).max(1)).clamp(0, 99),
        }
    }

    fn finished_at(&self) -> Option<Millis> {
        let outcome = self.play.game().outcome().filter(|outcome| outcome.won || self.is_scored())?;
        Some(outcome.millis.max(self.hands_need))
    }

    fn penalty(&self) -> Millis {
        let game = self.play.game();
        let both = game.last_level().zip(game.outcome());
        both.map_or(0, |(level, outcome)| level.outcome.millis.saturating_sub(outcome.millis))
    }

    fn time_limit(&self) -> Option<Millis> {
        self.play.game().time_limit()
    }
}
