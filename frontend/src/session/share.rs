//! A daily result to pass on, which spoils nothing.

use leptos::prelude::*;
use shared::{daily::DAY_MILLIS, game::Outcome};

use super::Card;
use crate::{
    platform::router,
    ui::{Button, Look, Sharer, icons},
};

mod text {
    pub const COPY: &str = "Copy result";

    pub fn shared(game: &str, date: &str, result: &str, address: &str) -> String {
        format!("Puzzlebox daily, {date}\n{game}: {result}\n{address}")
    }
}

#[component]
pub fn ShareButton(
    card: &'static Card,
    day: u32,
    outcome: Outcome,
    ranked: Memo<bool>,
    #[prop(default = Look::Quiet)] look: Look,
) -> impl IntoView {
    let sharer = Sharer::new();
    let share = move || {
        let date =
            String::from(js_sys::Date::new(&(f64::from(day) * DAY_MILLIS as f64).into()).to_iso_string());
        let date = date.split('T').next().unwrap_or_default();
        sharer.show(text::shared(
            card.title,
            date,
            &card.daily_summary(&outcome, ranked.get_untracked()),
            &router::absolute("/"),
        ));
    };
    view! { <Button label=text::COPY icon=icons::COPY look on_press=share />{sharer.dialog(text::COPY, "")} }
        .into_any()
}
