//! Keeps the language shown in step with the one that is wanted.

use leptos::prelude::*;
use web_sys::Event;

use crate::{
    platform::events::{listen, spawn, watch},
    text::{language, t},
    ui,
};

pub fn start() {
    let again = Trigger::new();
    for name in ["languagechange", "online"] {
        listen(&window(), name, move |_: Event| again.notify());
    }
    let wanted = Memo::new(move |_| {
        again.track();
        language::wanted()
    });
    watch(move || {
        again.track();
        let wanted = wanted.get();
        if wanted != language::tag() {
            spawn(async move {
                if language::show(wanted).await.is_err() {
                    ui::notify(t!("settings-language-not-loaded"));
                }
            });
        }
    });
}
