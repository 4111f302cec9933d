//! The word game's home: Play, Profile, Scores and Mute.

use markup::prelude::*;
use shared::route::Route;

use super::{
    CARDS, MODE, MODES, PRACTICE, SCORES_PAGE, chosen, dictionary, language, mode_name, music, splash, start,
};
use crate::{
    panels::SavedGames,
    platform::events::watch,
    session::GuideButton,
    text::t,
    ui::{Button, Choice, Look, Page, Panel, Switch, icons, live},
};

pub(super) fn home() -> View {
    let language = Memo::new(|_| language::chosen());
    watch(move || dictionary::load(language.get()));
    splash::before(true, || {
        music::play_while(|| true);
        view! {
            <Page title=t!("words-title") class="words-home">
                <div class="words-hero">{splash::logo()}<p>{t!("words-tagline")}</p></div>
                <Panel>
                    {language::choice()}
                    {mode_choice()}
                    <div class="row">
                        <p class="hint row-text">{live(|| [t!("words-classic-hint"), t!("words-path-hint")][chosen().mode as usize].into())}</p>
                        <GuideButton card=&CARDS[0] look=Look::Icon />
                    </div>
                    <Switch label=t!("words-practice") hint=t!("words-practice-hint") setting=PRACTICE />
                    <div class="words-menu">
                        <Button label=t!("words-play") icon=icons::PLAY look=Look::Primary on_press=start />
                        {language::following(|card| view! { <Button label=t!("profile") icon=icons::USER href=Route::Profile.for_game(card.rules.name) /> })}
                        <Button label=t!("scores") icon=icons::TROPHY href=SCORES_PAGE />
                    </div>
                </Panel>
                <SavedGames card=&CARDS[0] />
                {music::mute_button()}
            </Page>
        }
    })
}

pub(super) fn mode_choice() -> View {
    view! {
        <Choice
            label=t!("mode")
            options=MODES.map(|mode| mode_name(mode, false)).into()
            chosen=Signal::derive(|| chosen().mode as usize)
            on_choose=|index: usize| MODE.set(MODES[index].name())
        />
    }
}
