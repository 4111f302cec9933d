//! The sliding puzzle's screens.

mod board;
mod coach;
mod countdown;
mod hand;
mod help;
mod lobby;
mod options;
mod pointer;
mod screen;
mod solving;
mod win;
mod wording;

pub use coach::COACHING;
use shared::{
    game::Outcome,
    route::Route,
    slide::{Size, Slide},
};

use crate::{
    pictures,
    platform::settings::Setting,
    session::{self, Card, NewGame, Playing, Rules},
    text::{format, t},
    ui::{self, icons},
};

const SIZE: Setting = Setting::new("slide-size", "4");
const NUMBERS: Setting = Setting::switch("slide-numbers", false);
const SPEED_PAGE: Route = Route::GamePage("slide", "speed");

pub static CARD: Card = Card {
    rules: Rules::of::<Slide>(),
    edition: None,
    companion: None,
    title: || t!("slide-title"),
    short_title: || t!("slide-short-title"),
    tagline: || t!("slide-tagline"),
    icon: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM14 16.5h6M17.5 14l2.5 2.5-2.5 2.5",
    scene: include_str!("scene.svg"),
    guide: || t!("slide-guide-html"),
    daily_lead: || t!("slide-daily-lead"),
    links: &[(|| t!("slide-speed"), icons::CLOCK, SPEED_PAGE)],
    kept_saves: 20,
    page: |rest| Some(if rest.is_empty() { lobby::lobby() } else { ui::later(coach::speed) }),
    screen: |session| screen::screen(Playing::new(session)),
    board: |session| board::board(hand::Hand::new(Playing::new(session))),
    counters: |session| vec![screen::moves(Playing::new(session))],
    settings: Some(options::numbers_switch),
    quick_start: || start(pictures::any()),
    shared_settings: |_| Size::ALL.iter().map(Size::to_string).collect(),
    get_ready: |_| {},
    mode: |settings| size_name(settings.parse().unwrap_or_default()).into(),
    modes: &[
        session::Mode::new("3", || t!("slide-easy")),
        session::Mode::new("4", || t!("slide-medium")),
        session::Mode::new("5", || t!("slide-hard")),
        session::Mode::new("6", || "6×6"),
        session::Mode::new("7", || "7×7"),
        session::Mode::new("8", || "8×8"),
    ],
    mode_id: |settings| settings.parse::<Size>().unwrap_or_default().to_string(),
    is_for: |_, _, _| true,
    variant: |table| if table.race { t!("slide-fastest") } else { t!("slide-fewest-moves") },
    statistics_by_table: false,
    progress: |play| {
        let game = play.of::<Slide>().game();
        let (placed, tiles) = (game.board().placed(), game.board().tiles().len() - 1);
        t!("slide-progress", moves = game.moves(), placed = placed, tiles = tiles)
    },
    figures: &[
        (|| t!("moves"), |outcome| format::number(outcome.moves)),
        (|| t!("time"), |outcome| format::hundredths(outcome.millis)),
    ],
    level_figures: |_| None,
    summary: |outcome| t!("slide-summary", moves = outcome.moves, time = format::clock(outcome.millis)),
    totals,
};

fn size_name(size: Size) -> &'static str {
    (CARD.modes[size.side() - Size::ALL[0].side()].label)()
}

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
    let count = |moves: Option<u32>| format::or_dash(moves.map(format::number));
    let clock = |millis: Option<u32>| format::or_dash(millis.map(format::clock));
    vec![
        (t!("slide-solved"), format::number(outcomes.len())),
        (t!("slide-fewest-moves"), count(best(|outcome| outcome.moves))),
        (t!("slide-average-moves"), count(average(|outcome| outcome.moves))),
        (t!("slide-best-time"), clock(best(|outcome| outcome.millis))),
        (t!("slide-average-time"), clock(average(|outcome| outcome.millis))),
    ]
}
