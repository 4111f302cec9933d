//! The profile page.

use markup::prelude::*;
use shared::{
    api::PersonChange,
    names::{MAX_LOCATION, MAX_NAME, tidy_or_cause},
};

use super::{data::OwnData, devices::Devices};
use crate::{
    pages::challenge::SentChallenges,
    panels::People,
    platform::events::watch,
    store::account,
    text::{Complaint, t},
    ui::{Button, Field, Form, Look, Page, Panel, Toggle, flag, notify, when},
};

#[component]
pub fn ProfilePage() -> View {
    view! {
        <Page title=t!("profile") class="narrow">
            {when(|| account::names() != [""], || view! { <Panel title=t!("who-is-playing")><People /></Panel> })}
            <Panel title=t!("profile-you")>{details()}</Panel>
            <Devices />
            <SentChallenges />
            <OwnData />
        </Page>
    }
}

fn details() -> View {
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
    let save = move || -> Result<(), Complaint> {
        let (name, location) =
            (tidy_or_cause(&name.get(), MAX_NAME)?, tidy_or_cause(&location.get(), MAX_LOCATION)?);
        let former_name = Some(account::name()).filter(|former| *former != name && renames.get());
        account::change(PersonChange { name, location: Some(location), former_name });
        notify(t!("profile-saved"));
        Ok(())
    };
    let rename = move || {
        let toggle = move || renames.update(|renames| *renames = !*renames);
        view! { <Toggle label=t!("profile-rename") hint=t!("profile-rename-hint") checked=flag(move || renames.get()) on_toggle=toggle /> }
    };
    view! {
        <Form on_submit=save buttons=view! { <Button label=t!("save") look=Look::Primary /> }>
            <Field label=t!("name") value=name autocomplete="nickname" />
            {when(move || name.get().trim() != saved.read()[0] && account::has_played(), rename)}
            <Field label=t!("profile-location") value=location placeholder=t!("profile-location-example") />
            <p class="hint">{t!("profile-public")}</p>
        </Form>
    }
}
