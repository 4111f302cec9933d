//! Parts of forms that gifts, groups and rooms share.

use markup::prelude::*;
use shared::names::{MAX_NAME, tidy_or_cause};

use crate::{
    session::NAME_ASKED,
    store::account,
    text::{Complaint, t},
    ui::{Button, Dialog, Field, Form, Look, flag, list},
};

/// One of more options than fit in a row.
pub fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: Signal<usize>,
    choose: Callback<usize>,
) -> View {
    let option = |(index, text): (usize, String)| {
        view! { <option value=index.to_string() prop:selected=flag(move || chosen.get() == index)>{text}</option> }
    };
    let change = move |event| choose.run(event_target_value(&event).parse().unwrap_or(0));
    view! { <label class="field"><span>{label}</span><select on:change=change>{list(options.into_iter().enumerate().map(option))}</select></label> }
}

/// A name that was typed, which must not be empty.
pub fn required(typed: &str, most: usize) -> Result<String, Complaint> {
    Some(tidy_or_cause(typed, most)?)
        .filter(|name| !name.is_empty())
        .ok_or_else(|| t!("game-name-missing").into())
}

/// The name under which somebody takes part. It begins as that of whoever is playing.
#[derive(Clone, Copy)]
pub struct OwnName(RwSignal<String>);

impl OwnName {
    pub fn new() -> Self {
        Self(RwSignal::new(untrack(account::name)))
    }

    pub fn field(self, autofocus: bool) -> View {
        view! { <Field label=t!("your-name") value=self.0 autocomplete="nickname" autofocus /> }
    }

    /// For a form in which the name is beside the point once it is known.
    pub fn field_if_missing(self) -> View {
        if self.0.read_untracked().is_empty() { self.field(false) } else { crate::ui::nothing() }
    }

    /// That person plays in this browser from now on.
    pub fn take(self) -> Result<String, Complaint> {
        let name = required(&self.0.get_untracked(), MAX_NAME)?;
        NAME_ASKED.set("on");
        untrack(|| account::switch_to(name.clone()));
        Ok(name)
    }

    /// Likewise, where it may be left empty.
    pub fn take_if_given(self) -> Result<String, Complaint> {
        if self.0.read_untracked().trim().is_empty() { Ok(String::new()) } else { self.take() }
    }
}

/// A dialog that changes one name. Its children are what else can be done there.
#[component]
pub fn Renaming(
    title: String,
    name: String,
    most: usize,
    #[prop(into)] on_save: Callback<(String,)>,
    #[prop(into)] on_close: Callback<()>,
    children: View,
) -> View {
    let name = RwSignal::new(name);
    let save = move || required(&name.get(), most).map(|name| on_save.run((name,)));
    view! {
        <Dialog title on_close>
            <Form on_submit=save buttons=view! { <Button label=t!("save") look=Look::Primary /> }>
                <Field label=t!("name") value=name />
            </Form>
            {children}
        </Dialog>
    }
}
