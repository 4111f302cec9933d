//! Quiet signs that the server or the browser's storage is not there. Pressing one explains it.

use markup::prelude::*;

use crate::{
    platform::storage,
    store::sync,
    text::t,
    ui::{
        Button, Look,
        icons::{self, Icon},
        notify, when,
    },
};

#[component]
pub fn Notices() -> View {
    let notice = |label: &'static str, icon: Icon, detail: &'static str| {
        view! { <Button label icon look=Look::Quiet on_press=move || notify(detail) /> }
    };
    view! {
        <div class="notices" role="status">
            {when(|| !sync::is_reachable(), move || notice(t!("game-offline"), icons::CLOUD_OFF, t!("game-offline-detail")))}
            {when(|| !storage::is_lasting(), move || {
                notify(t!("game-not-saving-detail"));
                notice(t!("game-not-saving"), icons::ALERT, t!("game-not-saving-detail"))
            })}
        </div>
    }
}
