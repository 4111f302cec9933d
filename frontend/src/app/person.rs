//! The top bar's sign of who is playing, which leads to the other names and to the profile.

use markup::prelude::*;
use shared::route::Route;

use crate::{
    panels::{People, shown_name},
    platform::{events::watch, router},
    store::account,
    text::t,
    ui::{Button, Dialog, Look, icons, keyed, live, when},
};

/// Until somebody gives a name, it is the link to the profile.
#[component]
pub fn PersonButton(open: RwSignal<bool>) -> View {
    let name = live(account::name);
    let button = move |named| match named {
        0 => view! { <Button label=t!("profile") icon=icons::USER look=Look::Icon href=Route::Profile /> },
        _ => {
            let label = move || shown_name(&name.get());
            view! { <div class="playing-as"><Button label icon=icons::USER look=Look::Quiet on_press=move || open.set(true) /></div> }
        }
    };
    keyed(move || Some((!name.get().is_empty() || account::is_shared()).into()), button)
}

/// It closes when somebody is chosen.
#[component]
pub fn PersonDialog(open: RwSignal<bool>) -> View {
    let name = live(account::name);
    watch(move || {
        name.get();
        router::path();
        open.set(false);
    });
    let dialog = move || {
        view! {
            <Dialog title=t!("who-is-playing") on_close=move || open.set(false)>
                <People />
                <Button label=t!("profile") icon=icons::PENCIL href=Route::Profile />
            </Dialog>
        }
    };
    when(move || open.get(), dialog)
}
