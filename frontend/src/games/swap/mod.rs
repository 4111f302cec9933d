//! The swap puzzle's screens.

mod board;
mod dragging;
mod ending;
mod lobby;
mod screen;
mod text;

use leptos::prelude::*;
use shared::{
    game::Outcome,
    swap::{Mode, Phase, Settings, Swap},
};

use crate::{
    pictures::{self, Face},
    platform::settings::Setting,
    session::{self, AnyPlay, Card, NewGame, Playing, Rules},
    text::format,
};

const MODE: Setting = Setting::new("swap-mode", "classic");

pub static CARD: Card = Card {
    rules: Rules::of::<Swap>(),
    title: text::TITLE,
    short_title: text::SHORT_TITLE,
    tagline: text::TAGLINE,
    icon: "M4 4h7v7H4zM13 13h7v7h-7zM15 5h2a2 2 0 0 1 2 2v2.5M9 19H7a2 2 0 0 1-2-2v-2.5",
    scene: include_str!("scene.svg"),
    guide: include_str!("guide.html"),
    links: &[],
    pictured: true,
    kept_saves: 20,
    page: |rest| rest.is_empty().then(|| lobby::Lobby().into_any()),
    screen: |session| screen::screen(Playing::new(session)),
    board: |session| board::board(board::Hand::new(Playing::new(session), Face::new(session.picture()))),
    counters: |session| screen::counters(Playing::new(session)),
    settings: None,
    quick_start: || start(pictures::any()),
    mode: |settings| text::MODES[settings.parse::<Settings>().unwrap_or_default().mode as usize].into(),
    modes: &[
        session::Mode::new("classic", text::MODES[0]),
        session::Mode::new("survival", text::MODES[1]),
        session::Mode::new("daily", text::MODES[2]),
    ],
    mode_id: |settings| settings.parse::<Settings>().unwrap_or_default().mode.to_string(),
    // `classic` is for every run, and `classic-6` for those whose last finished level was 6×6.
    is_for: |table, _, reach| table.id.split_once('-').is_none_or(|(_, side)| side == reach.to_string()),
    statistics_by_table: false,
    progress,
    figures: &[
        (text::MOVES, |outcome| outcome.moves.to_string()),
        (text::SCORE, |outcome| format::signed(outcome.score)),
        (text::LEVEL, |outcome| text::grid(outcome.reach)),
        (text::TIME, |outcome| format::clock(outcome.millis)),
    ],
    summary: |outcome| text::summary(outcome.score, outcome.moves),
    totals,
};

/// The mode that the player chose last. Tracked.
fn chosen_mode() -> Mode {
    MODE.get().parse().unwrap_or_default()
}

fn start(picture: Option<String>) {
    session::start(&CARD, NewGame::fresh(chosen_mode().to_string(), picture));
}

fn progress(play: &dyn AnyPlay) -> String {
    let game = play.of::<Swap>().game();
    let (grid, order) = (text::grid(game.side().into()), game.order());
    match game.phase() {
        Phase::Whole => grid,
        Phase::LevelDone => text::level_done(&grid),
        _ => format!("{grid}, {}", text::progress(order.placed(), order.pieces())),
    }
}

fn totals(outcomes: &[Outcome], ranked: &[Outcome]) -> Vec<(&'static str, String)> {
    let average =
        outcomes.iter().map(|outcome| outcome.score).sum::<i32>().checked_div(outcomes.len() as i32);
    vec![
        (text::RUNS, outcomes.len().to_string()),
        (
            text::BEST_SCORE,
            format::or_dash(ranked.iter().map(|outcome| outcome.score).max().map(format::signed)),
        ),
        (text::AVERAGE_SCORE, format::or_dash(average.map(format::signed))),
        (text::BEST_LEVEL, text::grid(ranked.iter().map(|outcome| outcome.reach).max().unwrap_or(0))),
    ]
}
