//! The word game's screens.

mod board;
mod coach;
mod definition;
mod dictionary;
mod game_over;
mod hand;
mod home;
mod language;
mod music;
mod pointer;
mod scores;
mod screen;
mod splash;

pub use coach::COACHING;
use markup::prelude::*;
use shared::{
    game::Outcome,
    route::Route,
    words::{Language, Mode, Settings, Words},
};

use crate::{
    platform::{router, settings::Setting},
    session::{self, Card, Edition, NewGame, Playing, Rules},
    text::{format, t},
    ui::{self, Switch, icons},
};

const MODES: [Mode; 2] = [Mode::Classic, Mode::Path];
const MODE: Setting = Setting::new("words-mode", "classic");
const PRACTICE: Setting = Setting::switch("words-practice", false);
const SCORES_PAGE: Route = Route::GamePage("words", "scores");

/// In the order of [`Language::ALL`].
pub static CARDS: [Card; Language::COUNT] = {
    let mut cards = [const { CARD }; Language::COUNT];
    let mut index = 0;
    while index < Language::COUNT {
        let language = Language::ALL[index];
        cards[index].rules = Rules::of_edition::<Words>(language.edition());
        cards[index].edition =
            Some(Edition { tag: language.tag(), name: language.name(), all, chosen: language::chosen_card });
        index += 1;
    }
    cards
};

fn all() -> &'static [Card] {
    &CARDS
}

/// What the cards of all languages have in common.
const CARD: Card = Card {
    rules: Rules::of::<Words>(),
    edition: None,
    companion: None,
    title: || t!("words-title"),
    short_title: || t!("words-short-title"),
    tagline: || t!("words-tagline"),
    icon: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 16 12 7.5l3.5 8.5M9.6 13.5h4.8",
    scene: include_str!("scene.svg"),
    guide: || t!("words-guide-html"),
    daily_lead: || t!("words-daily-lead"),
    links: &[(|| t!("words-own-scores"), icons::TROPHY, SCORES_PAGE)],
    kept_saves: 20,
    page,
    screen: |session| screen::screen(Playing::new(session)),
    board: |session| board::table(hand::Hand::new(Playing::new(session))),
    counters: |session| screen::counters(Playing::new(session)).into(),
    settings: Some(|| {
        view! { <Switch label=t!("words-music") hint=t!("words-music-hint") setting=music::MUSIC /> }
    }),
    quick_start: start,
    shared_settings: |_| CARDS[0].modes.iter().map(|mode| mode.id.into()).collect(),
    get_ready: |card| dictionary::load(Language::of_game(card.rules.name).unwrap_or_default()),
    mode: |settings| {
        let Settings { mode, practice } = settings.parse().unwrap_or_default();
        mode_name(mode, practice).into()
    },
    modes: &[
        session::Mode::new("classic", || t!("words-classic")),
        session::Mode::new("path", || t!("words-path")),
        session::Mode::new("classic practice", || t!("words-classic-practice")),
        session::Mode::new("path practice", || t!("words-path-practice")),
    ],
    mode_id: |settings| settings.parse::<Settings>().unwrap_or_default().to_string(),
    is_for: |_, _, _| true,
    variant: |_| "",
    statistics_by_table: false,
    progress: |play| {
        let game = play.of::<Words>().game();
        t!("words-summary", points = game.score(), words = game.turns().len())
    },
    figures: &[
        (|| t!("score"), |outcome| format::number(outcome.score)),
        (|| t!("words-words"), |outcome| format::number(outcome.reach)),
    ],
    level_figures: |_| None,
    summary: |outcome| t!("words-summary", points = outcome.score, words = outcome.reach),
    totals,
};

/// The pages are at `/words`. An address such as `/words-de` chooses a language, and leads there.
fn page(name: &str) -> Option<View> {
    if let Some(language) =
        Language::of_game(router::route()?.game()?).filter(|&one| one != Language::ENGLISH)
    {
        language::choose(language);
        router::replace(&if name.is_empty() { CARDS[0].path() } else { SCORES_PAGE.into() });
        return Some(ui::nothing());
    }
    match name {
        "" => Some(home::home()),
        "scores" => Some(scores::scores()),
        _ => None,
    }
}

fn mode_name(mode: Mode, practice: bool) -> &'static str {
    (CARDS[0].modes[mode as usize + MODES.len() * usize::from(practice)].label)()
}

/// The settings that the player chose last. Tracked.
fn chosen() -> Settings {
    Settings { practice: PRACTICE.is_on(), ..MODE.get().parse().unwrap_or_default() }
}

fn start() {
    session::start(language::chosen_card(), NewGame::fresh(chosen().to_string(), None));
}

fn totals(outcomes: &[Outcome], ranked: &[Outcome]) -> Vec<(&'static str, String)> {
    let average =
        outcomes.iter().map(|outcome| outcome.score).sum::<i32>().checked_div(outcomes.len() as i32);
    vec![
        (t!("words-games"), format::number(outcomes.len())),
        (
            t!("highest-score"),
            format::or_dash(ranked.iter().map(|outcome| outcome.score).max().map(format::number)),
        ),
        (t!("words-average"), format::or_dash(average.map(format::number))),
        (t!("words-words-found"), format::number(outcomes.iter().map(|outcome| outcome.reach).sum::<u32>())),
    ]
}
