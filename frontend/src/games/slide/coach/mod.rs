//! The sliding puzzle on the coach's pages, Teach me, and solving for speed.

mod marks;
mod speed;
mod stages;
mod teacher;

use marks::{Marks, overlay};
use markup::prelude::*;
use shared::{
    coach::{Better, Task},
    record::{Action, Event},
    slide::{Slide, Tile},
};
pub(super) use speed::speed;
pub(super) use teacher::teacher;

use super::{board::board, hand::Hand};
use crate::{
    platform::events::{on_keys, sleep, spawn, watch},
    session::{Aim, Coaching, Playing, Session, Stage},
    text::t,
    ui::{Button, Look, flag, icons, live, nothing},
};

const STEP_MILLIS: u32 = 380;

pub static COACHING: Coaching =
    Coaching { stage, details: stages::table, pace: || t!("review-pace-slide"), trends: None };

fn stage(session: Session, aim: Aim) -> Stage {
    let hand = Hand::new(Playing::new(session));
    hand.coach.set(Some(String::new()));
    let (goal, tools, remark) = match aim {
        Aim::Task(Task::BringHome { goal, .. }) => {
            on_keys(move |key, event| hand.slide_by_key(key, event.shift_key()));
            let at_first = hand.game.with_untracked(Slide::moves);
            let so_far =
                live(move || t!("drill-moves-so-far", moves = hand.game.with(Slide::moves) - at_first));
            (&goal[..], nothing(), Some(so_far))
        }
        Aim::Better(Better::Slides { goal, tiles }) => (&goal[..], play_button(hand, tiles.clone()), None),
        _ => (&[][..], nothing(), None),
    };
    let marks = Marks {
        ringed: goal.into(),
        targets: goal.iter().map(|&tile| (tile, usize::from(tile) - 1)).collect(),
    };
    let marks = overlay(hand, Memo::new(move |_| marks.clone()));
    Stage {
        board: view! { {board(hand)}<div class="slide-coach">{marks}</div> },
        tools,
        remark,
        can_be_explored: false,
    }
}

/// Points at the first tile of a way, and plays all of it on request.
fn play_button(hand: Hand, tiles: Vec<Tile>) -> View {
    let mut record = hand.game.peek(|play| play.record().clone());
    let (start, at, steps) = (record.events.len(), record.clock, tiles.len());
    record.events.extend(tiles.iter().map(|tile| Event { at, action: Action::Move(tile.to_string()) }));
    let (step, playing) = (RwSignal::new(0), RwSignal::new(false));
    watch(move || {
        hand.game.show(&record, start + step.get(), at);
        hand.advised.set(tiles.get(step.get()).copied());
    });
    watch(move || {
        if playing.get() {
            spawn(async move {
                // From the end, it starts over.
                step.update(|step| *step = (*step + 1) % (steps + 1));
                while step.get() < steps {
                    sleep(STEP_MILLIS).await;
                    step.update(|step| *step += 1);
                }
                playing.set(false);
            });
        }
    });
    let toggle = move || playing.update(|playing| *playing = !*playing);
    view! { <Button label=t!("slide-show") icon=icons::PLAY look=Look::Tool on_press=toggle pressed=flag(move || playing.get()) /> }
}
