//! What the player has chosen, remembered in this browser.

use std::sync::LazyLock;

use leptos::prelude::*;

use super::{events::watch, storage};

pub const THEME: Setting = Setting::new("theme", "");
pub const EFFECTS: Setting = Setting::switch("effects", true);

static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// A remembered text. Reading one is tracked.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    name: &'static str,
    default: &'static str,
}

impl Setting {
    pub const fn new(name: &'static str, default: &'static str) -> Self {
        Self { name, default }
    }

    pub const fn switch(name: &'static str, on: bool) -> Self {
        Self::new(name, if on { "on" } else { "off" })
    }

    pub fn get(self) -> String {
        CHANGED.track();
        storage::get(&format!("setting:{}", self.name)).unwrap_or_else(|| self.default.to_owned())
    }

    pub fn set(self, value: &str) {
        storage::set(&format!("setting:{}", self.name), value);
        CHANGED.notify();
    }

    pub fn is_on(self) -> bool {
        self.get() == "on"
    }

    pub fn toggle(self) {
        self.set(if untrack(|| self.is_on()) { "off" } else { "on" });
    }
}

pub fn start() {
    storage::on_change(|key| {
        if key.is_empty() || key.starts_with("setting:") {
            CHANGED.notify();
        }
    });
    watch(|| _ = document().document_element().map(|page| page.set_attribute("data-theme", &THEME.get())));
}
