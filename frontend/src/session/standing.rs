//! What the server made of a result, and the one time that a player is asked for a name.

use ::sync::State;
use leptos::prelude::*;
use shared::{api::Receipt, game::Table, record::Id};

use super::{NAME_ASKED, NameForm, Ranking, Session, table_name, text};
use crate::{
    platform::events::watch,
    store::{self, account, results, sync},
    ui::{Button, dynamic, icon, icons, icons::Icon, list, nothing, when},
};

#[derive(Clone, PartialEq)]
enum Reception {
    Waiting,
    /// Each with the server's reason.
    Postponed(String),
    Refused(String),
    Taken(Option<Receipt>),
}

fn reception(id: &Id) -> Reception {
    store::track();
    let Some(game) = store::game(id) else { return Reception::Taken(None) };
    match &game.state {
        State::Postponed(problem) => Reception::Postponed(problem.message.clone()),
        State::Refused(_, problem) => Reception::Refused(problem.message.clone()),
        _ if game.result_is_waiting() => Reception::Waiting,
        _ => Reception::Taken(game.acknowledged().and_then(|known| known.receipt.clone())),
    }
}

pub(super) fn standing(session: Session) -> AnyView {
    let (unranked, has_tables) = session.peek(|play| (play.unranked(), play.table().is_some()));
    let reception = Memo::new(move |_| reception(&session.id()));
    let lines = dynamic(move || match reception.get() {
        Reception::Waiting if !sync::is_reachable() => line(icons::CLOUD_OFF, text::WAITING.into(), false),
        Reception::Waiting if has_tables => line(icons::CLOCK, text::CHECKING.into(), false),
        Reception::Postponed(reason) => line(icons::CLOCK, format!("{reason} {}", text::POSTPONED), false),
        Reception::Refused(reason) => line(icons::ALERT, format!("{} {reason}", text::NOT_ACCEPTED), false),
        Reception::Taken(Some(receipt)) if has_tables => ranks(session, receipt),
        _ => nothing(),
    });
    let asking = RwSignal::new(false);
    watch(move || {
        let ranks = match reception.get() {
            Reception::Taken(receipt) => receipt.is_some_and(|receipt| !receipt.standings.is_empty()),
            Reception::Waiting => has_tables && unranked.is_none() && !sync::is_reachable(),
            _ => false,
        };
        let is_nameless = || account::name().is_empty() && session.name().is_empty();
        if ranks && untrack(|| is_nameless() && !NAME_ASKED.is_on()) {
            NAME_ASKED.set("on");
            asking.set(true);
        }
    });
    view! {
        <div class="standing" role="status">{lines}</div>
        {when(move || asking.get(), move || ask_for_name(session, asking))}
    }
    .into_any()
}

/// The tables on which the same person has another ranked game. Tracked.
fn entered_before(session: Session) -> Vec<Table> {
    let (card, id) = (session.card, session.id());
    let others =
        results::ranked(card.rules.name, &session.name()).into_iter().filter(|result| result.id != id);
    others.flat_map(|result| card.tables_entered(&result)).collect()
}

fn ranks(session: Session, receipt: Receipt) -> AnyView {
    let entered_before = entered_before(session);
    let ranking = if receipt.standings.is_empty() { Ranking::Unranked } else { Ranking::ExceptByTime };
    let ranks = receipt.standings.into_iter().filter_map(|standing| {
        let table = session.card.rules.table(&standing.table)?;
        let whose = match standing.personal_best {
            true if entered_before.contains(&table) => text::PERSONAL_BEST,
            true => text::THIS_GAME,
            false => text::YOUR_BEST,
        };
        Some(line(
            icons::TROPHY,
            text::rank(whose, standing.rank, &table_name(&table)),
            standing.personal_best,
        ))
    });
    let reason = receipt
        .unranked
        .map(|reason| line(icons::INFO, format!("{}. {reason}", text::ranking(ranking)), false));
    list(ranks.chain(reason))
}

fn line(picture: Icon, message: String, proud: bool) -> AnyView {
    view! { <p class=if proud { "proud" } else { "" }>{icon(picture)}<span>{message}</span></p> }.into_any()
}

/// The name goes on this game and on later ones. Earlier nameless games may be somebody else's.
fn ask_for_name(session: Session, asking: RwSignal<bool>) -> AnyView {
    let named = move || {
        store::give_name(&session.id(), &account::name());
        asking.set(false);
    };
    let skip = move || {
        account::switch_to(String::new());
        asking.set(false);
    };
    view! {
        <div class="result-name">
            <NameForm label=text::NAME_ASK hint=text::NAME_PUBLIC submit=text::NAME_SAVE on_done=named>
                <Button label=text::NAME_SKIP on_press=skip />
            </NameForm>
        </div>
    }
    .into_any()
}
