//! The layout around a board that is not a saved game in play: a replay, a moment of a review, a drill.

use markup::prelude::*;

use super::{Card, MenuButton};
use crate::ui::{self, Live, nothing};

/// It has the parts and the styles of a [`super::GameScreen`], and no clock, pause or result.
#[component]
pub fn BareScreen(
    card: &'static Card,
    class: &'static str,
    /// The button that leaves.
    back: View,
    #[prop(into)] title: String,
    #[prop(into)] subtitle: String,
    readouts: Vec<View>,
    /// Buttons beside the menu's.
    #[prop(optional)]
    tools: Option<View>,
    message: Live,
    /// Whether the message is spoken when it changes.
    #[prop(default = true)]
    speaks: bool,
    #[prop(optional)] line: Option<View>,
    actions: View,
    /// Whether the board is only to be seen.
    inert: Memo<bool>,
    children: View,
) -> View {
    view! {
        <div class=format!("game {class}") data-game=card.rules.game()>
            <div class="game-bar">
                {back}
                <div class="game-title"><h2>{title}</h2><p><span>{subtitle}</span></p></div>
                <dl class="readouts">{ui::list(readouts)}</dl>
                <div class="game-tools">{tools.unwrap_or_else(nothing)}<MenuButton /></div>
            </div>
            <div class="game-stage"><div class="game-board" tabindex="-1" inert=inert>{children}</div></div>
            <p class="game-message" role=speaks.then_some("status")>{message}</p>
            {line.map_or_else(nothing, |line| view! { <div class="game-line">{line}</div> })}
            <div class="game-actions">{actions}</div>
        </div>
    }
}
