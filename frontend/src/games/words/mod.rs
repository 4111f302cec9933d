//! The word game's screens.

mod board;
mod definition;
mod dictionary;
mod hand;
mod home;
mod music;
mod pointer;
mod review;
mod scores;
mod screen;
mod splash;
mod text;

use leptos::prelude::*;
use shared::{
    game::Outcome,
    route::Route,
    words::{Mode, Settings, Words},
};

use crate::{
    platform::settings::Setting,
    session::{self, Card, NewGame, Playing, Rules},
    text::format,
    ui::{Switch, icons},
};

const MODES: [Mode; 2] = [Mode::Classic, Mode::Path];
const MODE: Setting = Setting::new("words-mode", "classic");
const PRACTICE: Setting = Setting::switch("words-practice", false);
const SCORES_PAGE: Route = Route::GamePage("words", "scores");

pub static CARD: Card = Card {
    rules: Rules::of::<Words>(),
    title: text::TITLE,
    short_title: text::SHORT_TITLE,
    tagline: text::TAGLINE,
    icon: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 16 12 7.5l3.5 8.5M9.6 13.5h4.8",
    scene: include_str!("scene.svg"),
    guide: include_str!("guide.html"),
    links: &[(text::OWN_SCORES, icons::TROPHY, SCORES_PAGE)],
    pictured: false,
    kept_saves: 20,
    page: |rest| match rest {
        "" => Some(home::home()),
        "scores" => Some(scores::scores()),
        _ => None,
    },
    screen: |session| screen::screen(Playing::new(session)),
    board: |session| board::table(hand::Hand::new(Playing::new(session))),
    counters: |session| screen::counters(Playing::new(session)).into(),
    settings: Some(|| {
        view! { <Switch label=text::MUSIC hint=text::MUSIC_HINT setting=music::MUSIC /> }.into_any()
    }),
    quick_start: start,
    mode: |settings| {
        let Settings { mode, practice } = settings.parse().unwrap_or_default();
        text::MODES[mode as usize + MODES.len() * usize::from(practice)].into()
    },
    modes: &[
        session::Mode::new("classic", text::MODES[0]),
        session::Mode::new("path", text::MODES[1]),
        session::Mode::new("classic practice", text::MODES[2]),
        session::Mode::new("path practice", text::MODES[3]),
    ],
    mode_id: |settings| settings.parse::<Settings>().unwrap_or_default().to_string(),
    is_for: |_, _, _| true,
    statistics_by_table: false,
    progress: |play| {
        let game = play.of::<Words>().game();
        text::summary(game.score(), game.turns().len() as u32)
    },
    figures: &[
        (text::SCORE, |outcome| outcome.score.to_string()),
        (text::WORDS, |outcome| outcome.reach.to_string()),
    ],
    summary: |outcome| text::summary(outcome.score as u32, outcome.reach),
    totals,
};

/// The settings that the player chose last. Tracked.
fn chosen() -> Settings {
    Settings { practice: PRACTICE.is_on(), ..MODE.get().parse().unwrap_or_default() }
}

fn start() {
    session::start(&CARD, NewGame::fresh(chosen().to_string(), None));
}

fn totals(outcomes: &[Outcome], ranked: &[Outcome]) -> Vec<(&'static str, String)> {
    let average =
        outcomes.iter().map(|outcome| outcome.score).sum::<i32>().checked_div(outcomes.len() as i32);
    vec![
        (text::GAMES, outcomes.len().to_string()),
        (
            text::HIGHEST,
            format::or_dash(ranked.iter().map(|outcome| outcome.score).max().map(format::signed)),
        ),
        (text::AVERAGE, format::or_dash(average.map(format::signed))),
        (text::WORDS_FOUND, outcomes.iter().map(|outcome| outcome.reach).sum::<u32>().to_string()),
    ]
}
