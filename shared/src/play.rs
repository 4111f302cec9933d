//! A game together with its record, kept in step: whatever the rules accept is written down.

use crate::{
    game::{Edition, Game, Millis, Refusal, Resources},
    random::{Random, Seed},
    record::{Action, Event, Id, MAX_DEALS, MAX_EVENTS, Origin, Record},
};

/// An event of a record that the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("The record is of another game.")]
    Game,
    #[error("The record comes from a newer release.")]
    Newer,
    #[error("The settings are not valid: {0}")]
    Settings(Refusal),
    #[error("Event {} is not allowed: {reason}", index + 1)]
    Event { index: usize, reason: Refusal },
}

#[derive(Clone)]
pub struct Play<G: Game> {
    record: Record,
    game: G,
    deals: u32,
}

impl<G: Game> Play<G> {
    pub fn start(
        id: Id,
        settings: &G::Settings,
        seed: Seed,
        origin: Origin,
        picture: Option<String>,
    ) -> Self {
        let record = Record {
            id,
            game: G::NAME.to_owned(),
            version: G::VERSION,
            settings: settings.to_string(),
            seed,
            origin,
            picture,
            events: Vec::new(),
            clock: 0,
        };
        Self { record, game: G::new(settings), deals: 0 }
    }

    /// A record's game as it stood before its first event.
    pub fn rewound(record: &Record) -> Result<Self, Illegal> {
        let edition = Edition::find::<G>(&record.game).ok_or(Illegal::Game)?;
        if record.version > edition.version {
            return Err(Illegal::Newer);
        }
        let game = G::in_edition(edition, &record.settings.parse().map_err(Illegal::Settings)?);
        Ok(Self { record: Record { clock: 0, ..record.with_events(Vec::new()) }, game, deals: 0 })
    }

    /// A record's game as it stood when the record was saved.
    pub fn resume(record: &Record) -> Result<Self, Illegal> {
        let mut play = Self::rewound(record)?;
        for (index, event) in record.events.iter().enumerate() {
            play.push(event.clone()).map_err(|reason| Illegal::Event { index, reason })?;
        }
        play.tick(record.clock);
        Ok(play)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// How many deals there have been, which is also the number of the next one.
    pub fn deals(&self) -> u32 {
        self.deals
    }

    /// What the seed deals next. It is not laid on the board.
    pub fn next_deal(&self, resources: &Resources) -> Result<G::Deal, Refusal> {
        self.game.deal(&mut Random::new(self.record.seed, self.deals), resources)
    }

    /// Lays what the seed deals next.
    pub fn deal(&mut self, resources: &Resources, at: Millis) -> Result<(), Refusal> {
        self.take_deal(&self.next_deal(resources)?, at)
    }

    pub fn take_deal(&mut self, deal: &G::Deal, at: Millis) -> Result<(), Refusal> {
        self.push(Event { at, action: Action::Deal(deal.to_string()) })
    }

    pub fn apply(&mut self, step: &G::Move, at: Millis) -> Result<(), Refusal> {
        self.push(Event { at, action: Action::Move(step.to_string()) })
    }

    /// Plays one event and writes it down. Live play and replay both come through here, so that
    /// what was played is exactly what will be replayed.
    pub fn push(&mut self, event: Event) -> Result<(), Refusal> {
        if self.game.is_over() {
            return Err("The game is over.".into());
        }
        if self.record.events.len() >= MAX_EVENTS {
            return Err("This game has more moves than a record can hold.".into());
        }
        if self.record.events.last().is_some_and(|last| event.at < last.at) {
            return Err("The clock runs backwards.".into());
        }
        match &event.action {
            Action::Deal(_) if self.deals >= MAX_DEALS => {
                return Err("This game has had too many deals.".into());
            }
            Action::Deal(text) => {
                self.game.take_deal(&text.parse()?)?;
                self.deals += 1;
            }
            Action::Move(text) => self.game.apply(&text.parse()?, event.at)?,
            Action::Pause(_) | Action::Hint => {}
        }
        self.tick(event.at);
        self.record.events.push(event);
        Ok(())
    }

    /// Notes the time on the clock. It never goes back.
    pub fn tick(&mut self, at: Millis) {
        self.record.clock = self.record.clock.max(at);
    }

    /// Carries on under another id, as the second version of a game that moved on in two places.
    pub fn fork(&mut self, id: Id) {
        self.record.id = id;
        self.record.origin = Origin::Fork;
    }

    /// Why this game is unranked, as far as the record itself shows.
    pub fn unranked(&self) -> Option<Unranked> {
        match self.record.origin {
            Origin::Retry => Some(Unranked::PlayedBefore),
            Origin::Challenge(_) => Some(Unranked::Sent),
            Origin::Fork => Some(Unranked::Forked),
            _ => self.had_help().then_some(Unranked::Assisted),
        }
    }

    /// Whether a hint or an undo was used.
    pub fn had_help(&self) -> bool {
        self.game.assisted() || self.record.events.iter().any(|event| event.action == Action::Hint)
    }
}

/// Why a result enters no public table. It still counts in the player's own statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unranked {
    #[error("A hint or an undo was used.")]
    Assisted,
    #[error("This board had been played before.")]
    PlayedBefore,
    #[error("This board was sent by a friend.")]
    Sent,
    #[error("This game moved on in two places.")]
    Forked,
    #[error("The game was paused for more than a minute.")]
    LongPause,
    #[error("The game was dealt by an earlier release.")]
    OldRules,
    #[error("That day's table has closed.")]
    DayClosed,
}

impl Unranked {
    /// As it is stored, and as replies give it. These never change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Assisted => "assisted",
            Self::PlayedBefore => "played_before",
            Self::Sent => "sent",
            Self::Forked => "forked",
            Self::LongPause => "long_pause",
            Self::OldRules => "old_rules",
            Self::DayClosed => "day_closed",
        }
    }

    pub const ALL: [Self; 7] = [
        Self::Assisted,
        Self::PlayedBefore,
        Self::Sent,
        Self::Forked,
        Self::LongPause,
        Self::OldRules,
        Self::DayClosed,
    ];
}
