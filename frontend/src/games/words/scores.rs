//! The player's name, highest score and past games, beside the public table.

use leptos::prelude::*;
use shared::{route::Route, words::Settings};

use super::{CARD, chosen, home::mode_choice, text};
use crate::{
    panels::{ResultRows, TopScores},
    store::{account, results},
    text::format,
    ui::{self, Button, Look, Page, Panel, dynamic, icons, live},
};

pub(super) fn scores() -> AnyView {
    let name =
        live(|| Some(account::name()).filter(|name| !name.is_empty()).unwrap_or(text::NAMELESS.into()));
    let highest = live(|| {
        let timed = Settings { practice: false, ..chosen() }.to_string();
        let results = results::of(CARD.rules.name);
        let scores = results
            .iter()
            .filter(|result| result.settings == timed && CARD.may_be_best(result))
            .map(|result| result.outcome.score);
        format::or_dash(scores.max().map(format::signed))
    });
    let results = Memo::new(|_| results::of(CARD.rules.name));
    let past = dynamic(move || match results.get() {
        results if results.is_empty() => ui::empty(CARD.icon, text::NO_GAMES),
        results => untrack(|| view! { <ResultRows card=&CARD results /> }.into_any()),
    });
    view! {
        <Page title=text::SCORES back=CARD.path() class="words-scores">
            <Panel>
                <div class="row">
                    <div class="row-text">
                        <h2 dir="auto">{name}</h2>
                        <small dir="auto">{live(|| account::profile().location)}</small>
                    </div>
                    <Button label=text::EDIT_PROFILE icon=icons::PENCIL look=Look::Icon href=Route::Profile.for_game(CARD.rules.name) />
                </div>
                <p class="words-highest">
                    <strong>{highest}</strong>
                    {live(|| text::highest_in(text::MODES[chosen().mode as usize]))}
                </p>
                {mode_choice()}
            </Panel>
            <Panel title=text::PAST>{past}</Panel>
            <TopScores card=&CARD title=text::PUBLIC query=live(|| format!("table={}", chosen().mode.name())) rows=usize::MAX />
        </Page>
    }
    .into_any()
}
