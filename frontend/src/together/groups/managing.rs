//! Leaving a group, and what its owner can do with it.

use markup::prelude::*;
use shared::{
    api::{Group, GroupChange, Member},
    route::Route,
    together::MAX_GROUP_NAME,
};

use crate::{
    panels::shown_name,
    platform::{http, json, router},
    store::{account, sync},
    text::t,
    together::{controls::Renaming, requests::Errand},
    ui::{Button, Look, Question, confirm, icons, list, nothing, notify, when},
};

#[derive(Clone)]
enum Act {
    Change(GroupChange),
    Remove(Member),
    Leave(Member),
    Delete,
}

#[derive(Clone, Copy)]
struct Manager {
    group: StoredValue<Group>,
    changed: Trigger,
    errand: Errand,
    is_open: RwSignal<bool>,
}

impl Manager {
    fn run(self, act: Act) {
        let path = format!("/api/groups/{}", self.group.read_value().id);
        self.errand.run(async move {
            let (method, path, body) = match &act {
                Act::Change(change) => ("PATCH", path, Some(json::text(change))),
                Act::Remove(member) | Act::Leave(member) => {
                    ("DELETE", format!("{path}/members/{}", member.id), None)
                }
                Act::Delete => ("DELETE", path, None),
            };
            http::send(method, &path, body).await?;
            self.is_open.set(false);
            if matches!(act, Act::Leave(_) | Act::Delete) {
                sync::refresh();
                router::replace(&Route::Groups(None).to_string());
            } else {
                notify(t!("group-changed"));
                self.changed.notify();
            }
            Ok(())
        });
    }

    /// A button that asks first. Its label is also that of the answer.
    fn button(self, label: &'static str, look: Look, title: &'static str, detail: String, act: Act) -> View {
        let ask = move || {
            let act = act.clone();
            confirm(Question { title, detail: detail.clone(), yes: label, dangerous: true }, move || {
                self.run(act.clone())
            });
        };
        view! { <Button label look on_press=ask /> }
    }

    fn member(self, member: Member) -> View {
        let name = shown_name(&member.name);
        let hand_over = Act::Change(GroupChange { owner: Some(member.id.clone()), ..GroupChange::default() });
        let (handing, removing) = (
            t!("group-hand-over-detail", name = name.as_str()),
            t!("group-remove-detail", name = name.as_str()),
        );
        view! {
            <li class="row wrapping">
                <strong class="row-text" dir="auto">{name}</strong>
                {self.button(t!("group-hand-over"), Look::Quiet, t!("group-hand-over-ask"), handing, hand_over)}
                {self.button(t!("together-remove"), Look::Quiet, t!("group-remove-ask"), removing, Act::Remove(member))}
            </li>
        }
    }

    fn dialog(self) -> View {
        let Group { name, members, .. } = self.group.get_value();
        let rename =
            move |name| self.run(Act::Change(GroupChange { name: Some(name), ..GroupChange::default() }));
        let renew = Act::Change(GroupChange { renew_code: true, ..GroupChange::default() });
        let others = members.into_iter().filter(|member| !member.owner);
        view! {
            <Renaming title=t!("group-manage").into() name most=MAX_GROUP_NAME on_save=rename on_close=move || self.is_open.set(false)>
                <ul class="rows group-members">{list(others.map(|member| self.member(member)))}</ul>
                <div class="buttons">
                    {self.button(t!("group-renew"), Look::Plain, t!("group-renew-ask"), t!("group-renew-detail").into(), renew)}
                    {self.button(t!("group-delete"), Look::Danger, t!("group-delete-ask"), t!("group-delete-detail").into(), Act::Delete)}
                </div>
            </Renaming>
        }
    }
}

pub fn buttons(group: Group, changed: Trigger) -> View {
    let own = || group.members.iter().filter(|member| member.own);
    let (is_owner, playing) = (own().any(|member| member.owner), account::name());
    let leaving = own().find(|member| member.name == playing).or(own().next()).cloned();
    let detail = match &leaving {
        _ if group.members.len() == 1 => t!("group-leave-last").into(),
        Some(member) if member.owner => t!("group-leave-owner").into(),
        member => {
            t!("group-leave-detail", name = shown_name(member.as_ref().map_or("", |member| &member.name)))
        }
    };
    let manager = Manager {
        group: StoredValue::new(group),
        changed,
        errand: Errand::new(),
        is_open: RwSignal::new(false),
    };
    let manage = move || view! { <Button label=t!("group-manage") icon=icons::SETTINGS on_press=move || manager.is_open.set(true) /> };
    let leave = |member| {
        manager.button(t!("group-leave"), Look::Plain, t!("group-leave-ask"), detail, Act::Leave(member))
    };
    view! {
        <div class="buttons">{when(move || is_owner, manage)}{leaving.map_or_else(nothing, leave)}</div>
        {when(move || manager.is_open.get(), move || manager.dialog())}
    }
}
