//! Downloading and deleting everything that is kept about the player.

use leptos::prelude::*;

use super::text;
use crate::{
    platform::events::spawn,
    store::account,
    ui::{Button, Look, Panel, Question, confirm, icons, keyed, notify},
};

#[component]
pub fn OwnData() -> impl IntoView {
    let ask = || {
        let (title, yes) = (text::DELETE_ASK, text::DELETE_YES);
        confirm(Question { title, detail: text::DELETE_DETAIL.into(), yes, dangerous: true }, || {
            spawn(delete())
        });
    };
    let content = move |known| {
        if known == 0 {
            return view! { <p class="hint">{text::NO_DATA}</p> }.into_any();
        }
        view! {
            <p class="hint">{text::DATA_LEAD}</p>
            <div class="buttons">
                <Button label=text::EXPORT icon=icons::DOWNLOAD href="/api/me/export.json" download=true />
                <Button label=text::EXPORT_SCORES icon=icons::DOWNLOAD href="/api/me/scores.csv" download=true />
                <Button label=text::DELETE icon=icons::TRASH look=Look::Danger on_press=ask />
            </div>
        }
        .into_any()
    };
    view! { <Panel title=text::DATA>{keyed(|| Some(account::profile().id.is_some().into()), content)}</Panel> }.into_any()
}

async fn delete() {
    match account::delete().await {
        Ok(()) => _ = window().location().assign("/"),
        Err(failure) => notify(&failure.message),
    }
}
