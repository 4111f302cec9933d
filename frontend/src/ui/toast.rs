//! Passing messages: shown for a few seconds, or only spoken.

use std::sync::LazyLock;

use leptos::prelude::*;

use super::{dynamic, nothing};
use crate::browser::events::{after, watch};

const SHOWN_MILLIS: u32 = 5_000;

static SHOWN: LazyLock<ArcRwSignal<String>> = LazyLock::new(ArcRwSignal::default);
static SPOKEN: LazyLock<ArcRwSignal<String>> = LazyLock::new(ArcRwSignal::default);

pub fn notify(message: &str) {
    SHOWN.set(message.to_owned());
}

/// Tells a screen reader what the screen shows by other means.
pub fn announce(message: &str) {
    SPOKEN.set(message.to_owned());
}

#[component]
pub fn Toasts() -> impl IntoView {
    watch(|| {
        if !SHOWN.read().is_empty() {
            after(SHOWN_MILLIS, || SHOWN.set(String::new()));
        }
    });
    let message = |source: &'static ArcRwSignal<String>| {
        dynamic(move || match source.get() {
            message if message.is_empty() => nothing(),
            message => view! { <p>{message}</p> }.into_any(),
        })
    };
    view! {
        <div class="toast" role="status">{message(&SHOWN)}</div>
        <div class="spoken" role="status">{message(&SPOKEN)}</div>
    }
    .into_any()
}
