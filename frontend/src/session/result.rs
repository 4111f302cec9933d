//! The result panel that every game ends with.

use markup::prelude::*;
use shared::{daily, route::Route};

use super::{
    Ranking, Session, ShareButton, SharedBoard, challenge::ChallengeButton, comparison::comparison, gift,
    onward, standing::standing,
};
use crate::{
    platform::{self, events::after},
    text::t,
    ui::{self, Button, Confetti, Look, icons, nothing},
};

/// How long a finished board is left to be looked at, before the panel comes.
pub const ADMIRE_MILLIS: u32 = 650;
/// A screen reader misses a change in a region that has only just come into its sight.
const ANNOUNCE_MILLIS: u32 = 150;

/// Makes room for a [`ResultPanel`] beside or below the board, which stays in sight with nothing over it.
/// It goes into the `result` of a `GameScreen`.
pub fn beside_board(panel: View) -> View {
    platform::focus_soon(".game-result [autofocus]");
    view! { <section class="game-result" role="dialog" aria-label=t!("result")>{panel}</section> }
}

/// The outcome, its rank, and what to do next. Render it once the session has an outcome: in
/// [`beside_board`], in a `Dialog` of the class `bare`, or on a page.
#[component]
pub fn ResultPanel(
    session: Session,
    #[prop(into)] title: String,
    /// Drawn beside the title, if there are any.
    #[prop(optional)]
    stars: u8,
    /// In place of the card's figures.
    #[prop(optional)]
    figures: Option<Vec<(&'static str, String)>>,
    #[prop(default = t!("result-play-again").into(), into)] again_label: String,
    #[prop(default = icons::RESTART)] again_icon: icons::Icon,
    #[prop(into)] on_again: Callback<()>,
    /// Whether a win gets confetti.
    #[prop(default = true)]
    celebrate: bool,
    /// Whether the button to play again takes the focus. Not where a late Enter may be on its way.
    #[prop(default = true)]
    autofocus: bool,
    /// More buttons, beside that one. A daily board has its own instead.
    #[prop(optional)]
    buttons: Option<View>,
    /// Whatever else the game has to say, below the figures.
    #[prop(optional)]
    children: Option<View>,
) -> View {
    let card = session.card;
    let outcome = session.peek(|play| play.outcome()).unwrap_or_default();
    let figures = figures.unwrap_or_else(|| card.figures_of(&outcome));
    let spoken = format!("{title} {}", (card.summary)(&outcome));
    after(ANNOUNCE_MILLIS, move || ui::announce(&spoken));
    let scores = Route::Scores.for_game(card.rules.name);
    let (buttons, link, scores) = match session.day() {
        // After a daily board, the things to do are to tell others and to go on to the next.
        Some(day) => {
            let boards = move || {
                let summary = card.daily_summary(&outcome, session.ranking() != Ranking::Unranked);
                vec![SharedBoard { card, id: session.id(), summary }]
            };
            (
                view! { <ShareButton day boards />{onward(card, autofocus)} },
                view! { <Button label=t!("new-game") icon=icons::PLUS look=Look::Quiet on_press=on_again /> },
                format!("{scores}&table={}&day={day}", daily::TABLE),
            )
        }
        None if session.is_gift() => (gift::send_one_back(autofocus), nothing(), String::new()),
        None => (
            view! {
                {buttons.unwrap_or_else(nothing)}
                <Button label=again_label icon=again_icon look=Look::Primary on_press=on_again autofocus />
            },
            view! { <ChallengeButton session /> },
            format!("{scores}&table={}", session.peek(|play| play.table()).unwrap_or_default()),
        ),
    };
    let scores = move || {
        view! { <Button label=t!("scores") icon=icons::TROPHY look=Look::Quiet href=scores.clone() /> }
    };
    view! {
        <section class="result">
            {if outcome.won && celebrate { Confetti() } else { nothing() }}
            <div class="result-title"><h2>{title}</h2>{if stars > 0 { ui::stars(stars) } else { nothing() }}</div>
            {gift::message(session)}
            {ui::figures(figures)}
            {children.unwrap_or_else(nothing)}
            {comparison(session, outcome)}
            {standing(session)}
            <div class="buttons">{buttons}</div>
            <div class="result-links">
                <Button label=t!("review") icon=icons::CAP look=Look::Quiet href=Route::Review(session.id()).to_string() />
                <Button label=t!("replay") icon=icons::PLAY look=Look::Quiet href=Route::Replay(session.id()).to_string() />
                {link}
                {ui::when(move || card.rules.is_competitive() && !session.is_gift(), scores)}
            </div>
        </section>
    }
}
