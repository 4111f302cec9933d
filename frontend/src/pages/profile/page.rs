//! The profile page.

use leptos::prelude::*;
use shared::{
    api::ProfileChange,
    game::Refusal,
    names::{MAX_LOCATION, MAX_NAME, tidy},
};

use super::{data::OwnData, devices::Devices, text};
use crate::{
    pages::challenge::SentChallenges,
    platform::events::watch,
    store::account,
    ui::{Button, Field, Form, Look, Page, Panel, notify},
};

#[component]
pub fn ProfilePage() -> impl IntoView {
    view! {
        <Page title=text::TITLE class="narrow">
            <Panel title=text::YOU>{details()}</Panel>
            <Devices />
            <SentChallenges />
            <OwnData />
        </Page>
    }
    .into_any()
}

fn details() -> AnyView {
    let (name, location) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let saved = Memo::new(|_| {
        let profile = account::profile();
        [profile.name, profile.location]
    });
    watch(move || {
        let [saved_name, saved_location] = saved.get();
        name.set(saved_name);
        location.set(saved_location);
    });
    let save = move || -> Result<(), Refusal> {
        let (name, location) = (tidy(&name.get(), MAX_NAME)?, tidy(&location.get(), MAX_LOCATION)?);
        account::change(ProfileChange { name, location, rename_scores: true });
        notify(text::SAVED);
        Ok(())
    };
    view! {
        <Form on_submit=save buttons=view! { <Button label=text::SAVE look=Look::Primary /> }.into_any()>
            <Field label=text::NAME value=name autocomplete="nickname" />
            <Field label=text::LOCATION value=location placeholder=text::LOCATION_EXAMPLE />
            <p class="hint">{text::PUBLIC}</p>
        </Form>
    }
    .into_any()
}
