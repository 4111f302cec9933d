//! Sending a finished game as a challenge.

use leptos::prelude::*;
use shared::{
    api::{Challenge, NewChallenge},
    record::Id,
    route::Route,
};

use super::Session;
use crate::{
    platform::{events::spawn, http, json, router},
    store::sync,
    ui::{Button, Dialog, Look, Sharer, icons, live, when},
};

mod text {
    pub const SEND: &str = "Challenge a friend";
    pub const SENT_LEAD: &str = "This link deals the very same board, with your result to beat. You can withdraw it on your profile page.";
    pub const PICTURE_ASK: &str = "Send your picture too?";
    pub const PICTURE_DETAIL: &str = "Anyone with the link will see it, until you withdraw the challenge. Without it, your friend plays the same board on a gallery picture.";
    pub const WITH_PICTURE: &str = "With my picture";
    pub const WITHOUT_PICTURE: &str = "Without it";
}

#[component]
pub fn ChallengeButton(session: Session) -> impl IntoView {
    let sharer = Sharer::new();
    let (asking, problem) = (RwSignal::new(false), RwSignal::new(String::new()));
    let owner = StoredValue::new(Owner::current().unwrap_or_default().downgrade());
    let send = move |share_picture| {
        asking.set(false);
        problem.set(String::new());
        let request = async move {
            sync::sent().await;
            let body = json::text(&NewChallenge { record: session.id(), share_picture });
            match http::reply::<Challenge>(http::send("POST", "/api/challenges", Some(body)).await) {
                Ok(challenge) => {
                    sharer.show(router::absolute(&Route::Challenge(challenge.id.clone()).to_string()))
                }
                Err(failure) => problem.set(failure.message),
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
            <Dialog title=text::PICTURE_ASK on_close=move || asking.set(false)>
                <p>{text::PICTURE_DETAIL}</p>
                <div class="buttons">
                    <Button label=text::WITHOUT_PICTURE on_press=move || send(false) autofocus=true />
                    <Button label=text::WITH_PICTURE look=Look::Primary on_press=move || send(true) />
                </div>
            </Dialog>
        }
        .into_any()
    };
    let press = move || if uploaded { asking.set(true) } else { send(false) };
    view! {
        <Button label=text::SEND icon=icons::SEND look=Look::Quiet on_press=press />
        <p class="problem" role="alert">{live(move || problem.get())}</p>
        {when(move || asking.get(), question)}
        {sharer.dialog(text::SEND, text::SENT_LEAD)}
    }
    .into_any()
}
