//! Carries out sync's steps. One task owns the state machine, and the rest of the app sends it wishes.

mod requests;

use std::{cell::OnceCell, sync::LazyLock};

use ::sync::{Heard, Machine, Purpose, Request};
use futures_channel::{mpsc, oneshot};
use futures_util::StreamExt;
use leptos::prelude::*;
use shared::record::Id;
use web_sys::Event;

use super::{
    browser::{self, Browser},
    pictures,
};
use crate::{
    platform::{
        events::{listen, sleep, spawn_detached},
        lock::lock,
        storage,
    },
    text::t,
    ui,
};

/// Moves that come within this time of each other travel together. A long game waits longer, up to the
/// second time, since a request's headers outweigh a few moves.
const GATHER_MILLIS: u32 = 700;
const LONGEST_GATHER_MILLIS: u32 = 15_000;
const GATHER_MILLIS_AN_EVENT: u32 = 20;

enum Wish {
    /// A round after so many milliseconds, unless one is due already.
    Soon(u32),
    /// The wait for a round is over.
    Due,
    /// The wait for the next try at postponed games is over.
    RetryDue,
    Now,
    Look,
    Player,
    Game(Id),
    /// To be told when the round has ended.
    Tell(oneshot::Sender<()>),
}

thread_local! {
    static WISHES: OnceCell<mpsc::UnboundedSender<Wish>> = const { OnceCell::new() };
}

static REACHABLE: LazyLock<ArcRwSignal<bool>> = LazyLock::new(|| ArcRwSignal::new(true));

/// Fires when the tables may read differently: the server has taken a result or a name, or is back.
pub static SCORES_CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// Whether the last attempt got through. Tracked.
pub fn is_reachable() -> bool {
    REACHABLE.get()
}

pub(super) fn start() {
    let (sender, wishes) = mpsc::unbounded();
    _ = WISHES.with(|cell| cell.set(sender));
    spawn_detached(drive(Machine::new(&mut Browser), wishes));
    listen(&window(), "online", |_: Event| refresh());
    listen(&window(), "offline", |_: Event| REACHABLE.set(false));
    listen(&document(), "visibilitychange", |_: Event| if document().hidden() { now() } else { refresh() });
    now();
}

pub fn soon() {
    wish(Wish::Soon(GATHER_MILLIS));
}

/// For a move in a game that now has so many events.
pub fn after_move(events: usize) {
    wish(Wish::Soon((events as u32 * GATHER_MILLIS_AN_EVENT).clamp(GATHER_MILLIS, LONGEST_GATHER_MILLIS)));
}

pub fn now() {
    wish(Wish::Now);
}

/// Sends what is new, and fetches what is new elsewhere.
pub fn refresh() {
    wish(Wish::Look);
}

/// Waits until what is new here has been sent, or could not be.
pub async fn sent() {
    done(Wish::Now).await;
}

/// Waits for a [`refresh`].
pub async fn refreshed() {
    done(Wish::Look).await;
}

/// Waits for a game that this browser lacks, if the server has it.
pub async fn fetch(id: Id) {
    done(Wish::Game(id)).await;
}

pub(super) async fn with_player() {
    done(Wish::Player).await;
}

fn wish(wish: Wish) {
    WISHES.with(|cell| _ = cell.get().map(|wishes| wishes.unbounded_send(wish)));
}

fn wish_after(millis: u32, later: Wish) {
    spawn_detached(async move {
        sleep(millis).await;
        wish(later);
    });
}

async fn done(first: Wish) {
    let (tell, told) = oneshot::channel();
    wish(first);
    wish(Wish::Tell(tell));
    _ = told.await;
}

async fn drive(mut machine: Machine, mut wishes: mpsc::UnboundedReceiver<Wish>) {
    let (mut round_is_due, mut retry_is_due) = (false, false);
    while let Some(first) = wishes.next().await {
        let (mut begins, mut waiting) = (false, Vec::new());
        for wish in [first].into_iter().chain(std::iter::from_fn(|| wishes.try_recv().ok())) {
            begins |= !matches!(wish, Wish::Soon(_));
            match wish {
                Wish::Soon(millis) if !std::mem::replace(&mut round_is_due, true) => {
                    wish_after(millis, Wish::Due)
                }
                Wish::Soon(_) | Wish::Now => {}
                Wish::Due => round_is_due = false,
                Wish::RetryDue => {
                    retry_is_due = false;
                    if !document().hidden() {
                        machine.want_look();
                    }
                }
                Wish::Look => machine.want_look(),
                Wish::Player => machine.want_player(),
                Wish::Game(id) => machine.want_game(id),
                Wish::Tell(tell) => waiting.push(tell),
            }
        }
        if !begins {
            continue;
        }
        round(&mut machine).await;
        waiting.into_iter().for_each(|tell| _ = tell.send(()));
        let (is_due, later) = if machine.is_reachable() {
            (&mut retry_is_due, Wish::RetryDue)
        } else {
            (&mut round_is_due, Wish::Due)
        };
        if let Some(millis) = machine.retry_millis().filter(|_| !std::mem::replace(is_due, true)) {
            wish_after(millis, later);
        }
    }
}

async fn round(machine: &mut Machine) {
    // One tab at a time, where the browser has locks. Sync is right without them, and only does more.
    let _turn = lock("puzzlebox-sync").await;
    storage::write_held();
    machine.begin_round();
    let mut scores_changed = false;
    while let Some(step) = machine.next_step(&mut Browser) {
        scores_changed |= matches!(
            step.request,
            Request::Errand(_) | Request::Send { purpose: Purpose::Score | Purpose::Delete, .. }
        );
        let reply = requests::send(&step).await;
        match machine.hear(&mut Browser, step, reply) {
            Heard::GoOn => {}
            Heard::Erased => ui::notify(t!("profile-erased")),
            Heard::Unreachable => break,
        }
    }
    let (reachable, was_reachable) = (machine.is_reachable(), REACHABLE.get_untracked());
    if reachable != was_reachable {
        REACHABLE.set(reachable);
    }
    if reachable && (scores_changed || !was_reachable) {
        SCORES_CHANGED.notify();
        browser::tidy();
    }
    if reachable {
        pictures::refresh().await;
    }
}
