//! Asks for a name alone, in the middle of something else.

use leptos::prelude::*;
use shared::{
    api::ProfileChange,
    game::Refusal,
    names::{MAX_NAME, tidy},
};

use super::text;
use crate::{
    store::account,
    ui::{Button, Field, Form, Look},
};

/// Scores made under another name keep it, since this may be somebody else's turn.
#[component]
pub fn NameForm(
    label: &'static str,
    hint: &'static str,
    /// The label of the button.
    submit: &'static str,
    #[prop(into)] on_done: Callback<()>,
    #[prop(optional)] autofocus: bool,
    /// Other buttons.
    children: Children,
) -> impl IntoView {
    let name = RwSignal::new(account::name());
    let save = move || -> Result<(), Refusal> {
        let (name, profile) = (tidy(&name.get(), MAX_NAME)?, account::profile());
        if name.is_empty() {
            return Err(text::NAME_MISSING.into());
        }
        if name != profile.name {
            account::change(ProfileChange { name, location: profile.location, rename_scores: false });
        }
        on_done.run(());
        Ok(())
    };
    view! {
        <Form on_submit=save buttons=view! { {children()}<Button label=submit look=Look::Primary /> }.into_any()>
            <Field label value=name autocomplete="nickname" autofocus />
            <p class="hint">{hint}</p>
        </Form>
    }
    .into_any()
}
