//! The sliding puzzle's screens.

mod board;
mod countdown;
mod hand;
mod help;
mod lobby;
mod options;
mod pointer;
mod screen;
mod solving;
mod text;
mod win;

use shared::{
    game::Outcome,
    slide::{Size, Slide},
};

use crate::{
    pictures,
    platform::settings::Setting,
    session::{self, Card, NewGame, Playing, Rules},
    text::format,
};

const SIZE: Setting = Setting::new("slide-size", "4");
const NUMBERS: Setting = Setting::switch("slide-numbers", false);

pub static CARD: Card = Card {
    rules: Rules::of::<Slide>(),
    title: text::TITLE,
    short_title: text::SHORT_TITLE,
    tagline: text::TAGLINE,
    icon: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM14 16.5h6M17.5 14l2.5 2.5-2.5 2.5",
    scene: include_str!("scene.svg"),
    guide: include_str!("guide.html"),
    links: &[],
    pictured: true,
    kept_saves: 20,
    page: |rest| rest.is_empty().then(lobby::lobby),
    screen: |session| screen::screen(Playing::new(session)),
    board: |session| board::board(hand::Hand::new(Playing::new(session))),
    counters: |session| vec![screen::moves(Playing::new(session))],
    settings: Some(options::numbers_switch),
    quick_start: || start(pictures::any()),
    mode: |settings| text::size(settings.parse().unwrap_or_default()).into(),
    modes: &[
        session::Mode::new("3", text::SIZES[0]),
        session::Mode::new("4", text::SIZES[1]),
        session::Mode::new("5", text::SIZES[2]),
        session::Mode::new("6", text::SIZES[3]),
        session::Mode::new("7", text::SIZES[4]),
        session::Mode::new("8", text::SIZES[5]),
    ],
    mode_id: |settings| settings.parse::<Size>().unwrap_or_default().to_string(),
    is_for: |_, _, _| true,
    statistics_by_table: false,
    progress: |play| {
        let game = play.of::<Slide>().game();
        format!("{}, {}", format::count(game.moves(), text::MOVE), text::progress(game.board()))
    },
    figures: &[
        (text::MOVES, |outcome| outcome.moves.to_string()),
        (text::TIME, |outcome| format::hundredths(outcome.millis)),
    ],
    summary: |outcome| text::summary(outcome.moves, &format::clock(outcome.millis)),
    totals,
};

/// The size that the player chose last. Tracked.
fn chosen_size() -> Size {
    SIZE.get().parse().unwrap_or_default()
}

fn start(picture: Option<String>) {
    session::start(&CARD, NewGame::fresh(chosen_size().to_string(), picture));
}

fn totals(outcomes: &[Outcome], ranked: &[Outcome]) -> Vec<(&'static str, String)> {
    let best = |of: fn(&Outcome) -> u32| ranked.iter().map(of).min();
    let average = |of: fn(&Outcome) -> u32| {
        let sum: u64 = outcomes.iter().map(|outcome| u64::from(of(outcome))).sum();
        sum.checked_div(outcomes.len() as u64).map(|average| average as u32)
    };
    let count = |moves: Option<u32>| format::or_dash(moves.map(|moves| moves.to_string()));
    let clock = |millis: Option<u32>| format::or_dash(millis.map(format::clock));
    vec![
        (text::SOLVED, outcomes.len().to_string()),
        (text::FEWEST_MOVES, count(best(|outcome| outcome.moves))),
        (text::AVERAGE_MOVES, count(average(|outcome| outcome.moves))),
        (text::BEST_TIME, clock(best(|outcome| outcome.millis))),
        (text::AVERAGE_TIME, clock(average(|outcome| outcome.millis))),
    ]
}
