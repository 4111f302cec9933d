//! The word game's home: Play, Profile, Scores and Mute.

use leptos::prelude::*;
use shared::route::Route;

use super::{CARD, MODE, MODES, PRACTICE, SCORES_PAGE, chosen, music, splash, start, text};
use crate::{
    panels::SavedGames,
    session::GuideButton,
    ui::{Button, Choice, Look, Page, Panel, Switch, icons, live},
};

pub(super) fn home() -> AnyView {
    splash::before(true, || {
        music::play_while(|| true);
        view! {
            <Page title=text::TITLE class="words-home">
                <div class="words-hero">{splash::logo()}<p>{text::TAGLINE}</p></div>
                <Panel>
                    {mode_choice()}
                    <div class="row">
                        <p class="hint row-text">{live(|| text::MODE_HINTS[chosen().mode as usize].into())}</p>
                        <GuideButton card=&CARD look=Look::Icon />
                    </div>
                    <Switch label=text::PRACTICE hint=text::PRACTICE_HINT setting=PRACTICE />
                    <div class="words-menu">
                        <Button label=text::PLAY icon=icons::PLAY look=Look::Primary on_press=start />
                        <Button label=text::PROFILE icon=icons::USER href=Route::Profile.for_game(CARD.rules.name) />
                        <Button label=text::SCORES icon=icons::TROPHY href=SCORES_PAGE />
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
            label=text::MODE
            options=text::MODES[..MODES.len()].into()
            chosen=Signal::derive(|| chosen().mode as usize)
            on_choose=|index: usize| MODE.set(MODES[index].name())
        />
    }
    .into_any()
}
