//! Downloading and deleting everything that is kept about the player.

use markup::prelude::*;

use crate::{
    platform::{events::spawn, site},
    store::account,
    text::t,
    ui::{Button, Look, Panel, Question, confirm, icons, keyed, notify},
};

#[component]
pub fn OwnData() -> View {
    let ask = || {
        let (title, yes) = (t!("profile-delete-ask"), t!("profile-delete-yes"));
        confirm(Question { title, detail: t!("profile-delete-detail").into(), yes, dangerous: true }, || {
            spawn(delete())
        });
    };
    let content = move |known| {
        if known == 0 {
            return view! { <p class="hint">{t!("profile-no-data")}</p> };
        }
        view! {
            <p class="hint">{t!("profile-data-lead")}</p>
            <div class="buttons">
                <Button label=t!("profile-export") icon=icons::DOWNLOAD href="/api/me/export.json" download=true />
                <Button label=t!("profile-export-scores") icon=icons::DOWNLOAD href="/api/me/scores.csv" download=true />
                <Button label=t!("profile-delete") icon=icons::TRASH look=Look::Danger on_press=ask />
            </div>
        }
    };
    view! { <Panel title=t!("profile-data")>{keyed(|| Some(account::profile().id.is_some().into()), content)}</Panel> }
}

async fn delete() {
    match account::delete().await {
        Ok(()) => _ = window().location().assign(&site::href("/")),
        Err(failure) => notify(&failure.text()),
    }
}
