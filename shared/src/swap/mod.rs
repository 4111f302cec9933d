//! The swap puzzle: exchange any two pieces until the picture is whole, level after level.

pub(crate) mod coach;
mod notation;
mod order;
mod relaxed;
mod skill;

pub use notation::{Mode, Move, Settings};
pub use order::{Order, Piece, Stop};
pub use relaxed::Relaxed;
pub use skill::{MISTAKE_MILLIS, Skill};

use crate::{
    cause::Cause,
    coach::{Measure, Topic},
    daily,
    game::{self, Game, Level, Millis, Outcome, Progress, Refusal, Resources, Table},
    random::Random,
};

/// For a move that puts a piece in its place, or both pieces.
pub const REWARD: i32 = 5;
/// For any other move.
pub const PENALTY: i32 = -10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The picture is whole and waits for its first shuffle.
    Whole,
    /// The shuffle left no piece in its place, or is not yet the one of a rematch, so play cannot start.
    NothingInPlace,
    /// Play can start, and another shuffle is still free.
    Ready,
    Playing,
    /// The player goes on or stops.
    LevelDone,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    mode: Mode,
    /// How often each level is to be shuffled, where that is not up to the player.
    set_shuffles: Vec<u16>,
    /// How often each level has been, from the first to the current one.
    shuffles: [u16; 5],
    level: usize,
    order: Order,
    phase: Phase,
    score: i32,
    moves: u32,
    /// The run as it stood after its last finished level, or at its end if it finished none.
    result: Option<Outcome>,
    skill: Skill,
    /// As it was when the last level was finished.
    finished: Option<Skill>,
}

impl Swap {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Counted from 0.
    pub fn level(&self) -> usize {
        self.level
    }

    pub fn side(&self) -> u8 {
        self.mode.levels()[self.level]
    }

    pub fn order(&self) -> &Order {
        &self.order
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn score(&self) -> i32 {
        self.score
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Of the current level.
    pub fn skill(&self) -> Skill {
        self.skill
    }

    pub fn can_shuffle(&self) -> bool {
        matches!(self.phase, Phase::Whole | Phase::NothingInPlace)
            || (self.phase == Phase::Ready && !self.is_set())
    }

    /// Whether this level's board is the same for everyone who plays it: the daily one, or a rematch.
    pub fn is_set(&self) -> bool {
        self.level < self.set_shuffles.len()
    }

    /// Whether the piece at a place may be chosen for a swap.
    pub fn can_choose(&self, place: u8) -> Result<(), Refusal> {
        self.why_not_choose(place).map_or(Ok(()), |cause| Err(cause.into()))
    }

    /// `None` if the piece at a place may be chosen.
    pub fn why_not_choose(&self, place: u8) -> Option<Cause> {
        match (self.phase, self.order.stop(place)) {
            (Phase::Whole, _) => Some(Cause::NotShuffled),
            (Phase::NothingInPlace, _) => Some(Cause::NothingInPlace),
            (Phase::LevelDone | Phase::Over, _) => Some(Cause::LevelFinished),
            (_, None) => Some(Cause::NoSuchPiece),
            (_, Some(stop)) => stop.in_place.then_some(Cause::PieceLocked),
        }
    }

    fn swap(&mut self, one: u8, other: u8, at: Millis) -> Result<(), Refusal> {
        self.can_choose(one)?;
        self.can_choose(other)?;
        if one == other {
            return Err("A piece cannot swap with itself.".into());
        }
        let placed = self.order.placed();
        self.order.swap(one, other);
        let is_mistake = self.order.placed() == placed;
        self.score += if is_mistake { PENALTY } else { REWARD };
        self.moves += 1;
        self.skill.swaps += 1;
        self.skill.mistakes += u32::from(is_mistake);
        // The clock stands still between levels, so this one began when the last one ended.
        self.skill.millis = at.saturating_sub(self.result.map_or(0, |result| result.millis));
        let now = Outcome { won: false, score: self.score, moves: self.moves, millis: at, reach: 0 };
        self.phase = if self.order.is_solved() {
            self.result = Some(Outcome { won: true, reach: self.side().into(), ..now });
            self.finished = Some(self.skill);
            if self.level + 1 < self.mode.levels().len() { Phase::LevelDone } else { Phase::Over }
        } else if self.mode == Mode::Survival && self.score <= 0 {
            self.result.get_or_insert(now);
            Phase::Over
        } else {
            Phase::Playing
        };
        Ok(())
    }
}

const fn table(id: &'static str, mode: &'static str, variant: &'static str) -> Table {
    Table { id, mode, variant, order: game::Order::HighestScore, race: false }
}

/// For one level by itself, in Classic or Survival.
const fn by_time(id: &'static str, variant: &'static str) -> Table {
    Table { id, mode: "By time", variant, order: game::Order::Fastest, race: true }
}

impl Game for Swap {
    const NAME: &'static str = "swap";
    const VERSION: u32 = 1;
    const TOPICS: &'static [Topic] = &[Topic::FindPiece];
    const MEASURES: &'static [Measure] = &[Measure::Score, Measure::Accuracy, Measure::PieceTime];
    const PICTURED: bool = true;
    const TABLES: &'static [Table] = &[
        table("classic", "Classic", "All levels"),
        table("classic-4", "Classic", "4×4"),
        table("classic-6", "Classic", "6×6"),
        table("classic-8", "Classic", "8×8"),
        table("classic-10", "Classic", "10×10"),
        table("classic-12", "Classic", "12×12"),
        table("survival", "Survival", "All levels"),
        table("survival-4", "Survival", "4×4"),
        table("survival-6", "Survival", "6×6"),
        table("survival-8", "Survival", "8×8"),
        table("survival-10", "Survival", "10×10"),
        table("survival-12", "Survival", "12×12"),
        by_time("time-4", "4×4"),
        by_time("time-6", "6×6"),
        by_time("time-8", "8×8"),
        by_time("time-10", "10×10"),
        by_time("time-12", "12×12"),
    ];
    const DAILY_TABLE: Table = table(daily::TABLE, "Daily", "");
    const LEVEL_TABLES: &'static [&'static str] = &["time-4", "time-6", "time-8", "time-10", "time-12"];

