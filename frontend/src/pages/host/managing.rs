//! What the host can do about one row of a list.

use markup::prelude::*;
use shared::{api::NameReplacement, names::MAX_NAME};

use crate::{
    panels::shown_name,
    platform::{http, json},
    store::sync,
    text::t,
    together::{Errand, required},
    ui::{Button, Dialog, Field, Form, Look, Question, confirm, dynamic, icons, nothing, notify},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Score,
    Picture,
    Gift,
    Group,
    Room,
    Player,
}

impl Kind {
    /// Its part of the address, the label of the button that removes one, and what follows from that.
    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Score => ("scores", t!("host-remove-score"), t!("host-remove-score-detail")),
            Self::Picture => ("pictures", t!("host-remove-picture"), t!("host-remove-picture-detail")),
            Self::Gift => ("gifts", t!("host-remove-gift"), t!("host-remove-gift-detail")),
            Self::Group => ("groups", t!("host-remove-group"), t!("host-remove-group-detail")),
            Self::Room => ("rooms", t!("host-remove-room"), t!("host-remove-room-detail")),
            Self::Player => ("players", t!("host-remove-player"), t!("host-remove-player-detail")),
        }
    }
}

/// Whose a row is, and what it stands for besides, with its id.
#[derive(Clone)]
pub struct Subject {
    pub player: String,
    pub name: String,
    pub about: String,
    pub thing: Option<(Kind, String)>,
}

#[derive(Clone, Copy)]
pub struct Manager {
    open: RwSignal<Option<Subject>>,
    changed: Trigger,
    errand: Errand,
}

impl Manager {
    pub fn new(changed: Trigger) -> Self {
        Self { open: RwSignal::default(), changed, errand: Errand::new() }
    }

    pub fn open(self, subject: Subject) {
        self.open.set(Some(subject));
    }

    pub fn button(self, subject: Subject) -> View {
        let label = t!("host-manage", name = shown_name(&subject.name));
        view! { <Button label icon=icons::PENCIL look=Look::Icon on_press=move || self.open(subject.clone()) /> }
    }

    pub fn dialog(self) -> View {
        dynamic(move || self.open.get().map_or_else(nothing, |subject| untrack(|| self.dialog_of(subject))))
    }

    fn send(self, method: &'static str, path: String, body: Option<String>, done: &'static str) {
        self.errand.run(async move {
            http::send(method, &path, body).await?;
            self.open.set(None);
            notify(done);
            self.changed.notify();
            // It may have been this browser's own.
            sync::refresh();
            Ok(())
        });
    }

    fn replace_name(self, subject: &Subject, name: String) {
        let done = if name.is_empty() { t!("host-hidden") } else { t!("host-renamed") };
        let change = NameReplacement { former_name: subject.name.clone(), name };
        self.send(
            "PATCH",
            format!("/api/host/players/{}/name", subject.player),
            Some(json::text(&change)),
            done,
        );
    }

    fn removal(self, kind: Kind, id: &str) -> View {
        let (kinds, label, detail) = kind.words();
        let path = format!("/api/host/{kinds}/{id}");
        let ask = move || {
            let (question, path) = (
                Question { title: t!("host-remove-ask"), detail: detail.into(), yes: label, dangerous: true },
                path.clone(),
            );
            confirm(question, move || self.send("DELETE", path.clone(), None, t!("host-removed")));
        };
        view! { <Button label icon=icons::TRASH look=if kind == Kind::Player { Look::Danger } else { Look::Plain } on_press=ask /> }
    }

    fn dialog_of(self, subject: Subject) -> View {
        let Subject { player, name, about, thing } = subject.clone();
        let (typed, subject) = (RwSignal::new(name.clone()), StoredValue::new(subject));
        let rename = move || {
            required(&typed.get(), MAX_NAME).map(|name| self.replace_name(&subject.get_value(), name))
        };
        let hide = move || self.replace_name(&subject.get_value(), String::new());
        let buttons = view! {
            <Button label=t!("host-hide") on_press=hide />
            <Button label=t!("host-rename") look=Look::Primary />
        };
        let picture = match &thing {
            Some((Kind::Picture, id)) => {
                view! { <img class="host-picture" src=super::lists::picture_url(id, "image") alt=about.clone() /> }
            }
            _ => nothing(),
        };
        view! {
            <Dialog title=shown_name(&name) on_close=move || self.open.set(None)>
                {picture}
                <p class="host-about" dir="auto">{about}</p>
                <div class="buttons">
                    {thing.map_or_else(nothing, |(kind, id)| self.removal(kind, &id))}
                    {self.removal(Kind::Player, &player)}
                </div>
                <Form on_submit=rename buttons>
                    <Field label=t!("name") value=typed />
                    <p class="hint">{t!("host-rename-lead")}</p>
                </Form>
            </Dialog>
        }
    }
}
