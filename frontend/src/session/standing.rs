//! What the server made of a result, and the one time that a player is asked for a name.

use ::sync::State;
use markup::prelude::*;
use shared::{api::Receipt, game::Table, record::Id};

use super::{NAME_ASKED, NameForm, Session, daily_standing};
use crate::{
    platform::events::watch,
    store::{self, account, results, sync},
    text::{error, for_code, t},
    ui::{Button, dynamic, icon, icons, icons::Icon, list, nothing, when},
};

#[derive(Clone, PartialEq)]
enum Reception {
    Waiting,
    /// Each with the server's code.
    Postponed(String),
    Refused(String),
    /// With the code of the reason, if the result is unranked.
    Taken(Option<Receipt>, Option<String>),
}

fn reception(id: &Id) -> Reception {
    store::track();
    let Some(game) = store::game(id) else { return Reception::Taken(None, None) };
    match &game.state {
        State::Postponed(problem) => Reception::Postponed(problem.code.clone()),
        State::Refused(_, problem) => Reception::Refused(problem.code.clone()),
        _ if game.result_is_waiting() => Reception::Waiting,
        _ => {
            let known = game.acknowledged().cloned().unwrap_or_default();
            Reception::Taken(known.receipt, known.unranked_code)
        }
    }
}

pub(super) fn standing(session: Session) -> View {
    let (unranked, has_tables) = session.peek(|play| (play.unranked(), play.table().is_some()));
    let (is_gift, has_tables) = (session.is_gift(), has_tables && !session.is_gift());
    let reception = Memo::new(move |_| reception(&session.id()));
    let lines = dynamic(move || match reception.get() {
        Reception::Waiting if !sync::is_reachable() => {
            line(icons::CLOUD_OFF, t!("result-waiting").into(), false)
        }
        Reception::Waiting if has_tables => line(icons::CLOCK, t!("result-checking").into(), false),
        Reception::Postponed(code) => {
            line(icons::CLOCK, t!("result-postponed", reason = error(&code, &[])), false)
        }
        Reception::Refused(code) => {
            line(icons::ALERT, t!("result-not-accepted", reason = error(&code, &[])), false)
        }
        Reception::Taken(Some(receipt), code) if has_tables => {
            ranks(session, receipt, &code.unwrap_or_default())
        }
        Reception::Taken(..) if is_gift => line(icons::EYE, t!("gift-sender-sees").into(), false),
        _ => nothing(),
    });
    let among_the_day = match session.day() {
        Some(day) => {
            let words = daily_standing(session.card, day);
            let is_known = move || matches!(reception.get(), Reception::Taken(..)) && !words.get().is_empty();
            dynamic(move || if is_known() { line(icons::TROPHY, words.get(), true) } else { nothing() })
        }
        None => nothing(),
    };
    let asking = RwSignal::new(false);
    watch(move || {
        let ranks = match reception.get() {
            Reception::Taken(receipt, _) => receipt.is_some_and(|receipt| !receipt.standings.is_empty()),
            Reception::Waiting => has_tables && unranked.is_none() && !sync::is_reachable(),
            _ => false,
        };
        let is_nameless = || account::name().is_empty() && session.name().is_empty();
        // A gift's sender waits to hear who it was, so there the question stays until it is answered or skipped.
        let is_due = || if is_gift { !account::has_nameless_person() } else { ranks && !NAME_ASKED.is_on() };
        if untrack(|| is_nameless() && is_due()) {
            NAME_ASKED.set("on");
            asking.set(true);
        }
    });
    view! {
        <div class="standing" role="status">{lines}{among_the_day}</div>
        {when(move || asking.get(), move || ask_for_name(session, asking))}
    }
}

/// The tables on which the same person has another ranked game. Tracked.
fn entered_before(session: Session) -> Vec<Table> {
    let (card, id) = (session.card, session.id());
    let others =
        results::ranked(card.rules.name, &session.name()).into_iter().filter(|result| result.id != id);
    others.flat_map(|result| card.tables_entered(&result)).collect()
}

fn ranks(session: Session, receipt: Receipt, unranked_code: &str) -> View {
    let entered_before = entered_before(session);
    let reason = receipt.unranked.map(|_| {
        let reason = match session.past_day() {
            Some(_) => t!("daily-only-first").into(),
            None => for_code("unranked-", unranked_code, &[]),
        };
        let note = match receipt.standings.is_empty() {
            true => t!("result-unranked-because", reason = reason),
            false => t!("result-time-unranked-because", reason = reason),
        };
        line(icons::INFO, note, false)
    });
    // A daily board has a line of its own, and a run's earlier levels have had theirs.
    let (card, reach) = (session.card, receipt.outcome.unwrap_or_default().reach);
    let is_shown = |table: &Table| {
        !session.is_daily() && ((card.level_figures)(table).is_none() || (card.is_for)(table, "", reach))
    };
    let ranks = receipt.standings.into_iter().filter_map(|standing| {
        let table = session.card.rules.table(&standing.table).filter(is_shown)?;
        let (rank, name) = (standing.rank, session.card.table_name(&table));
        let words = match standing.personal_best {
            true if entered_before.contains(&table) => {
                t!("result-rank-personal-best", rank = rank, table = name)
            }
            true => t!("result-rank-this-game", rank = rank, table = name),
            false => t!("result-rank-your-best", rank = rank, table = name),
        };
        Some(line(icons::TROPHY, words, standing.personal_best))
    });
    list(ranks.chain(reason))
}

fn line(picture: Icon, message: String, proud: bool) -> View {
    view! { <p class=if proud { "proud" } else { "" }>{icon(picture)}<span>{message}</span></p> }
}

/// The name goes on this game and on later ones. Earlier nameless games may be somebody else's.
fn ask_for_name(session: Session, asking: RwSignal<bool>) -> View {
    let named = move || {
        store::give_name(&session.id(), &account::name());
        asking.set(false);
    };
    let skip = move || {
        account::switch_to(String::new());
        asking.set(false);
    };
    let hint = if session.is_gift() { t!("gift-name-hint") } else { t!("game-name-public") };
    view! {
        <div class="result-name">
            <NameForm label=t!("game-name-ask") hint submit=t!("game-name-save") on_done=named>
                <Button label=t!("skip") on_press=skip />
            </NameForm>
        </div>
    }
}
