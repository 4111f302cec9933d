//! Minesweeper's screens.

mod auto_flags;
mod board;
mod coach;
mod custom;
mod dealing;
mod ending;
mod lobby;
mod mode;
mod question_marks;
mod restart;
mod screen;
mod state;
mod tutorial;
mod wording;

pub use coach::COACHING;
use markup::prelude::*;
use shared::{
    game::Outcome,
    mines::{Mines, Preset, Settings},
    pictures::Shape,
    route::Route,
};

use crate::{
    platform::settings::Setting,
    session::{self, AnyPlay, Card, NewGame, Playing, Rules},
    text::{format, t},
    ui::{self, Page, Panel, Switch, icons},
};

const NO_GUESS: Setting = Setting::switch("mines-no-guess", true);
const FLAG_FIRST: Setting = Setting::switch("mines-flag-first", false);
/// The settings of the last game that was started from the game's own page.
const LAST: Setting = Setting::new("mines-last", "");

const FLAG: icons::Icon = "M6 21V4M6 4.5h12l-3 4 3 4H6";

pub static CARD: Card = Card {
    rules: Rules::of::<Mines>(),
    edition: None,
    companion: None,
    title: || t!("mines-title"),
    short_title: || t!("mines-short-title"),
    tagline: || t!("mines-tagline"),
    icon: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM12 2.5V6M12 18v3.5M2.5 12H6M18 12h3.5M5.5 5.5l2 2M16.5 16.5l2 2M18.5 5.5l-2 2M7.5 16.5l-2 2",
    scene: include_str!("scene.svg"),
    guide: || t!("mines-guide-html"),
    daily_lead: || t!("mines-daily-lead"),
    links: &[
        (|| t!("mines-tutorial"), icons::BULB, Route::GamePage("mines", "tutorial")),
        (|| t!("mines-help"), icons::HELP, Route::GamePage("mines", "help")),
    ],
    kept_saves: 10,
    page,
    screen: |session| screen::screen(state::MinesScreenState::new(session)),
    board: |session| board::board(state::MinesScreenState::new(session)),
    counters: |session| vec![screen::mine_counter(Playing::new(session))],
    settings: Some(|| {
        ui::list([no_guess_switch(), flag_first_switch(), question_marks::switch(), auto_flags::switch()])
    }),
    quick_start: || start(last_preset()),
    shared_settings,
    get_ready: |_| {},
    mode: |settings| settings.parse().map(wording::mode).unwrap_or_default(),
    modes: &[
        session::Mode::new(Preset::EASY.id, || t!("mines-easy")),
        session::Mode::new(Preset::MEDIUM.id, || t!("mines-medium")),
        session::Mode::new(Preset::DIFFICULT.id, || t!("mines-difficult")),
        session::Mode::new(Preset::BEGINNER.id, || t!("mines-beginner")),
        session::Mode::new(Preset::INTERMEDIATE.id, || t!("mines-intermediate")),
        session::Mode::new(Preset::EXPERT.id, || t!("mines-expert")),
    ],
    mode_id: |settings| {
        settings
            .parse()
            .ok()
            .and_then(|settings: Settings| settings.preset())
            .map_or("", |preset| preset.id)
            .into()
    },
    is_for: |table, settings, _| {
        settings.parse().is_ok_and(|settings: Settings| settings.table() == Some(table.id))
    },
    variant: |table| {
        if table.id.ends_with("-random") { t!("mines-table-random") } else { t!("mines-table-no-guess") }
    },
    statistics_by_table: true,
    progress,
    figures: &[
        (|| t!("time"), |outcome| format::hundredths(outcome.millis)),
        (|| t!("moves"), |outcome| format::number(outcome.moves)),
    ],
    level_figures: |_| None,
    summary: wording::summary,
    totals,
};

fn page(rest: &str) -> Option<View> {
    Some(match rest {
        "" => ui::list([lobby::lobby(), tutorial::at_first_visit(tutorial::start_easy_game)]),
        "tutorial" => ui::list([lobby::lobby(), tutorial::on_request()]),
        "custom" => custom::page(),
        "help" => view! {
            <Page title=t!("mines-help") back=CARD.path() class="narrow">
                <Panel>{ui::html("prose mines-help", t!("mines-help-html"))}</Panel>
            </Page>
        },
        _ => return None,
    })
}

fn no_guess_switch() -> View {
    view! { <Switch label=t!("mines-no-guess") hint=t!("mines-no-guess-hint") setting=NO_GUESS /> }
}

fn flag_first_switch() -> View {
    view! { <Switch label=t!("mines-flag-first") hint=t!("mines-flag-first-hint") setting=FLAG_FIRST /> }
}

/// Tracked.
fn last_preset() -> Settings {
    let last = LAST.get().parse::<Settings>().ok().and_then(|settings| settings.preset());
    Settings::of(last.unwrap_or(Preset::EASY), NO_GUESS.is_on())
}

/// Each preset without guessing and with it, and the custom board that was played last.
fn shared_settings(_: Shape) -> Vec<String> {
    let presets = [true, false]
        .into_iter()
        .flat_map(|no_guess| Preset::ALL.map(|preset| Settings::of(preset, no_guess)));
    let custom = LAST.get().parse().ok().filter(|last: &Settings| last.preset().is_none());
    presets.chain(custom).map(|settings| settings.to_string()).collect()
}

/// Starts a game, after a warning if its cells would be hard to hit on this screen.
fn start(settings: Settings) {
    let begin = move || {
        LAST.set(&settings.to_string());
        session::start(&CARD, NewGame::fresh(settings.to_string(), None));
    };
    if board::fit::on_this_screen(settings.grid()).side >= board::fit::SMALL {
        return begin();
    }
    let (title, yes) = (t!("mines-small-cells"), t!("mines-play-anyway"));
    ui::confirm(
        ui::Question { title, detail: t!("mines-small-cells-detail").into(), yes, dangerous: false },
        begin,
    );
}

fn percent_cleared(game: &Mines) -> usize {
    100 * game.uncovered() / game.safe_cells()
}

fn progress(play: &dyn AnyPlay) -> String {
    t!("mines-progress", percent = format::percent(percent_cleared(play.of::<Mines>().game())))
}

fn totals(outcomes: &[Outcome], _ranked: &[Outcome]) -> Vec<(&'static str, String)> {
    let (mut wins, mut millis, mut cells) = (0_u64, 0, 0_u64);
    for outcome in outcomes {
        wins += u64::from(outcome.won);
        millis += u64::from(outcome.won) * u64::from(outcome.millis);
        cells += u64::from(outcome.reach);
    }
    let played = outcomes.len() as u64;
    vec![
        (t!("mines-played"), format::number(played)),
        (
            t!("mines-win-rate"),
            format::or_dash(
                (100 * wins + played / 2).checked_div(played).map(|rate| format::percent(rate as usize)),
            ),
        ),
        (
            t!("mines-average-win"),
            format::or_dash(millis.checked_div(wins).map(|mean| format::hundredths(mean as u32))),
        ),
        (t!("mines-uncovered"), format::number(cells)),
    ]
}
