//! The word game's home: Play, Profile, Scores and Mute.

use leptos::prelude::*;
use shared::route::Route;

use super::{CARD, MODE, MODES, PRACTICE, SCORES_PAGE, chosen, music, splash, start};
use crate::{
    panels::SavedGames,
    session::GuideButton,
    text::t,
    ui::{Button, Choice, Look, Page, Panel, Switch, icons, live},
};

pub(super) fn home() -> AnyView {
    splash::before(true, || {
        music::play_while(|| true);
        view! {
            <Page title=t!("words-title") class="words-home">
                <div class="words-hero">{splash::logo()}<p>{t!("words-tagline")}</p></div>
                <Panel>
                    {mode_choice()}
                    <div class="row">
                        <p class="hint row-text">{live(|| [t!("words-classic-hint"), t!("words-path-hint")][chosen().mode as usize].into())}</p>
                        <GuideButton card=&CARD look=Look::Icon />
                    </div>
                    <Switch label=t!("words-practice") hint=t!("words-practice-hint") setting=PRACTICE />
                    <div class="words-menu">
                        <Button label=t!("words-play") icon=icons::PLAY look=Look::Primary on_press=start />
                        <Button label=t!("profile") icon=icons::USER href=Route::Profile.for_game(CARD.rules.name) />
                        <Button label=t!("scores") icon=icons::TROPHY href=SCORES_PAGE />
                    </div>
                </Panel>
                <SavedGames card=&CARD />
                {music::mute_button()}
            </Page>
        }
        .into_any()
    })
}

pub(super) fn mode_choice() -> AnyView {
    view! {
        <Choice
            label=t!("mode")
            options=CARD.modes[..MODES.len()].iter().map(|mode| (mode.label)()).collect()
            chosen=Signal::derive(|| chosen().mode as usize)
            on_choose=|index: usize| MODE.set(MODES[index].name())
        />
    }
    .into_any()
}
