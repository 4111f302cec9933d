//! What the rest of the app needs to know about a game.

use std::ops::Deref;

use markup::View;
use shared::{
    api::PersonalResult,
    daily,
    game::{self, Game, Outcome, Table},
    games::Listing,
    pictures::Shape,
    play::Illegal,
    random::Seed,
    record::{Id, Origin, Record},
    route::Route,
};

use super::{AnyPlay, Edition, Session, resume};
use crate::{
    store::{self, Summary},
    text::{format, t},
    ui::icons::Icon,
};

/// A message that is looked up when it is shown, since a [`Card`] is made before the language is known.
pub type Label = fn() -> &'static str;

/// A number of an outcome, with its label.
pub type Figure = (Label, fn(&Outcome) -> String);

/// Labelled totals for the statistics page: over all outcomes, and bests over those that [`Card::may_be_best`].
pub type Totals = fn(&[Outcome], &[Outcome]) -> Vec<(&'static str, String)>;

/// A way to play a game. The id of each of its tables has the mode's id as one part, between dashes.
#[derive(Clone, Copy)]
pub struct Mode {
    pub id: &'static str,
    pub label: Label,
    /// False where it only gathers tables, which games of the other modes enter.
    pub is_played: bool,
}

impl Mode {
    pub const fn new(id: &'static str, label: Label) -> Self {
        Self { id, label, is_played: true }
    }

    pub const fn of_tables(id: &'static str, label: Label) -> Self {
        Self { id, label, is_played: false }
    }
}

pub struct Card {
    pub rules: Rules,
    /// For a game that is played in several languages.
    pub edition: Option<Edition>,
    /// A mode of the game that has rules of its own, and no tables.
    pub companion: Option<&'static Card>,
    pub title: Label,
    /// One word, for tabs.
    pub short_title: Label,
    pub tagline: Label,
    pub icon: Icon,
    /// A small drawing of the game, as SVG.
    pub scene: &'static str,
    /// How to play and the keys, as HTML.
    pub guide: Label,
    /// What its daily board is, in a sentence or two.
    pub daily_lead: Label,
    /// The game's own pages in the drawer: label, icon and address.
    pub links: &'static [(Label, Icon, Route)],
    /// Beyond so many unfinished games, the oldest boards without a move go.
    pub kept_saves: usize,

    /// One of the game's own pages, by its name in the [`Route`]. The first page's is empty.
    pub page: fn(&str) -> Option<View>,
    /// The screen of a game in play, at `/{game}/play/{id}`.
    pub screen: fn(Session) -> View,
    /// The board alone, for the replay viewer. Its session takes no moves.
    pub board: fn(Session) -> View,
    /// The [`super::readout`]s that the replay viewer shows beside the time.
    pub counters: fn(Session) -> Vec<View>,
    /// The game's rows on the settings page.
    pub settings: Option<fn() -> View>,
    /// Starts a game with good defaults.
    pub quick_start: fn(),

    /// The settings that a room or a gift offers, for a picture of some shape.
    pub shared_settings: fn(Shape) -> Vec<String>,
    /// Fetches what its boards need, ahead of a race or a drill.
    pub get_ready: fn(&Card),
    /// What players call the mode of some settings: "Expert".
    pub mode: fn(&str) -> String,
    /// Those that are played have a tab on the statistics page.
    pub modes: &'static [Mode],
    /// The id of the mode of some settings.
    pub mode_id: fn(&str) -> String,
    /// Whether one of a mode's tables is for games with these settings and this [`Outcome::reach`].
    pub is_for: fn(&Table, &str, u32) -> bool,
    /// What sets a table apart from the other tables of its mode: "No-guess". Empty if there are none.
    pub variant: fn(&Table) -> &'static str,
    /// Whether a mode's tables are for boards too unlike to share their statistics.
    pub statistics_by_table: bool,
    /// How far an unfinished game has come: "7 of 16 in place".
    pub progress: fn(&dyn AnyPlay) -> String,
    /// The columns of its tables, and the numbers of its result panel.
    pub figures: &'static [Figure],
    /// The columns of a table that single levels enter, and `None` for any other table.
    pub level_figures: fn(&Table) -> Option<&'static [Figure]>,
    /// An outcome in a few words that spoil nothing: "55 points in 11 moves".
    pub summary: fn(&Outcome) -> String,
    pub totals: Totals,
}

impl Card {
    /// The address of the game's first page, which its editions share.
    pub fn path(&self) -> String {
        Route::Game(self.rules.game()).into()
    }

    /// The address of the page from which its daily board is started.
    pub fn daily_path(&self) -> String {
        Route::Daily(Some(self.rules.game())).into()
    }

    /// Whether its clock is shown. A game without tables is not played against one.
    pub fn is_timed(&self) -> bool {
        self.rules.is_competitive()
    }

    /// The address of a game's screen.
    pub fn play_path(&self, id: &Id) -> String {
        Route::Play(self.rules.name, id.clone()).into()
    }

    /// The place in `modes` of the mode of some settings.
    pub fn mode_of_settings(&self, settings: &str) -> Option<usize> {
        let id = (self.mode_id)(settings);
        self.modes.iter().position(|mode| mode.id == id)
    }

    /// The place in `modes` of a table's mode. A daily table that has none comes after them all.
    pub fn mode_of_table(&self, table: &Table) -> usize {
        let is_its = |mode: &Mode| table.id.split('-').any(|part| part == mode.id);
        self.modes.iter().position(is_its).unwrap_or(self.modes.len())
    }

    pub fn mode_name(&self, table: &Table) -> &'static str {
        self.modes.get(self.mode_of_table(table)).map_or(t!("mode-daily"), |mode| (mode.label)())
    }

    pub fn table_name(&self, table: &Table) -> String {
        let variant = if table.id == daily::TABLE { "" } else { (self.variant)(table) };
        format::details(&[self.mode_name(table), variant])
    }

    /// How far a saved game has come. It is worked out when it is shown, in the language of the moment.
    pub fn progress_of(&self, id: &Id) -> String {
        let play = store::record(id).and_then(|record| (self.rules.resume)(&record).ok());
        play.map(|play| (self.progress)(&*play)).unwrap_or_default()
    }

    /// By the mode's place in `modes`.
    pub fn tables_of_mode(&self, mode: usize) -> Vec<Table> {
        self.rules.tables.iter().filter(|table| self.mode_of_table(table) == mode).copied().collect()
    }

    /// The tables for a game that has come so far. Practice and custom boards have none.
    pub fn tables_of(&self, settings: &str, reach: u32) -> Vec<Table> {
        let mut tables =
            self.mode_of_settings(settings).map(|mode| self.tables_of_mode(mode)).unwrap_or_default();
        tables.retain(|table| (self.is_for)(table, settings, reach));
        tables
    }

    /// Those of the game's lasting tables that a result was ranked for. A daily board is on its day's alone.
    pub fn tables_entered(&self, result: &PersonalResult) -> Vec<Table> {
        if !result.ranked || matches!(result.origin, Origin::Daily(_)) {
            return Vec::new();
        }
        self.tables_of(&result.settings, result.outcome.reach)
    }

    /// Whether a result is ranked, or will be once it is sent, as far as its record shows. Tracked.
    pub fn is_ranked(&self, result: &PersonalResult) -> bool {
        let is_fair =
            |record: Record| (self.rules.resume)(&record).is_ok_and(|play| play.unranked().is_none());
        result.ranked
            || (store::waiting().iter().any(|game| *game.id() == result.id)
                && store::record(&result.id).is_some_and(is_fair))
    }

    /// A best comes from a ranked game, or from any in a mode without tables, such as practice. Tracked.
    pub fn may_be_best(&self, result: &PersonalResult) -> bool {
        self.is_ranked(result) || self.tables_of(&result.settings, result.outcome.reach).is_empty()
    }

    pub fn figures_of(&self, outcome: &Outcome) -> Vec<(&'static str, String)> {
        self.figures.iter().map(|(label, value)| (label(), value(outcome))).collect()
    }

    /// Says so if the result is not on the day's table, as after a hint.
    pub fn daily_summary(&self, outcome: &Outcome, ranked: bool) -> String {
        let summary = (self.summary)(outcome);
        if ranked || !outcome.won { summary } else { t!("result-unranked", result = summary) }
    }

    /// What is stored beside a game's record, so that a list need not replay it.
    pub fn summary_of(&self, play: &dyn AnyPlay) -> Summary {
        Summary { over: play.is_over(), outcome: play.outcome() }
    }

    /// Lower for the better of two outcomes: a win first, then as the game's daily table has it.
    pub fn standing(&self, outcome: &Outcome) -> (bool, i64, u32) {
        let key =
            if outcome.won { self.rules.daily_table.order.key(outcome) } else { -i64::from(outcome.reach) };
        (!outcome.won, key, outcome.millis)
    }
}

/// A [`Game`] as a value, so that the frame is compiled once for all games.
pub struct Rules {
    listing: Listing,
    pub version: u32,
    /// Whether its boards are cut from a picture.
    pub pictured: bool,
    daily: fn(&str, u32) -> (Seed, String),
    pub resume: fn(&Record) -> Result<Box<dyn AnyPlay>, Illegal>,
}

impl Rules {
    pub const fn of<G: Game>() -> Self {
        Self::of_edition::<G>(G::EDITIONS[0])
    }

    pub const fn of_edition<G: Game>(edition: game::Edition) -> Self {
        Self {
            listing: Listing::of_edition::<G>(edition),
            version: edition.version,
            pictured: G::PICTURED,
            daily: daily::board_of_edition::<G>,
            resume: resume::<G>,
        }
    }

    /// The seed and the settings of a day's board.
    pub fn daily(&self, day: u32) -> (Seed, String) {
        (self.daily)(self.name, day)
    }
}

impl Deref for Rules {
    type Target = Listing;

    fn deref(&self) -> &Listing {
        &self.listing
    }
}
