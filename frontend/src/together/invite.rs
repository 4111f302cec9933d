//! Passing a page's link on: as a QR code for those who are here, and as text for those who are not.

use markup::prelude::*;
use shared::route::Route;

use crate::{
    platform::{http, router},
    text::{language, t},
    ui::{Button, Look, Sharer, icons, nothing},
};

pub fn qr_code(page: &Route) -> View {
    let source = format!("/api/qr.svg?address={}", http::encoded(&router::absolute(&page.to_string())));
    view! { <img class="qr" src=source alt=t!("profile-code-picture") width="160" height="160" /> }
}

pub fn share_button(page: &Route, lead: &'static str, look: Look) -> View {
    let (sharer, link) = (Sharer::new(), language::link(page));
    view! {
        <Button label=t!("invite-share") icon=icons::SHARE look on_press=move || sharer.show(link.clone()) />
        {sharer.dialog(t!("invite-share"), lead)}
    }
}

/// Says so if the address in use leads other devices nowhere.
pub fn local_warning() -> View {
    let host = window().location().hostname().unwrap_or_default();
    if !["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str()) {
        return nothing();
    }
    view! { <p class="hint">{t!("invite-only-here")}</p> }
}
