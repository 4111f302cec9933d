//! Who is playing, among the people who share this browser.

use markup::prelude::*;

use crate::{
    session::NameForm,
    store::account,
    text::t,
    ui::{Button, Dialog, Look, dynamic, flag, icons, list, when},
};

/// A name as it is shown.
pub fn shown_name(name: &str) -> String {
    if name.is_empty() { t!("people-anonymous") } else { name }.to_owned()
}

/// A button for each person, and one for a new person.
#[component]
pub fn People(
    /// Of the button for a new person.
    #[prop(default = Look::Quiet)]
    look: Look,
) -> View {
    let (names, adding) = (Memo::new(|_| account::names()), RwSignal::new(false));
    let person = |name: String| {
        let (label, wanted) = (shown_name(&name), name.clone());
        let playing = flag(move || account::name() == name);
        view! { <Button label pressed=playing on_press=move || account::switch_to(wanted.clone()) /> }
    };
    view! {
        <div class="people" role="group" aria-label=t!("who-is-playing")>
            {dynamic(move || list(names.get().into_iter().map(person)))}
            <Button label=t!("people-add") icon=icons::PLUS look on_press=move || adding.set(true) />
        </div>
        {when(move || adding.get(), move || new_person(adding))}
    }
}

/// [`People`], where more than one plays in this browser.
#[component]
pub fn TakingTurns() -> View {
    when(account::is_shared, || view! { <People look=Look::Icon /> })
}

fn new_person(open: RwSignal<bool>) -> View {
    let close = move || open.set(false);
    let nameless = move || {
        account::switch_to(String::new());
        close();
    };
    view! {
        <Dialog title=t!("who-is-playing") on_close=close>
            <NameForm label=t!("your-name") hint=t!("people-name-hint") submit=t!("people-switch") on_done=close autofocus=true empty=true>
                <Button label=t!("people-no-name") on_press=nameless />
            </NameForm>
        </Dialog>
    }
}
