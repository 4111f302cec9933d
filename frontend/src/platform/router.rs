//! The address bar as a signal. Any link to one of the app's own pages is followed without a reload.

use std::sync::LazyLock;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Event, MouseEvent};

use super::{closest, events::listen, find};
use shared::route::Route;

static ADDRESS: LazyLock<ArcRwSignal<String>> = LazyLock::new(|| ArcRwSignal::new(current()));

fn current() -> String {
    let location = window().location();
    location.pathname().unwrap_or_default() + &location.search().unwrap_or_default()
}

pub fn start() {
    listen(&window(), "popstate", |_: Event| ADDRESS.set(current()));
    listen(&window(), "click", |event: MouseEvent| {
        let modified = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
        let link = closest(&event, "a[href^='/']:not([download], [target])")
            .and_then(|link| link.get_attribute("href"));
        if let Some(address) = link.filter(|_| !modified && !event.default_prevented()) {
            event.prevent_default();
            go(&address);
        }
    });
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
        _ = window().location().assign(address);
        return;
    }
    _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(address)));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    ADDRESS.set(current());
}

/// Like [`go`], for an address that Back should not return from.
pub fn replace(address: &str) {
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)));
    ADDRESS.set(current());
}

/// A full address, to hand to somebody else.
pub fn absolute(path: &str) -> String {
    window().location().origin().unwrap_or_default() + path
}
