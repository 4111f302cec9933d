//! The daily boards: today's on the home page, the page that starts one, and the calendar.

mod board;
mod calendar;
mod day;
mod start;
mod today;

pub use calendar::{CalendarPage, Week};
use leptos::prelude::*;
pub use start::StartPage;
pub use today::Today;
use web_sys::Event;

use crate::platform::{
    self,
    events::{every, listen},
};

/// The player's own day, and the minutes that are left of it.
#[derive(Clone, Copy)]
struct Clock {
    today: Memo<u32>,
    minutes_left: RwSignal<i64>,
}

impl Clock {
    fn start() -> Self {
        let minutes_left = RwSignal::new(platform::calendar::minutes_to_midnight());
        let look = move || minutes_left.set(platform::calendar::minutes_to_midnight());
        every(5_000, look);
        listen(&document(), "visibilitychange", move |_: Event| look());
        let today = Memo::new(move |_| {
            minutes_left.track();
            platform::calendar::today()
        });
        Self { today, minutes_left }
    }
}