    type Settings = Settings;
    type Deal = Order;
    type Move = Move;

    fn new(settings: &Settings) -> Self {
        let mode = settings.mode;
        let order = Order::solved(mode.levels()[0].pow(2));
        Self {
            mode,
            set_shuffles: settings.shuffles.clone(),
            shuffles: [0; 5],
            level: 0,
            order,
            phase: Phase::Whole,
            score: mode.starting_score(),
            moves: 0,
            result: None,
            skill: Skill::default(),
            finished: None,
        }
    }

    fn daily(_: &mut Random) -> Settings {
        Settings { mode: Mode::Daily, shuffles: vec![1] }
    }

    fn rematch(&self) -> Settings {
        Settings {
            mode: self.mode,
            shuffles: self.shuffles.into_iter().take_while(|&count| count > 0).collect(),
        }
    }

    fn deal(&self, random: &mut Random, _: &Resources) -> Result<Order, Refusal> {
        Ok(Order::shuffled(self.side().pow(2), random))
    }

    fn take_deal(&mut self, order: &Order) -> Result<(), Refusal> {
        if !self.can_shuffle() {
            return Err("Shuffling now means starting over.".into());
        }
        if order.pieces() != self.order.pieces() || order.is_solved() {
            return Err("That is not a shuffle of this level.".into());
        }
        self.order = order.clone();
        self.skill = Skill { side: self.side(), par: order.fewest_swaps(), ..Skill::default() };
        let shuffles = &mut self.shuffles[self.level];
        *shuffles = shuffles.saturating_add(1);
        let is_due = self.set_shuffles.get(self.level).is_none_or(|set| *shuffles >= *set);
        self.phase = if is_due && order.placed() > 0 { Phase::Ready } else { Phase::NothingInPlace };
        Ok(())
    }

    fn apply(&mut self, step: &Move, at: Millis) -> Result<(), Refusal> {
        match *step {
            Move::Swap(one, other) => return self.swap(one, other, at),
            _ if self.phase != Phase::LevelDone => return Err("Finish the level first.".into()),
            Move::Stop => self.phase = Phase::Over,
            Move::Next => {
                self.level += 1;
                self.order = Order::solved(self.side().pow(2));
                self.phase = Phase::Whole;
                self.skill = Skill::default();
            }
        }
        Ok(())
    }

    fn least_millis(&self, step: &Move) -> Millis {
        if matches!(step, Move::Swap(..)) { 30 } else { 0 }
    }

    fn clock_runs(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Playing)
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn outcome(&self) -> Option<Outcome> {
        self.result
    }

    fn tables(&self) -> Vec<&'static str> {
        let Some(result) = self.result.filter(|result| result.won) else { return Vec::new() };
        if self.mode == Mode::Daily {
            return vec![daily::TABLE];
        }
        let names = [self.mode.to_string(), format!("{}-{}", self.mode, result.reach)];
        Self::TABLES.iter().map(|table| table.id).filter(|id| names.iter().any(|name| name == id)).collect()
    }

    fn last_level(&self) -> Option<Level> {
        let skill = self.finished?;
        let id = format!("time-{}", skill.side);
        let table = Self::TABLES.iter().find(|table| table.id == id && self.mode != Mode::Daily).copied();
        Some(Level { table, outcome: skill.outcome(), stars: skill.stars() })
    }

    fn progress(&self) -> Progress {
        let placed = if self.phase == Phase::Whole { 0 } else { self.order.placed() };
        Progress { gained: placed as i32, setbacks: self.skill.mistakes }
    }

    fn goal(&self) -> Option<i32> {
        Some(self.side().pow(2).into())
    }

    fn usual_settings(_: &mut Random) -> Settings {
        Settings::default()
    }

    fn settings_for_everyone(&self, _: &mut Random) -> Settings {
        Settings { mode: self.mode, shuffles: vec![1] }
    }

    fn closing_move(&self) -> Option<Move> {
        (self.phase == Phase::LevelDone).then_some(Move::Stop)
    }
}
