//! Passing a page's link on: as a QR code for those who are here, and as text for those who are not.

use markup::prelude::*;
use shared::route::Route;

use crate::{
    platform::{http, site},
    text::{language, t},
    ui::{Button, Look, Sharer, icons},
};

pub fn qr_code(page: &Route) -> View {
    qr_code_of(&site::absolute(&page.to_string()))
}

pub fn qr_code_of(address: &str) -> View {
    let source = site::href(format!("/api/qr.svg?address={}", http::encoded(address)));
    view! { <img class="qr" src=source alt=t!("profile-code-picture") width="160" height="160" /> }
}

pub fn share_button(page: &Route, lead: &'static str, look: Look) -> View {
    let (sharer, link) = (Sharer::new(), language::link(page));
    view! {
        <Button label=t!("invite-share") icon=icons::SHARE look on_press=move || sharer.show(link.clone()) />
        {sharer.dialog(t!("invite-share"), lead)}
    }
}
