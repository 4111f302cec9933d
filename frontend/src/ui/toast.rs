//! Passing messages: shown for a few seconds, or only spoken.

use std::sync::LazyLock;

use markup::prelude::*;
use web_sys::Element;

use super::{dynamic, nothing};
use crate::platform::{
    self,
    events::{after, after_frame, watch},
};

const SHOWN_MILLIS: u32 = 5_000;

static SHOWN: LazyLock<ArcRwSignal<String>> = LazyLock::new(ArcRwSignal::default);
static SPOKEN: LazyLock<ArcRwSignal<String>> = LazyLock::new(ArcRwSignal::default);

pub fn notify(message: &str) {
    SHOWN.set(message.to_owned());
}

/// Tells a screen reader what the screen shows by other means.
pub fn announce(message: &str) {
    let message = message.to_owned();
    after_frame(|| SPOKEN.set(message));
}

/// The page behind a modal dialog is dimmed and hidden from screen readers, so the messages go with
/// the dialog. Gives where they were.
pub(super) fn move_into(host: &Element) -> Option<Element> {
    let messages = platform::find(".messages")?;
    let before = messages.parent_element();
    host.append_child(&messages).ok().and(before)
}

pub(super) fn move_back(host: &Element, before: Option<Element>) {
    let home = before.filter(|before| before.is_connected()).or_else(|| platform::find(".app"));
    if let (Ok(Some(messages)), Some(home)) = (host.query_selector(".messages"), home) {
        _ = home.append_child(&messages);
    }
}

#[component]
pub fn Toasts() -> View {
    watch(|| {
        if !SHOWN.read().is_empty() {
            after(SHOWN_MILLIS, || SHOWN.set(String::new()));
        }
    });
    let message = |source: &'static ArcRwSignal<String>| {
        dynamic(move || match source.get() {
            message if message.is_empty() => nothing(),
            message => view! { <p>{message}</p> },
        })
    };
    view! {
        <div class="messages">
            <div class="toast" role="status">{message(&SHOWN)}</div>
            <div class="spoken" role="status">{message(&SPOKEN)}</div>
        </div>
    }
}
