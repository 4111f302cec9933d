//! The swap puzzle's screens.

mod board;
mod dragging;
mod ending;
mod lobby;
mod screen;

use leptos::prelude::*;
use shared::{
    game::Outcome,
    swap::{Mode, Phase, Settings, Swap},
};

use crate::{
    pictures::{self, Face},
    platform::settings::Setting,
    session::{self, AnyPlay, Card, NewGame, Playing, Rules},
    text::{format, t},
};

const MODE: Setting = Setting::new("swap-mode", "classic");

pub static CARD: Card = Card {
    rules: Rules::of::<Swap>(),
    edition: None,
    title: || t!("swap-title"),
    short_title: || t!("swap-short-title"),
    tagline: || t!("swap-tagline"),
    icon: "M4 4h7v7H4zM13 13h7v7h-7zM15 5h2a2 2 0 0 1 2 2v2.5M9 19H7a2 2 0 0 1-2-2v-2.5",
    scene: include_str!("scene.svg"),
    guide: || t!("swap-guide-html"),
    links: &[],
    pictured: true,
    kept_saves: 20,
    page: |rest| rest.is_empty().then(|| lobby::Lobby().into_any()),
    screen: |session| screen::screen(Playing::new(session)),
    board: |session| board::board(board::Hand::new(Playing::new(session), Face::new(session.picture()))),
    counters: |session| screen::counters(Playing::new(session)),
    settings: None,
    quick_start: || start(pictures::any()),
    mode: |settings| {
        (CARD.modes[settings.parse::<Settings>().unwrap_or_default().mode as usize].label)().into()
    },
    modes: &[
        session::Mode::new("classic", || t!("swap-classic")),
        session::Mode::new("survival", || t!("swap-survival")),
        session::Mode::new("daily", || t!("mode-daily")),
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
    summary: |outcome| t!("swap-summary", points = outcome.score, moves = outcome.moves),
    totals,
};

/// The mode that the player chose last. Tracked.
fn chosen_mode() -> Mode {
    MODE.get().parse().unwrap_or_default()
}

fn start(picture: Option<String>) {
    session::start(&CARD, NewGame::fresh(chosen_mode().to_string(), picture));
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
