//! Teach me: one goal at a time, for as long as it is switched on.

use coach_worker::Request;
use markup::prelude::*;
use shared::slide::rows::Course;

use super::marks::{Marks, overlay};
use crate::{
    games::slide::{hand::Hand, wording},
    platform::{
        events::{on_leave, spawn, watch},
        solver,
    },
    text::{self, t},
    ui,
};

pub fn teacher(hand: Hand) -> View {
    let (game, course) = (hand.game, RwSignal::new(None::<Course>));
    let board = Memo::new(move |_| game.with(|game| game.board().clone()));
    let teaching = Memo::new(move |_| course.read().as_ref()?.teaching(&board.read()));
    let marks = RwSignal::new(Marks::default());
    hand.coach.set(Some(t!("slide-thinking").into()));
    on_leave(move || {
        hand.coach.try_set(None);
        hand.advised.try_set(None);
    });
    // A game that is paused could not note the help, so it gets none until it goes on.
    watch(move || match teaching.get().filter(|_| !game.is_paused()) {
        Some(teaching) => {
            untrack(|| game.note_hint());
            hand.coach.set(Some(teaching.messages.iter().map(text::of).collect::<Vec<_>>().join(" ")));
            hand.advised.set(Some(teaching.next));
            marks.set(Marks { ringed: teaching.goal, targets: teaching.targets });
            _ = hand
                .direction_of(teaching.next)
                .map(|way| ui::announce(&wording::next_move(teaching.next, way)));
        }
        // Off the course, the words and the marks stay until a new one has come. Mostly it has the same goal.
        None => {
            hand.advised.set(None);
            let request = Request::Teach(board.get());
            spawn(async move {
                match solver::ask_coach(request).await {
                    Ok(Some(found)) => course.set(Some(found)),
                    _ => hand.coach.set(Some(t!("coach-not-loaded").into())),
                }
            });
        }
    });
    overlay(hand, Memo::new(move |_| marks.get()))
}
