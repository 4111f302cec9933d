//! The page that a challenge's link opens.

mod sent;

use markup::prelude::*;
pub use sent::SentChallenges;
use shared::{
    api::ShapedChallenge,
    pictures::gallery,
    record::{Id, Origin},
    together::PICTURE_PREFIX,
};

use crate::{
    games,
    platform::{
        http::{self, Failure},
        json,
    },
    session::{self, NewGame},
    store::challenges,
    text::t,
    ui::{self, Button, Look, Page, fetched, icons},
};

#[component]
pub fn ChallengePage(id: Id) -> View {
    let content = fetched(move || format!("/api/challenges/{id}"), |reply| invitation(http::reply(reply)?));
    view! { <Page title=t!("challenge-title") class="narrow">{content}</Page> }
}

fn invitation(challenge: ShapedChallenge) -> Result<View, Failure> {
    let card = games::find(&challenge.game).ok_or_else(|| Failure::from_reply(200, ""))?;
    let title = match challenge.name.as_str() {
        "" => t!("challenge-from-friend", game = (card.title)()),
        name => t!("challenge-from", name = name, game = (card.title)()),
    };
    let mode = card.with_language(&(card.mode)(&challenge.settings));
    let figures = ui::figures(card.figures_of(&challenge.outcome));
    let accept = move || {
        let ShapedChallenge { id, settings, seed, gallery_picture, picture, .. } = challenge.clone();
        challenges::keep(&id, &json::text(&challenge));
        let picture = picture.map(|_| format!("{PICTURE_PREFIX}{id}")).or(gallery_picture);
        let picture =
            picture.or_else(|| gallery().next().map(|first| first.id.into())).filter(|_| card.rules.pictured);
        session::start(card, NewGame { settings, picture, seed, origin: Origin::Challenge(id) });
    };
    Ok(view! {
        <section class="panel result" data-game=card.rules.game()>
            {ui::html("scene", card.scene)}
            <h2>{title}</h2>
            <p>{mode}</p>
            {figures}
            <p class="hint">{t!("challenge-unranked")}</p>
            <Button label=t!("challenge-accept") icon=icons::PLAY look=Look::Primary on_press=accept />
        </section>
    })
}
