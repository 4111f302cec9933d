//! The player's name, highest score and past games, beside the public table.

use markup::prelude::*;
use shared::{route::Route, words::Settings};

use super::{CARDS, chosen, home::mode_choice, language, mode_name};
use crate::{
    panels::{ResultRows, TopScores},
    session::Card,
    store::{account, results},
    text::{format, t},
    ui::{self, Button, Look, Page, Panel, dynamic, icons, live},
};

pub(super) fn scores() -> View {
    let name =
        live(|| Some(account::name()).filter(|name| !name.is_empty()).unwrap_or(t!("words-nameless").into()));
    let highest = live(|| {
        let timed = Settings { practice: false, ..chosen() }.to_string();
        let card = language::chosen_card();
        let results = results::of(card.rules.name);
        let scores = results
            .iter()
            .filter(|result| result.settings == timed && card.may_be_best(result))
            .map(|result| result.outcome.score);
        format::or_dash(scores.max().map(format::number))
    });
    let edit = |card: &Card| {
        view! { <Button label=t!("words-edit-profile") icon=icons::PENCIL look=Look::Icon href=Route::Profile.for_game(card.rules.name) /> }
    };
    view! {
        <Page title=t!("scores") back=CARDS[0].path() class="words-scores">
            <Panel>
                <div class="row">
                    <div class="row-text">
                        <h2 dir="auto">{name}</h2>
                        <small dir="auto">{live(|| account::profile().location)}</small>
                    </div>
                    {language::following(edit)}
                </div>
                <p class="words-highest">
                    <strong>{highest}</strong>
                    {live(|| t!("words-highest-in", mode = mode_name(chosen().mode, false)))}
                </p>
                {language::choice()}
                {mode_choice()}
            </Panel>
            {language::following(lists)}
        </Page>
    }
}

fn lists(card: &'static Card) -> View {
    let results = Memo::new(|_| results::of(card.rules.name));
    let past = dynamic(move || match results.get() {
        results if results.is_empty() => ui::empty(card.icon, t!("words-no-games")),
        results => untrack(|| view! { <ResultRows card results /> }),
    });
    view! {
        <Panel title=t!("words-past")>{past}</Panel>
        <TopScores card title=t!("words-public") query=live(|| format!("table={}", chosen().mode.name())) rows=usize::MAX />
    }
}
