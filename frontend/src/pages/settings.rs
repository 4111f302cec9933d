//! The settings page.

use leptos::prelude::*;

use crate::{
    games::GAMES,
    panels::OfflineStatus,
    platform::settings::{EFFECTS, THEME},
    ui::{Choice, Page, Panel, Switch, list},
};

mod text {
    pub const TITLE: &str = "Settings";
    pub const GENERAL: &str = "Look and sound";
    pub const THEME: &str = "Theme";
    pub const THEMES: [&str; 3] = ["System", "Light", "Dark"];
    pub const EFFECTS: &str = "Sound effects";
    pub const EFFECTS_HINT: &str = "Quiet sounds for moves and results, in every game.";
}

const THEMES: [&str; 3] = ["", "light", "dark"];

#[component]
pub fn SettingsPage() -> impl IntoView {
    let theme = Signal::derive(|| THEMES.iter().position(|theme| *theme == THEME.get()).unwrap_or(0));
    let games = || {
        list(GAMES.iter().filter_map(|card| {
            let rows = card.settings?;
            Some(
                view! { <div data-game=card.rules.name><Panel title=card.title>{rows()}</Panel></div> }
                    .into_any(),
            )
        }))
    };
    view! {
        <Page title=text::TITLE class="narrow">
            <Panel title=text::GENERAL>
                <div class="row wrapping">
                    <strong class="row-text">{text::THEME}</strong>
                    <Choice label=text::THEME options=text::THEMES.into() chosen=theme on_choose=|index: usize| THEME.set(THEMES[index]) />
                </div>
                <Switch label=text::EFFECTS hint=text::EFFECTS_HINT setting=EFFECTS />
            </Panel>
            {games()}
            <OfflineStatus />
        </Page>
    }
    .into_any()
}
