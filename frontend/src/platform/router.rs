//! The address bar as a signal. Any link to one of the app's own pages is followed without a reload.

use std::sync::LazyLock;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Event, MouseEvent};

use super::{closest, events::listen, find, site};
use shared::route::Route;

static ADDRESS: LazyLock<ArcRwSignal<String>> = LazyLock::new(|| ArcRwSignal::new(current()));

fn current() -> String {
    let location = window().location();
    without_base(&location.pathname().unwrap_or_default()).to_owned() + &location.search().unwrap_or_default()
}

fn without_base(href: &str) -> &str {
    href.get(site::base().len()..).unwrap_or_default()
}

pub fn start() {
    listen(&window(), "popstate", |_: Event| ADDRESS.set(current()));
    listen(&window(), "click", |event: MouseEvent| {
        let link = closest(&event, "a[href^='/']:not([download], [target])")
            .and_then(|link| link.get_attribute("href"));
        if let Some(address) = link.filter(|_| is_plain_click(&event) && !event.default_prevented()) {
            event.prevent_default();
            go(without_base(&address));
        }
    });
}

/// With a key held, a click on a link is the browser's: it opens a tab or saves the page.
pub fn is_plain_click(event: &MouseEvent) -> bool {
    !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key())
}

/// The address without its query. Tracked.
pub fn path() -> String {
    ADDRESS.with(|address| address.split('?').next().unwrap_or_default().to_owned())
}

/// `None` for an address that is no page's. Tracked.
pub fn route() -> Option<Route> {
    path().parse().ok()
}

/// A value of the query, undecoded: the app only puts plain words there. Tracked.
pub fn query(name: &str) -> Option<String> {
    ADDRESS.with(|address| {
        let mut pairs = address.split_once('?')?.1.split('&');
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(str::to_owned)
    })
}

pub fn go(address: &str) {
    if address == current() {
        return;
    }
    // Between screens is when a new release can take over without interrupting anything.
    if find("html[data-outdated]").is_some()
        && !matches!(address.parse(), Ok(Route::Play(..)))
        && super::storage::is_lasting()
    {
        _ = window().location().assign(&site::href(address));
        return;
    }
    open_over(address);
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Like [`go`], for something that opens over the screen, which stays as it is scrolled.
pub fn open_over(address: &str) {
    let from = JsValue::from(current());
    _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&from, "", Some(&site::href(address))));
    ADDRESS.set(current());
}

/// The address in the app that led to this one. `None` if the player came from outside.
pub fn previous() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Does what the browser's Back does, unless that would leave the app.
pub fn back_or(address: &str) {
    match previous() {
        Some(_) => _ = window().history().and_then(|history| history.back()),
        None => replace(address),
    }
}

/// Like [`go`], for an address that Back should not return from.
pub fn replace(address: &str) {
    _ = window().history().and_then(|history| {
        history.replace_state_with_url(&history.state()?, "", Some(&site::href(address)))
    });
    ADDRESS.set(current());
}
