//! Who is playing, among the people who share this browser.

use leptos::prelude::*;

use crate::{
    session::NameForm,
    store::account,
    ui::{Button, Dialog, Look, dynamic, flag, icons, list, when},
};

mod text {
    pub const TITLE: &str = "Who is playing?";
    pub const ANONYMOUS: &str = "Anonymous";
    pub const ADD: &str = "Somebody else";
    pub const NAME: &str = "Your name";
    pub const NAME_HINT: &str =
        "Each name has its own scores and statistics. Everyone who plays here can see it.";
    pub const SWITCH: &str = "Play under this name";
    pub const NO_NAME: &str = "Play without a name";
}

/// A name as it is shown.
pub fn shown_name(name: &str) -> String {
    if name.is_empty() { text::ANONYMOUS } else { name }.to_owned()
}

/// A button for each person, and one for a new person.
#[component]
pub fn People(
    /// Of the button for a new person.
    #[prop(default = Look::Quiet)]
    look: Look,
) -> impl IntoView {
    let (names, adding) = (Memo::new(|_| account::names()), RwSignal::new(false));
    let person = |name: String| {
        let (label, wanted) = (shown_name(&name), name.clone());
        let playing = flag(move || account::name() == name);
        view! { <Button label pressed=playing on_press=move || account::switch_to(wanted.clone()) /> }
            .into_any()
    };
    view! {
        <div class="people" role="group" aria-label=text::TITLE>
            {dynamic(move || list(names.get().into_iter().map(person)))}
            <Button label=text::ADD icon=icons::PLUS look on_press=move || adding.set(true) />
        </div>
        {when(move || adding.get(), move || new_person(adding))}
    }
    .into_any()
}

/// [`People`], where more than one plays in this browser.
#[component]
pub fn TakingTurns() -> impl IntoView {
    when(account::is_shared, || view! { <People look=Look::Icon /> }.into_any())
}

fn new_person(open: RwSignal<bool>) -> AnyView {
    let close = move || open.set(false);
    let nameless = move || {
        account::switch_to(String::new());
        close();
    };
    view! {
        <Dialog title=text::TITLE on_close=close>
            <NameForm label=text::NAME hint=text::NAME_HINT submit=text::SWITCH on_done=close autofocus=true empty=true>
                <Button label=text::NO_NAME on_press=nameless />
            </NameForm>
        </Dialog>
    }
    .into_any()
}
