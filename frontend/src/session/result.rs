//! The result panel that every game ends with.

use leptos::prelude::*;
use shared::{daily, record::Origin, route::Route};

use super::{
    Ranking, Session, ShareButton, challenge::ChallengeButton, comparison::comparison, standing::standing,
};
use crate::{
    platform::events::after,
    text::t,
    ui::{self, Button, Confetti, Look, icons, nothing},
};

/// How long a finished board is left to be looked at, before the panel covers it.
pub const ADMIRE_MILLIS: u32 = 650;
/// A screen reader misses a change in a region that has only just come into its sight.
const ANNOUNCE_MILLIS: u32 = 150;

/// The outcome, its rank, and what to do next. Render it once the session has an outcome, in a
/// `Dialog` of the class `bare` or on the screen itself.
#[component]
pub fn ResultPanel(
    session: Session,
    #[prop(into)] title: String,
    /// Drawn above the title.
    #[prop(optional)]
    picture: Option<AnyView>,
    /// In place of the card's figures.
    #[prop(optional)]
    figures: Option<Vec<(&'static str, String)>>,
    #[prop(default = t!("result-play-again").into(), into)] again_label: String,
    #[prop(into)] on_again: Callback<()>,
    /// Whether a win gets confetti.
    #[prop(default = true)]
    celebrate: bool,
    /// Whether the button to play again takes the focus. Not where a late Enter may be on its way.
    #[prop(default = true)]
    autofocus: bool,
    /// More buttons, beside that one.
    #[prop(optional)]
    buttons: Option<AnyView>,
    /// Whatever else the game has to say, below the figures.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let card = session.card;
    let (id, origin) = session.peek(|play| (play.record().id.clone(), play.record().origin.clone()));
    let outcome = session.peek(|play| play.outcome()).unwrap_or_default();
    let figures = figures.unwrap_or_else(|| card.figures_of(&outcome));
    let spoken = format!("{title} {}", (card.summary)(&outcome));
    after(ANNOUNCE_MILLIS, move || ui::announce(&spoken));
    let (share, table) = match origin {
        Origin::Daily(day) => {
            let ranked = ui::flag(move || session.ranking() != Ranking::Unranked);
            (view! { <ShareButton card day outcome ranked /> }.into_any(), daily::TABLE)
        }
        _ => (
            view! { <ChallengeButton session /> }.into_any(),
            session.peek(|play| play.table()).unwrap_or_default(),
        ),
    };
    view! {
        <section class="result">
            {if outcome.won && celebrate { Confetti().into_any() } else { nothing() }}
            {picture.unwrap_or_else(nothing)}
            <h2>{title}</h2>
            {ui::figures(figures)}
            {children.map_or_else(nothing, |children| children())}
            {comparison(session, outcome)}
            {standing(session)}
            <div class="buttons">
                {buttons.unwrap_or_else(nothing)}
                <Button label=again_label look=Look::Primary on_press=on_again autofocus />
            </div>
            <div class="result-links">
                <Button label=t!("replay") icon=icons::PLAY look=Look::Quiet href=Route::Replay(id).to_string() />
                {share}
                <Button
                    label=t!("scores")
                    icon=icons::TROPHY
                    look=Look::Quiet
                    href=format!("{}&table={table}", Route::Scores.for_game(card.rules.name))
                />
            </div>
        </section>
    }
    .into_any()
}
