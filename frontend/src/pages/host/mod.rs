//! The page of whoever runs the server.

mod inviting;
mod lists;
mod managing;
mod storage;

use markup::prelude::*;
use shared::api::HostStatus;

use crate::{
    platform::{
        events::{spawn, watch},
        http::{self, Failure},
        router,
    },
    store::sync,
    text::t,
    together::{Errand, track_news},
    ui::{self, Button, Page, Panel, Question, confirm, dynamic, keyed, nothing},
};

/// To any other browser the page is `not_found`.
pub fn page(not_found: fn() -> View) -> View {
    let (status, changed) = (RwSignal::new(None::<Result<HostStatus, Failure>>), Trigger::new());
    watch(move || {
        changed.track();
        track_news();
        spawn(async move { status.set(Some(http::get("/api/host").await)) });
    });
    let is_host = move || Some(u32::from(!status.read().as_ref()?.as_ref().is_err_and(Failure::is_final)));
    let screen = move |is_host| match (is_host, router::query("key")) {
        (0, None) => not_found(),
        (0, Some(_)) => spent_link(),
        _ => content(status, changed),
    };
    view! { {ui::when(move || status.read().is_none(), ui::loading)}{keyed(is_host, screen)} }
}

fn spent_link() -> View {
    view! { <Page title=t!("host-link-spent") class="narrow">{ui::empty(ui::icons::KEY, t!("host-link-spent-detail"))}</Page> }
}

fn content(status: RwSignal<Option<Result<HostStatus, Failure>>>, changed: Trigger) -> View {
    // While the server is in trouble, what it said last stays.
    let known =
        Memo::new(move |last: Option<&Option<HostStatus>>| status.get()?.ok().or_else(|| last?.clone()));
    let trouble = move || match status.get() {
        Some(Err(failure)) if failure.code == "unavailable" => {
            ui::failed(t!("host-no-database"), move || changed.notify())
        }
        Some(Err(failure)) => ui::failed(&failure.text(), move || changed.notify()),
        _ => nothing(),
    };
    let of_known = move |view: fn(HostStatus) -> View| {
        dynamic(move || known.get().map_or_else(nothing, |status| untrack(|| view(status))))
    };
    let panels = move || {
        view! {
            <div class="host-status">
                {untrack(|| known.get()).map_or_else(nothing, inviting::panel)}
                <Panel title=t!("host-storage")>{of_known(storage::figures)}{storage::backup()}</Panel>
            </div>
            {lists::panel(changed)}
            <Panel title=t!("host-right")>
                {of_known(|status| view! { <p class="hint">{t!("host-right-lead", browsers = status.browsers)}</p> })}
                {withdrawing()}
            </Panel>
        }
    };
    view! {
        <Page title=t!("host-title") lead=t!("host-lead") class="host">
            {dynamic(trouble)}
            {ui::when(move || known.read().is_some(), panels)}
        </Page>
    }
}

fn withdrawing() -> View {
    let errand = Errand::new();
    let button = move |label: &'static str, path: &'static str| {
        let withdraw = move || {
            errand.run(async move {
                http::send("DELETE", path, None).await?;
                sync::refresh();
                ui::notify(t!("host-withdrawn"));
                router::replace("/");
                Ok(())
            });
        };
        let question = Question {
            title: t!("host-withdraw-ask"),
            detail: t!("host-withdraw-detail").into(),
            yes: label,
            dangerous: true,
        };
        view! { <Button label on_press=move || confirm(question.clone(), withdraw) /> }
    };
    view! {
        <div class="buttons">
            {button(t!("host-withdraw-here"), "/api/host")}
            {button(t!("host-withdraw-all"), "/api/host?all=true")}
        </div>
    }
}
