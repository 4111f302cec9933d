//! Hands the player a text to pass on. It is shown as well as copied, since copying can be refused.

use leptos::prelude::*;

use super::{Button, Dialog, Look, icons, live, when};
use crate::{
    platform::{
        self,
        events::{sleep, spawn},
    },
    text::t,
};

#[derive(Clone, Copy)]
pub struct Sharer {
    shared: RwSignal<String>,
    status: RwSignal<String>,
}

impl Sharer {
    pub fn new() -> Self {
        Self { shared: RwSignal::default(), status: RwSignal::default() }
    }

    pub fn show(self, shared: String) {
        self.shared.set(shared);
        self.copy();
    }

    fn copy(self) {
        self.status.set(String::new());
        spawn(async move {
            // The dialog comes first, since it holds the text.
            sleep(0).await;
            let Some(shown) = platform::find(".shared-text") else { return };
            let copied = platform::copy(&shown).await;
            self.status.set(if copied { t!("share-copied") } else { t!("share-by-hand") }.into());
        });
    }

    pub fn dialog(self, title: &'static str, lead: &'static str) -> AnyView {
        let dialog = move || {
            view! {
                <Dialog title on_close=move || self.shared.set(String::new())>
                    <p>{lead}</p>
                    <p class="shared-text">{self.shared.get()}</p>
                    <p class="hint" role="status">{live(move || self.status.get())}</p>
                    <Button label=t!("share-copy") icon=icons::COPY look=Look::Primary on_press=move || self.copy() autofocus=true />
                </Dialog>
            }
            .into_any()
        };
        when(move || !self.shared.get().is_empty(), dialog)
    }
}
