//! Challenge links: sending one, taking one, and withdrawing one.

mod sending;
mod text;

use leptos::prelude::*;
pub use sending::{ChallengeButton, SentChallenges};
use shared::{
    api::{Challenge, Picture},
    game::Outcome,
    pictures::gallery,
    record::{Id, Origin},
};

use crate::{
    browser::{
        http::{self, Failure},
        json, storage,
    },
    games::{self, Card},
    session::{self, NewGame},
    ui::{self, Button, Look, Page, fetched, icon, icons, nothing},
};

/// How a record names the picture that came with a challenge: this, and the challenge's id.
const PICTURE_PREFIX: &str = "challenge-";

/// A challenge that this browser has taken.
fn taken(id: &str) -> Option<Challenge> {
    json::parse(&storage::get(&format!("challenge:{id}"))?)
}

pub fn picture(name: &str) -> Option<Picture> {
    taken(name.strip_prefix(PICTURE_PREFIX)?)?.picture
}

fn sender(challenge: &Challenge) -> &str {
    if challenge.name.is_empty() { text::SOMEONE } else { &challenge.name }
}

#[component]
pub fn ChallengePage(id: Id) -> impl IntoView {
    let content = fetched(move || format!("/api/challenges/{id}"), |reply| invitation(http::reply(reply)?));
    view! { <Page title=text::TITLE class="narrow">{content}</Page> }.into_any()
}

fn invitation(challenge: Challenge) -> Result<AnyView, Failure> {
    let card = games::find(&challenge.game).ok_or_else(|| Failure::from_reply(200, ""))?;
    let title = text::invitation(sender(&challenge), card.title);
    let mode = (card.mode)(&challenge.settings);
    let figures = ui::figures(card.figures_of(&challenge.outcome));
    let accept = move || {
        let Challenge { id, settings, seed, gallery_picture, picture, .. } = challenge.clone();
        storage::set(&format!("challenge:{id}"), &json::text(&challenge));
        let picture = picture.map(|_| format!("{PICTURE_PREFIX}{id}")).or(gallery_picture);
        let picture =
            picture.or_else(|| gallery().next().map(|first| first.id.into())).filter(|_| card.pictured);
        session::start(card, NewGame { settings, picture, seed, origin: Origin::Challenge(id) });
    };
    Ok(view! {
        <section class="panel result" data-game=card.rules.name>
            {ui::html("scene", card.scene)}
            <h2>{title}</h2>
            <p>{mode}</p>
            {figures}
            <p class="hint">{text::UNRANKED}</p>
            <Button label=text::ACCEPT icon=icons::PLAY look=Look::Primary on_press=accept />
        </section>
    }
    .into_any())
}

/// How an outcome compares with the sender's, if the game was a challenge.
pub fn comparison(card: &Card, origin: &Origin, outcome: Outcome) -> AnyView {
    let Origin::Challenge(id) = origin else { return nothing() };
    let Some(challenge) = taken(id.as_str()) else { return nothing() };
    let order = card.standing(&outcome).cmp(&card.standing(&challenge.outcome));
    let line = text::comparison(order, sender(&challenge), &(card.summary)(&challenge.outcome));
    view! { <div class="standing"><p class="proud">{icon(icons::SEND)}<span>{line}</span></p></div> }
        .into_any()
}
