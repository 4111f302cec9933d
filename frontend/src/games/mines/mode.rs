//! Whether a tap reveals or flags: the button that switches, and the choice that each saved game remembers.

use markup::prelude::*;
use shared::record::Id;

use super::{FLAG, FLAG_FIRST};
use crate::{
    platform::settings::Setting,
    store,
    text::t,
    ui::{icon, icons, live},
};

/// `ID=flag` or `ID=reveal` for each unfinished game in which the player has switched, with spaces between.
const CHOSEN: Setting = Setting::new("mines-modes", "");
/// Only read. Earlier releases wrote the id of one game here, which is in the other mode than games start in.
const SWITCHED: Setting = Setting::new("mines-switched", "");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Reveal,
    Flag,
}

impl Tool {
    pub fn or_other(self, other: bool) -> Self {
        if (self == Self::Flag) == other { Self::Reveal } else { Self::Flag }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Flag { "flag" } else { "reveal" }
    }
}

fn entries(chosen: &str) -> impl Iterator<Item = (&str, &str)> {
    chosen.split(' ').filter_map(|entry| entry.split_once('='))
}

/// What a tap does in a game. Tracked.
pub fn tool(game: &Id) -> Tool {
    let flags = match entries(&CHOSEN.get()).find(|&(id, _)| id == game.as_str()) {
        Some((_, name)) => name == Tool::Flag.name(),
        None => FLAG_FIRST.is_on() != (SWITCHED.get() == game.as_str()),
    };
    Tool::Reveal.or_other(flags)
}

/// Remembers a game's tool, and forgets those of games that are over or gone.
pub fn choose(game: &Id, tool: Tool) {
    let is_open =
        |id: &str| id.parse().ok().and_then(|id| store::game(&id)).is_some_and(|game| game.is_open());
    let mut chosen = format!("{}={}", game.as_str(), tool.name());
    for (id, name) in entries(&untrack(|| CHOSEN.get())).filter(|&(id, _)| id != game.as_str() && is_open(id))
    {
        chosen += &format!(" {id}={name}");
    }
    CHOSEN.set(&chosen);
}

pub fn button(flagging: Memo<bool>, inert: bool, on_press: Callback<()>) -> View {
    let pressed = live(move || flagging.get().to_string());
    view! {
        <button class="mines-switch" aria-label=t!("mines-flag-mode") aria-pressed=pressed inert=inert on:click=move |_| on_press.run(())>
            <span aria-hidden="true">{icon(icons::EYE)}{t!("mines-reveal")}</span>
            <span aria-hidden="true">{icon(FLAG)}{t!("mines-flag")}</span>
        </button>
    }
}
