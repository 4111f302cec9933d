//! The look at the whole picture, under a countdown, that ends in the shuffle.

use std::cell::Cell;

use markup::prelude::*;
use shared::game::Resources;
use web_sys::HtmlImageElement;

use super::hand::Hand;
use crate::{
    platform::{
        self,
        events::{sleep, spawn},
        sound::{self, Sound},
    },
    ui::{self, keyed},
};

const SECONDS: u32 = 3;
/// How long the countdown waits for a picture on a slow connection.
const PICTURE_MILLIS: u32 = 8_000;
const POLL_MILLIS: u32 = 50;

thread_local! {
    static SKIP: Cell<bool> = const { Cell::new(false) };
}

/// The next game is a reshuffle of a picture that the player has just been looking at.
pub(super) fn skip_next() {
    SKIP.set(true);
}

pub(super) fn countdown(hand: Hand) -> View {
    let count = RwSignal::new(None);
    let seconds = if SKIP.take() { 0 } else { SECONDS };
    let waiting = move || hand.game.with_untracked(|game| game.shuffle().is_none());
    if waiting() {
        spawn(async move {
            picture_loaded(hand).await;
            for second in (1..=seconds).rev() {
                count.set(Some(second));
                sound::play(Sound::Tick);
                sleep(1_000).await;
                // The clock starts with the shuffle, so that waits until the player is looking.
                while document().hidden() || platform::find("dialog[open]").is_some() {
                    sleep(POLL_MILLIS).await;
                }
            }
            count.set(None);
            if waiting() {
                match hand.game.deal(&Resources::default()) {
                    Ok(()) => sound::play(Sound::Move),
                    Err(refusal) => ui::notify(&refusal.0),
                }
            }
            _ = platform::find(".slide-board").map(|board| platform::focus(&board));
        });
    }
    let number = |second: u32| view! { <span>{second.to_string()}</span> };
    view! { <div class="slide-countdown" aria-live="polite">{keyed(move || count.get(), number)}</div> }
}

async fn picture_loaded(hand: Hand) {
    let (Some(picture), Ok(image)) = (hand.face.picture(), HtmlImageElement::new()) else { return };
    image.set_src(&picture.url);
    for _ in 0..PICTURE_MILLIS / POLL_MILLIS {
        sleep(POLL_MILLIS).await;
        if image.complete() {
            return;
        }
    }
}
