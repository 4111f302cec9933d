//! Builds a large page over several frames, so that it never holds the browser up for long.

use markup::prelude::*;

use super::when;
use crate::platform::events::{frame_drawn, spawn};

/// A view that is built in a frame of its own, so many after this one.
pub fn frames_later(frames: u32, view: impl Fn() -> View + Send + Sync + 'static) -> View {
    let is_due = RwSignal::new(frames == 0);
    spawn(async move {
        for _ in 0..frames {
            frame_drawn().await;
        }
        is_due.set(true);
    });
    when(move || is_due.get(), view)
}
