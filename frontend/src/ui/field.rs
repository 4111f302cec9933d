//! Lines of text to type in, and the form around them.

use markup::prelude::*;

use crate::text::Complaint;

#[component]
pub fn Field(
    label: &'static str,
    value: RwSignal<String>,
    #[prop(optional)] placeholder: &'static str,
    /// The keyboard that a phone shows: `url`, `numeric`.
    #[prop(default = "text")]
    input_mode: &'static str,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional)] autofocus: bool,
) -> View {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                dir="auto"
                spellcheck="false"
                placeholder=placeholder
                inputmode=input_mode
                autocomplete=autocomplete
                autofocus=autofocus
                prop:value=super::live(move || value.get())
                on:input=move |event| value.set(event_target_value(&event))
            />
        </label>
    }
}

/// Fields with their buttons. Why a submission was refused is shown between them.
#[component]
pub fn Form(
    #[prop(into)] on_submit: Callback<(), Result<(), Complaint>>,
    /// The one without `on_press` submits.
    buttons: View,
    /// For a refusal that comes later, from the server.
    #[prop(default = RwSignal::default())]
    problem: RwSignal<String>,
    children: View,
) -> View {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        problem.set(String::new());
        if let Err(Complaint(complaint)) = on_submit.run(()) {
            problem.set(complaint);
        }
    };
    view! {
        <form class="stack" on:submit=submit>
            {children}
            <p class="problem" role="alert">{super::live(move || problem.get())}</p>
            <div class="buttons">{buttons}</div>
        </form>
    }
}
