//! What the server made of a result, and the one time that a player is asked for a name.

use leptos::prelude::*;

use super::{NameForm, Session, table_name, text};
use crate::{
    platform::settings::Setting,
    store::{self, account, outbox::Sent, sync},
    ui::{
        Button, dynamic, icon,
        icons::{self, Icon},
        list, when,
    },
};

const NAME_ASKED: Setting = Setting::switch("name-asked", false);

pub(super) fn standing(session: Session) -> AnyView {
    let id = session.id();
    let (outcome, unranked, has_tables) =
        session.peek(|play| (play.outcome(), play.unranked(), play.table().is_some()));
    let sent = Memo::new(move |_| {
        store::CHANGED.track();
        Sent::of(&id)
    });
    let lines = dynamic(move || match sent.get() {
        sent if sent.outcome != outcome && !sync::is_reachable() => {
            line(icons::CLOUD_OFF, text::WAITING.into(), false)
        }
        sent if sent.outcome != outcome && has_tables => line(icons::CLOCK, text::CHECKING.into(), false),
        Sent { refusal: Some(reason), .. } => {
            line(icons::ALERT, format!("{} {reason}", text::NOT_ACCEPTED), false)
        }
        Sent { receipt, .. } => list(receipt.into_iter().filter(|_| has_tables).flat_map(|receipt| {
            let ranks = receipt.standings.into_iter().filter_map(move |standing| {
                let table = table_name(&session.card.rules.table(&standing.table)?);
                let best = if standing.personal_best { text::PERSONAL_BEST } else { text::YOUR_BEST };
                Some(line(icons::TROPHY, text::rank(best, standing.rank, &table), standing.personal_best))
            });
            ranks.chain(
                receipt
                    .unranked
                    .map(|reason| line(icons::INFO, format!("{}. {reason}", text::UNRANKED), false)),
            )
        })),
    });
    let ranks = move || sent.read().receipt.as_ref().is_none_or(|receipt| receipt.unranked.is_none());
    let nameless = move || {
        has_tables && unranked.is_none() && ranks() && account::name().is_empty() && !NAME_ASKED.is_on()
    };
    view! {
        <div class="standing" role="status">{lines}</div>
        {when(nameless, ask_for_name)}
    }
    .into_any()
}

fn line(picture: Icon, message: String, proud: bool) -> AnyView {
    view! { <p class=if proud { "proud" } else { "" }>{icon(picture)}<span>{message}</span></p> }.into_any()
}

fn ask_for_name() -> AnyView {
    let done = || NAME_ASKED.set("on");
    view! {
        <div class="result-name">
            <NameForm label=text::NAME_ASK hint=text::NAME_PUBLIC submit=text::NAME_SAVE on_done=done>
                <Button label=text::NAME_SKIP on_press=done />
            </NameForm>
        </div>
    }
    .into_any()
}
