//! The profile page.

use leptos::prelude::*;
use shared::{
    api::PersonChange,
    game::Refusal,
    names::{MAX_LOCATION, MAX_NAME, tidy},
};

use super::{data::OwnData, devices::Devices, text};
use crate::{
    pages::challenge::SentChallenges,
    panels::People,
    platform::events::watch,
    store::account,
    ui::{Button, Field, Form, Look, Page, Panel, Toggle, flag, notify, when},
};

#[component]
pub fn ProfilePage() -> impl IntoView {
    view! {
        <Page title=text::TITLE class="narrow">
            {when(|| account::names() != [""], || view! { <Panel title=text::PEOPLE><People /></Panel> }.into_any())}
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
    let renames = RwSignal::new(true);
    watch(move || {
        let [saved_name, saved_location] = saved.get();
        // Games without a name may be anybody's, so they are taken only on request.
        renames.set(!saved_name.is_empty());
        name.set(saved_name);
        location.set(saved_location);
    });
    let save = move || -> Result<(), Refusal> {
        let (name, location) = (tidy(&name.get(), MAX_NAME)?, tidy(&location.get(), MAX_LOCATION)?);
        let former_name = Some(account::name()).filter(|former| *former != name && renames.get());
        account::change(PersonChange { name, location: Some(location), former_name });
        notify(text::SAVED);
        Ok(())
    };
    let rename = move || {
        let toggle = move || renames.update(|renames| *renames = !*renames);
        view! { <Toggle label=text::RENAME hint=text::RENAME_HINT checked=flag(move || renames.get()) on_toggle=toggle /> }.into_any()
    };
    view! {
        <Form on_submit=save buttons=view! { <Button label=text::SAVE look=Look::Primary /> }.into_any()>
            <Field label=text::NAME value=name autocomplete="nickname" />
            {when(move || name.get().trim() != saved.read()[0] && account::has_played(), rename)}
            <Field label=text::LOCATION value=location placeholder=text::LOCATION_EXAMPLE />
            <p class="hint">{text::PUBLIC}</p>
        </Form>
    }
    .into_any()
}
