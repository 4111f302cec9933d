//! The settings page.

use std::cell::Cell;

use markup::prelude::*;
use shared::route::Route;

use crate::{
    games::GAMES,
    panels::OfflineStatus,
    platform::{
        self,
        events::on_leave,
        router,
        settings::{EFFECTS, THEME},
    },
    text::{
        language::{self, CHOSEN, OFFERED},
        t,
    },
    ui::{Choice, Page, Panel, Switch, list},
};

const THEMES: [&str; 3] = ["", "light", "dark"];

thread_local! {
    static CHOOSING: Cell<bool> = const { Cell::new(false) };
}

fn language_choice() -> View {
    let tags = || [""].into_iter().chain(OFFERED.iter().map(|(tag, _)| *tag));
    let names = [t!("settings-language-automatic")].into_iter().chain(OFFERED.iter().map(|(_, name)| *name));
    let languages = tags().map(|tag| if tag.is_empty() { language::tag() } else { tag }).collect();
    let chosen = Signal::derive(move || tags().position(|tag| tag == CHOSEN.get()).unwrap_or(0));
    let choose = move |index| CHOSEN.set(tags().nth(index).unwrap_or_default());
    // The page is built anew in the new language, and the keyboard carries on where it was.
    if CHOOSING.take() {
        platform::focus_soon(".languages :checked");
    }
    on_leave(|| {
        CHOOSING.set(
            platform::find(".languages :focus").is_some() && untrack(router::route) == Some(Route::Settings),
        )
    });
    view! { <div class="languages"><Choice label=t!("settings-language") options=names.collect() languages chosen on_choose=choose /></div> }
}

#[component]
pub fn SettingsPage() -> View {
    let theme = Signal::derive(|| THEMES.iter().position(|theme| *theme == THEME.get()).unwrap_or(0));
    let themes = vec![t!("settings-theme-system"), t!("settings-theme-light"), t!("settings-theme-dark")];
    let games = || {
        list(GAMES.iter().filter_map(|card| {
            let rows = card.settings?;
            Some(view! { <div data-game=card.rules.name><Panel title=(card.title)()>{rows()}</Panel></div> })
        }))
    };
    view! {
        <Page title=t!("settings") class="narrow">
            <Panel title=t!("settings-language")>{language_choice()}</Panel>
            <Panel title=t!("settings-general")>
                <div class="row wrapping">
                    <strong class="row-text">{t!("settings-theme")}</strong>
                    <Choice label=t!("settings-theme") options=themes chosen=theme on_choose=|index: usize| THEME.set(THEMES[index]) />
                </div>
                <Switch label=t!("settings-effects") hint=t!("settings-effects-hint") setting=EFFECTS />
            </Panel>
            {games()}
            <OfflineStatus />
        </Page>
    }
}
