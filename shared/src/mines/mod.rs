//! Minesweeper: uncover every cell that is not a mine, by the numbers that count the mines around them.

mod board;
pub(crate) mod coach;
pub mod deal;
pub mod explanation;
mod grid;
pub mod hint;
mod layout;
mod notation;
pub mod odds;
mod position;
pub mod question;
mod settings;

pub use board::{Face, Mines, Phase};
pub use grid::{Cell, Grid};
pub use layout::{Layout, Rating};
pub use notation::{Deal, Move};
pub use position::Position;
pub use settings::{Difficulty, MAX_SIDE, Preset, Settings};

use crate::{
    cause::Cause,
    coach::{Measure, Topic},
    daily,
    game::{Game, Millis, Order, Outcome, Progress, Refusal, Resources, Table},
    random::Random,
};

const fn table(id: &'static str, mode: &'static str, variant: &'static str) -> Table {
    Table { id, mode, variant, order: Order::Fastest, race: true }
}

impl Game for Mines {
    const NAME: &'static str = "mines";
    const VERSION: u32 = 1;
    const PAGES: &'static [&'static str] = &["tutorial", "custom", "help"];
    const TOPICS: &'static [Topic] = &[
        Topic::OneNumber,
        Topic::OneOne,
        Topic::OneTwo,
        Topic::OneTwoOne,
        Topic::OneTwoTwoOne,
        Topic::Reduced,
        Topic::MineCount,
        Topic::SeveralNumbers,
    ];
    const MEASURES: &'static [Measure] =
        &[Measure::Time, Measure::BbbvRate, Measure::Efficiency, Measure::Wins];
    const TABLES: &'static [Table] = &[
        table("easy", "Easy", "No-guess"),
        table("easy-random", "Easy", "Random"),
        table("medium", "Medium", "No-guess"),
        table("medium-random", "Medium", "Random"),
        table("difficult", "Difficult", "No-guess"),
        table("difficult-random", "Difficult", "Random"),
        table("beginner", "Beginner", "No-guess"),
        table("beginner-random", "Beginner", "Random"),
        table("intermediate", "Intermediate", "No-guess"),
        table("intermediate-random", "Intermediate", "Random"),
        table("expert", "Expert", "No-guess"),
        table("expert-random", "Expert", "Random"),
    ];
    const DAILY_TABLE: Table = table(daily::TABLE, "Daily", "");

    type Settings = Settings;
    type Deal = Deal;
    type Move = Move;

    fn new(&settings: &Settings) -> Self {
        Self::covered(settings)
    }

    fn daily(random: &mut Random) -> Settings {
        Settings::of(Preset::MEDIUM, true).with_random_start(random)
    }

    fn rematch(&self) -> Settings {
        self.settings.starting_at(self.start).unwrap_or(self.settings)
    }

    fn deal(&self, random: &mut Random, _: &Resources) -> Result<Deal, Refusal> {
        let request = deal::Request {
            grid: self.settings.grid(),
            mines: self.settings.mines(),
            start: self.awaited_start()?,
            least_bbbv: self.settings.preset().map_or(0, |preset| preset.least_bbbv),
        };
        let layout = if self.settings.no_guess() { request.no_guess(random) } else { request.random(random) };
        Ok(Deal::of(&layout?))
    }

    fn take_deal(&mut self, deal: &Deal) -> Result<(), Refusal> {
        let start = self.awaited_start()?;
        let fits = |layout: &Layout| layout.mines() == self.settings.mines() && !layout.is_mine(start);
        let layout =
            deal.on(self.settings.grid()).filter(fits).ok_or("That is not a deal for this board.")?;
        self.lay(layout, start);
        Ok(())
    }

    fn apply(&mut self, step: &Move, at: Millis) -> Result<(), Refusal> {
        self.make(*step)?;
        self.moves += u32::from(*step != Move::Finish);
        self.last = Some((*step, at));
        Ok(())
    }

    /// Chords cost least, since a sweep with both buttons makes them in a burst.
    fn least_millis(&self, step: &Move) -> Millis {
        match step {
            Move::Reveal(_) | Move::Flag(_) => 15,
            Move::Chord(_) => 5,
            Move::Finish => 0,
        }
    }

    fn clock_runs(&self) -> bool {
        self.phase == Phase::Playing
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    fn outcome(&self) -> Option<Outcome> {
        let (_, millis) = self.last.filter(|_| self.is_over())?;
        let won = self.phase == Phase::Won;
        Some(Outcome { won, score: 0, moves: self.moves, millis, reach: self.uncovered() as u32 })
    }

    fn tables(&self) -> Vec<&'static str> {
        self.settings.table().filter(|_| self.phase == Phase::Won).into_iter().collect()
    }

    fn progress(&self) -> Progress {
        Progress { gained: self.uncovered() as i32, setbacks: (self.phase == Phase::Lost).into() }
    }

    fn goal(&self) -> Option<i32> {
        Some(self.safe_cells() as i32)
    }

    fn settings_for_everyone(&self, random: &mut Random) -> Settings {
        self.settings.with_random_start(random)
    }

    fn opening_move(&self) -> Option<Move> {
        self.start.filter(|_| self.phase == Phase::Fresh).map(Move::Reveal)
    }
}

impl Settings {
    /// Away from the edges if the board allows, since the first opening is larger there.
    fn with_random_start(self, random: &mut Random) -> Self {
        let grid = self.grid();
        let mut inside = |side: usize| {
            let margin = 2.min((side - 1) / 2);
            margin + random.below((side - 2 * margin) as u32) as usize
        };
        let start = grid.cell(inside(grid.rows), inside(grid.columns));
        self.starting_at(Some(start)).unwrap_or(self)
    }

    /// The id of the table that a win enters. Custom boards have none.
    pub fn table(&self) -> Option<&'static str> {
        let (preset, suffix) = (self.preset()?, if self.no_guess() { "" } else { "-random" });
        Mines::TABLES.iter().map(|table| table.id).find(|id| id.strip_prefix(preset.id) == Some(suffix))
    }
}

impl Mines {
    /// `None` if the move can be made.
    pub fn why_not(&self, step: Move) -> Option<Cause> {
        self.clone().make(step).err()
    }

    fn make(&mut self, step: Move) -> Result<(), Cause> {
        match step {
            _ if self.is_over() => Err(Cause::GameOver),
            Move::Reveal(cell) => self.reveal(cell),
            Move::Flag(cell) => self.flag(cell),
            Move::Chord(cell) => self.chord(cell),
            Move::Finish => self.finish(),
        }
    }

    fn awaited_start(&self) -> Result<Cell, Refusal> {
        let start = self.start.filter(|_| self.phase == Phase::Dealing);
        start.ok_or_else(|| "Mines are laid once, at the first reveal.".into())
    }
}
