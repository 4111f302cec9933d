//! Quiet signs that the server or the browser's storage is not there. Pressing one explains it.

use leptos::prelude::*;

use super::text;
use crate::{
    platform::storage,
    store::sync,
    ui::{
        Button, Look,
        icons::{self, Icon},
        notify, when,
    },
};

#[component]
pub fn Notices() -> impl IntoView {
    let notice = |label: &'static str, icon: Icon, detail: &'static str| {
        view! { <Button label icon look=Look::Quiet on_press=move || notify(detail) /> }.into_any()
    };
    view! {
        <div class="notices" role="status">
            {when(|| !sync::is_reachable(), move || notice(text::OFFLINE, icons::CLOUD_OFF, text::OFFLINE_DETAIL))}
            {when(|| !storage::is_lasting(), move || {
                notify(text::NOT_SAVING_DETAIL);
                notice(text::NOT_SAVING, icons::ALERT, text::NOT_SAVING_DETAIL)
            })}
        </div>
    }
    .into_any()
}
