//! Sending a finished game as a challenge.

use markup::prelude::*;
use shared::{
    api::{NewChallenge, ShapedChallenge},
    record::Id,
    route::Route,
};

use super::Session;
use crate::{
    platform::{events::spawn, http},
    store::sync,
    text::{language, t},
    ui::{Button, Dialog, Look, Sharer, icons, live, when},
};

#[component]
pub fn ChallengeButton(session: Session) -> View {
    let sharer = Sharer::new();
    let (asking, problem) = (RwSignal::new(false), RwSignal::new(String::new()));
    let owner = StoredValue::new(Owner::current().unwrap_or_default().downgrade());
    let send = move |share_picture| {
        asking.set(false);
        problem.set(String::new());
        let request = async move {
            sync::sent().await;
            let new = NewChallenge { record: session.id(), share_picture };
            match http::exchange::<ShapedChallenge>("POST", "/api/challenges", &new).await {
                Ok(challenge) => sharer.show(language::link(&Route::Challenge(challenge.id))),
                Err(failure) => problem.set(failure.text()),
            }
        };
        // The request outlives the question that it may have come from.
        if let Some(owner) = owner.get_value().upgrade() {
            owner.with(|| spawn(request));
        }
    };
    let uploaded = session.picture().is_some_and(|picture| picture.parse::<Id>().is_ok());
    let question = move || {
        view! {
            <Dialog title=t!("challenge-picture-ask") on_close=move || asking.set(false)>
                <p>{t!("challenge-picture-detail")}</p>
                <div class="buttons">
                    <Button label=t!("challenge-without-picture") on_press=move || send(false) autofocus=true />
                    <Button label=t!("challenge-with-picture") look=Look::Primary on_press=move || send(true) />
                </div>
            </Dialog>
        }
    };
    let press = move || if uploaded { asking.set(true) } else { send(false) };
    view! {
        <Button label=t!("challenge-a-friend") icon=icons::SEND look=Look::Quiet on_press=press />
        <p class="problem" role="alert">{live(move || problem.get())}</p>
        {when(move || asking.get(), question)}
        {sharer.dialog(t!("challenge-a-friend"), t!("challenge-sent-lead"))}
    }
}
