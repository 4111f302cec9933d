//! Asking the server on a press, and reading from it for a part of a screen.

use std::pin::Pin;

use leptos::{prelude::*, reactive::owner::WeakOwner};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    platform::{
        events::{listen, spawn, watch},
        http::{self, Failure},
    },
    store::{account, sync},
    ui::{flag, notify},
};

/// Makes or joins a gift, a group or a room. That needs a player, and sync must then hear that they have company.
pub async fn take_part<T: DeserializeOwned>(path: &str, body: &impl Serialize) -> Result<T, Failure> {
    account::ensure().await?;
    let reply = http::exchange("POST", path, body).await?;
    sync::refresh();
    Ok(reply)
}

/// Runs one request at a time, so that a double tap sends one. It outlives the dialog that it may come from.
#[derive(Clone, Copy)]
pub struct Errand {
    busy: RwSignal<bool>,
    /// Where a failure is told. Without it, or once its form has gone, that is a passing message.
    problem: Option<RwSignal<String>>,
    owner: StoredValue<WeakOwner>,
}

impl Errand {
    pub fn new() -> Self {
        let owner = StoredValue::new(Owner::current().unwrap_or_default().downgrade());
        Self { busy: RwSignal::new(false), problem: None, owner }
    }

    /// For a form, with its `problem`.
    pub fn of_form() -> (Self, RwSignal<String>) {
        Self::new().lend_to_form()
    }

    /// For a form that may be replaced before its reply comes: the request goes on without it.
    pub fn lend_to_form(self) -> (Self, RwSignal<String>) {
        let problem = RwSignal::default();
        (Self { problem: Some(problem), ..self }, problem)
    }

    pub fn busy(self) -> Memo<bool> {
        flag(move || self.busy.get())
    }

    pub fn run(self, work: impl Future<Output = Result<(), Failure>> + 'static) {
        self.run_boxed(Box::pin(work));
    }

    fn run_boxed(self, work: Pin<Box<dyn Future<Output = Result<(), Failure>>>>) {
        let Some(owner) = self.owner.get_value().upgrade().filter(|_| !self.busy.get_untracked()) else {
            return;
        };
        self.busy.set(true);
        let run = async move {
            match (work.await, self.problem.filter(|problem| !problem.is_disposed())) {
                (Ok(()), _) => {}
                (Err(failure), Some(problem)) => problem.set(failure.text()),
                (Err(failure), None) => notify(&failure.text()),
            }
            self.busy.set(false);
        };
        owner.with(|| spawn(run));
    }
}

/// Has the caller run again when the server may have something new: this browser has sent a result, is back
/// online, or has come back into view. Tracked.
pub fn track_news() {
    let seen_again = Trigger::new();
    seen_again.track();
    sync::SCORES_CHANGED.track();
    listen(&document(), "visibilitychange", move |_: web_sys::Event| {
        _ = (!document().hidden()).then(|| seen_again.notify())
    });
}

/// The text of a reply, which is empty until it has come. It stays as it was while the server cannot be reached.
pub fn quietly(path: String) -> RwSignal<String> {
    let reply = RwSignal::default();
    watch(move || {
        track_news();
        let path = path.clone();
        spawn(async move {
            if let Some(text) = http::send("GET", &path, None).await.ok().filter(|text| *text != reply.get())
            {
                reply.set(text);
            }
        });
    });
    reply
}
