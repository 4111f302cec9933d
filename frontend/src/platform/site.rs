//! Where the app is served. Everywhere else a path is written as if that were the root.

use std::{cell::RefCell, sync::LazyLock};

use leptos::prelude::window;
use shared::{
    api::Overview,
    route::{is_only_for_this_machine, is_only_for_this_network},
};

thread_local! {
    static PUBLIC_URL: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The path that the app is served under, without a slash at its end.
pub fn base() -> &'static str {
    static BASE: LazyLock<String> = LazyLock::new(|| super::meta("base").trim_end_matches('/').to_owned());
    &BASE
}

/// One of the app's paths as the browser needs it, for a link or a request.
pub fn href(path: impl Into<String>) -> String {
    [base(), &path.into()].concat()
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

/// Takes the address that the server says players use, if it says any.
pub fn take_public_url(overview: Overview) {
    let needs_another = overview.public_url.is_empty() && is_only_for_this_machine(&origin());
    PUBLIC_URL.set(if needs_another { overview.network_url } else { overview.public_url });
}

/// A full address, to hand to somebody else.
pub fn absolute(path: &str) -> String {
    let public = PUBLIC_URL.with_borrow(String::clone);
    if public.is_empty() { origin() + &href(path) } else { public + path }
}

/// Whether the addresses that are handed on lead other devices nowhere.
pub fn is_only_here() -> bool {
    is_only_for_this_machine(&absolute(""))
}

/// Whether they lead nowhere from outside the network.
pub fn is_only_nearby() -> bool {
    is_only_for_this_network(&absolute(""))
}
