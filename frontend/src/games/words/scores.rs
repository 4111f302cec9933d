//! The player's name, highest score and past games, beside the public table.

use leptos::prelude::*;
use shared::{route::Route, words::Settings};

use super::{CARD, chosen, home::mode_choice};
use crate::{
    panels::{ResultRows, TopScores},
    store::{account, results},
    text::{format, t},
    ui::{self, Button, Look, Page, Panel, dynamic, icons, live},
};

pub(super) fn scores() -> AnyView {
    let name =
        live(|| Some(account::name()).filter(|name| !name.is_empty()).unwrap_or(t!("words-nameless").into()));
    let highest = live(|| {
        let timed = Settings { practice: false, ..chosen() }.to_string();
        let results = results::of(CARD.rules.name);
        let scores = results
            .iter()
            .filter(|result| result.settings == timed && CARD.may_be_best(result))
            .map(|result| result.outcome.score);
        format::or_dash(scores.max().map(format::number))
    });
    let results = Memo::new(|_| results::of(CARD.rules.name));
    let past = dynamic(move || match results.get() {
        results if results.is_empty() => ui::empty(CARD.icon, t!("words-no-games")),
        results => untrack(|| view! { <ResultRows card=&CARD results /> }.into_any()),
    });
    view! {
        <Page title=t!("scores") back=CARD.path() class="words-scores">
            <Panel>
                <div class="row">
                    <div class="row-text">
                        <h2 dir="auto">{name}</h2>
                        <small dir="auto">{live(|| account::profile().location)}</small>
                    </div>
                    <Button label=t!("words-edit-profile") icon=icons::PENCIL look=Look::Icon href=Route::Profile.for_game(CARD.rules.name) />
                </div>
                <p class="words-highest">
                    <strong>{highest}</strong>
                    {live(|| t!("words-highest-in", mode = (CARD.modes[chosen().mode as usize].label)()))}
                </p>
                {mode_choice()}
            </Panel>
            <Panel title=t!("words-past")>{past}</Panel>
            <TopScores card=&CARD title=t!("words-public") query=live(|| format!("table={}", chosen().mode.name())) rows=usize::MAX />
        </Page>
    }
    .into_any()
}
