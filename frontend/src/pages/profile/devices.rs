//! Links another browser to the same player, with a code.

use markup::prelude::*;
use shared::{
    api::{LinkCode, LinkRequest, Profile},
    route::Route,
};

use crate::{
    platform::{
        self,
        events::{every, spawn},
        http::{self, Failure},
        router,
    },
    store::{account, sync},
    text::{Complaint, format, t},
    ui::{Button, Dialog, Field, Form, Look, Page, Panel, dynamic, icons, live, nothing, notify, only_here},
};

#[component]
pub fn Devices() -> View {
    let code = RwSignal::new(None::<LinkCode>);
    let ask = move || {
        spawn(async move {
            match new_code().await {
                Ok(new) => code.set(Some(new)),
                Err(failure) => notify(&failure.text()),
            }
        });
    };
    let close = move || {
        code.set(None);
        sync::refresh();
    };
    let dialog = move || match code.get() {
        Some(code) => {
            view! { <Dialog title=t!("profile-code-title") on_close=close>{shown(code)}</Dialog> }
        }
        None => nothing(),
    };
    view! {
        <Panel title=t!("profile-devices")>
            <p class="hint">{t!("profile-devices-lead")}</p>
            <div class="buttons">
                <Button label=t!("profile-show-code") icon=icons::DEVICES on_press=ask />
                <Button label=t!("profile-have-code") icon=icons::LINK href=Route::Link(String::new()) />
            </div>
            {dynamic(dialog)}
        </Panel>
    }
}

async fn new_code() -> Result<LinkCode, Failure> {
    account::ensure().await?;
    http::reply(http::send("POST", "/api/me/link-codes", None).await)
}

fn shown(code: LinkCode) -> View {
    let expires = platform::unix_millis() + i64::from(code.expires_in_seconds) * 1000;
    let second = Trigger::new();
    every(1000, move || second.notify());
    let left = live(move || {
        second.track();
        match u32::try_from(expires - platform::unix_millis()) {
            Ok(left) => t!("profile-code-lasts", time = format::clock(left)),
            Err(_) => t!("profile-code-expired").into(),
        }
    });
    // Four light modules all round are part of a QR code.
    let area = format!("-4 -4 {0} {0}", code.qr_side + 8);
    view! {
        <div class="link-code">
            <svg viewBox=area role="img" aria-label=t!("profile-code-picture")><path d=code.qr_path /></svg>
            <strong translate="no">{code.code}</strong>
            <p>{t!("profile-code-how")}</p>
            <p class="hint">{left}</p>
            {only_here()}
        </div>
    }
}

/// Where a code is entered. One that came in the address still has to be confirmed.
#[component]
pub fn LinkPage(code: String) -> View {
    let (code, problem) = (RwSignal::new(code), RwSignal::new(String::new()));
    let submit = move || -> Result<(), Complaint> {
        spawn(async move {
            match link(code.get()).await {
                Ok(()) => {
                    notify(t!("profile-linked"));
                    router::replace("/");
                }
                Err(failure) => problem.set(failure.text()),
            }
        });
        Ok(())
    };
    view! {
        <Page title=t!("profile-link-title") back=Route::Profile class="narrow">
            <Panel>
                <Form on_submit=submit problem buttons=view! { <Button label=t!("profile-link") look=Look::Primary /> }>
                    <Field label=t!("profile-code") value=code autocomplete="one-time-code" />
                    <p class="hint">{t!("profile-link-lead")}</p>
                </Form>
            </Panel>
        </Page>
    }
}

async fn link(code: String) -> Result<(), Failure> {
    sync::refreshed().await;
    let Profile { name, .. } = http::exchange("POST", "/api/me/link", &LinkRequest { code }).await?;
    // Whoever showed the code is the one who plays here now.
    if !name.is_empty() {
        account::switch_to(name);
    }
    sync::refresh();
    Ok(())
}
