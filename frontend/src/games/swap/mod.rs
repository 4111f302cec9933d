//! The swap puzzle's screens.

mod board;
mod coach;
mod dragging;
mod ending;
mod hand;
mod lobby;
mod relaxed;
mod screen;
mod stars;
mod tools;

pub use coach::COACHING;
use shared::{
    game::{Order, Outcome},
    pictures::{Cut, RELAXED_SIZES, Shape},
    swap::{Mode, Phase, Relaxed, Settings, Skill, Swap},
};

use crate::{
    pictures,
    platform::settings::Setting,
    session::{self, AnyPlay, Card, Figure, NewGame, Playing, Rules},
    store,
    text::{format, t},
};

const MODE: Setting = Setting::new("swap-mode", "classic");
/// The values of [`MODE`].
const MODES: [&str; 3] = ["classic", "survival", "relaxed"];
/// About how many pieces a relaxed game has.
const SIZE: Setting = Setting::new("swap-relaxed-size", "12");

pub static CARD: Card = Card { companion: Some(&RELAXED), ..WITH_POINTS };

static RELAXED: Card = Card {
    rules: Rules::of::<Relaxed>(),
    guide: || t!("swap-relaxed-guide-html"),
    screen: |session| relaxed::screen(Playing::new(session)),
    counters: |_| Vec::new(),
    shared_settings: |shape| RELAXED_SIZES.iter().map(|&size| shape.cut(size).to_string()).collect(),
    mode: |settings| t!("swap-relaxed-mode", pieces = settings.parse::<Cut>().unwrap_or_default().pieces()),
    modes: &[session::Mode::new("relaxed", || t!("swap-relaxed"))],
    mode_id: |_| "relaxed".into(),
    progress: |play| {
        let order = play.of::<Relaxed>().game().order();
        t!("swap-in-place", placed = play.progress().gained, pieces = order.pieces())
    },
    figures: &[
        (|| t!("swap-pieces"), |outcome| format::number(outcome.reach)),
        (|| t!("moves"), |outcome| format::number(outcome.moves)),
    ],
    summary: |outcome| t!("swap-relaxed-summary", pieces = outcome.reach, moves = outcome.moves),
    totals: |outcomes, _| {
        let pieces = || outcomes.iter().map(|outcome| outcome.reach);
        vec![
            (t!("swap-finished"), format::number(outcomes.len())),
            (t!("swap-pieces"), format::number(pieces().sum::<u32>())),
            (t!("swap-largest"), format::or_dash(pieces().max().map(format::number))),
        ]
    },
    ..WITH_POINTS
};

/// The columns of a level's table by time.
const LEVEL_FIGURES: &[Figure] = &[
    (|| t!("time"), |outcome| format::hundredths(outcome.millis)),
    (|| t!("swap-mistakes"), |outcome| format::number(Skill::mistakes_in(outcome))),
];

const WITH_POINTS: Card = Card {
    rules: Rules::of::<Swap>(),
    edition: None,
    companion: None,
    title: || t!("swap-title"),
    short_title: || t!("swap-short-title"),
    tagline: || if store::pictures::are_welcome() { t!("swap-tagline") } else { t!("swap-tagline-gallery") },
    icon: "M4 4h7v7H4zM13 13h7v7h-7zM15 5h2a2 2 0 0 1 2 2v2.5M9 19H7a2 2 0 0 1-2-2v-2.5",
    scene: include_str!("scene.svg"),
    guide: || t!("swap-guide-html"),
    daily_lead: || t!("swap-daily-lead"),
    links: &[],
    kept_saves: 20,
    page: |rest| rest.is_empty().then(lobby::Lobby),
    screen: |session| screen::screen(Playing::new(session)),
    board: |session| board::board(hand::Hand::new(session)),
    counters: |session| screen::counters(Playing::new(session)),
    settings: None,
    quick_start: || start(pictures::any()),
    shared_settings: |_| vec![Mode::Classic.to_string(), Mode::Survival.to_string()],
    get_ready: |_| {},
    mode: |settings| {
        (CARD.modes[settings.parse::<Settings>().unwrap_or_default().mode as usize].label)().into()
    },
    modes: &[
        session::Mode::new("classic", || t!("swap-classic")),
        session::Mode::new("survival", || t!("swap-survival")),
        session::Mode::new("daily", || t!("mode-daily")),
        session::Mode::of_tables("time", || t!("swap-by-time")),
    ],
    mode_id: |settings| settings.parse::<Settings>().unwrap_or_default().mode.to_string(),
    // `classic` is for every run, and `classic-6` for those whose last finished level was 6×6.
    is_for: |table, _, reach| table.id.split_once('-').is_none_or(|(_, side)| side == reach.to_string()),
    variant: |table| if table.id.contains('-') { table.variant } else { t!("swap-all-levels") },
    statistics_by_table: false,
    progress,
    figures: &[
        (|| t!("moves"), |outcome| format::number(outcome.moves)),
        (|| t!("score"), |outcome| format::number(outcome.score)),
        (|| t!("swap-level"), |outcome| grid(outcome.reach)),
        (|| t!("time"), |outcome| format::clock(outcome.millis)),
    ],
    level_figures: |table| (table.order == Order::Fastest).then_some(LEVEL_FIGURES),
    summary: |outcome| t!("swap-summary", points = outcome.score, moves = outcome.moves),
    totals,
};

/// Tracked.
fn is_relaxed() -> bool {
    MODE.get() == "relaxed"
}

/// The mode that the player chose last, unless that is the relaxed one. Tracked.
fn chosen_mode() -> Mode {
    MODE.get().parse().unwrap_or_default()
}

/// Tracked.
fn chosen_size() -> u32 {
    SIZE.get().parse().unwrap_or(RELAXED_SIZES[0])
}

/// How a new game would first cut a picture. Tracked.
fn chosen_cut(shape: Shape) -> Cut {
    if is_relaxed() { shape.cut(chosen_size()) } else { Cut::square(chosen_mode().levels()[0]) }
}

fn start(picture: Option<String>) {
    if is_relaxed() {
        let shape = picture.as_deref().and_then(pictures::find).map(|picture| picture.shape);
        session::start(&RELAXED, NewGame::fresh(chosen_cut(shape.unwrap_or_default()).to_string(), picture));
    } else {
        session::start(&CARD, NewGame::fresh(chosen_mode().to_string(), picture));
    }
}

/// `4×4`.
fn grid(side: u32) -> String {
    format::or_dash((side > 0).then(|| format!("{side}×{side}")))
}

fn progress(play: &dyn AnyPlay) -> String {
    let game = play.of::<Swap>().game();
    let (size, order) = (grid(game.side().into()), game.order());
    match game.phase() {
        Phase::Whole => size,
        Phase::LevelDone => t!("swap-level-finished", size = size),
        _ => t!("swap-progress", size = size, placed = order.placed(), pieces = order.pieces()),
    }
}

fn totals(outcomes: &[Outcome], ranked: &[Outcome]) -> Vec<(&'static str, String)> {
    let average =
        outcomes.iter().map(|outcome| outcome.score).sum::<i32>().checked_div(outcomes.len() as i32);
    vec![
        (t!("swap-runs"), format::number(outcomes.len())),
        (
            t!("swap-best-score"),
            format::or_dash(ranked.iter().map(|outcome| outcome.score).max().map(format::number)),
        ),
        (t!("swap-average-score"), format::or_dash(average.map(format::number))),
        (t!("swap-best-level"), grid(ranked.iter().map(|outcome| outcome.reach).max().unwrap_or(0))),
    ]
}
