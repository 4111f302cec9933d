//! Asks for a name alone, in the middle of something else.

use markup::prelude::*;
use shared::names::{MAX_NAME, tidy_or_cause};

use crate::{
    platform::settings::Setting,
    store::account,
    text::{Complaint, t},
    ui::{Button, Field, Form, Look},
};

/// A player is asked for a name once. After that, they give one when they want to.
pub const NAME_ASKED: Setting = Setting::switch("name-asked", false);

/// Scores made under another name keep it, since this may be somebody else's turn.
#[component]
pub fn NameForm(
    label: &'static str,
    hint: &'static str,
    /// The label of the button.
    submit: &'static str,
    #[prop(into)] on_done: Callback<()>,
    #[prop(optional)] autofocus: bool,
    /// Begins with an empty field, and not with the name of whoever is playing.
    #[prop(optional)]
    empty: bool,
    /// Other buttons.
    children: View,
) -> View {
    let name = RwSignal::new(if empty { String::new() } else { untrack(account::name) });
    let save = move || -> Result<(), Complaint> {
        let name = tidy_or_cause(&name.get(), MAX_NAME)?;
        if name.is_empty() {
            return Err(t!("game-name-missing").into());
        }
        NAME_ASKED.set("on");
        account::switch_to(name);
        on_done.run(());
        Ok(())
    };
    view! {
        <Form on_submit=save buttons=view! { {children}<Button label=submit look=Look::Primary /> }>
            <Field label value=name autocomplete="nickname" autofocus />
            <p class="hint">{hint}</p>
        </Form>
    }
}
