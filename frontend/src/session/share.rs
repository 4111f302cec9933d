//! A daily result to pass on, which spoils nothing.

use leptos::prelude::*;
use shared::game::Outcome;

use super::Card;
use crate::{
    platform::router,
    text::{format, t},
    ui::{Button, Look, Sharer, icons},
};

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
        sharer.show(t!(
            "share-daily",
            date = format::day(day),
            game = card.with_language((card.title)()),
            result = card.daily_summary(&outcome, ranked.get_untracked()),
            address = router::absolute("/"),
        ));
    };
    view! { <Button label=t!("share-copy-result") icon=icons::COPY look on_press=share />{sharer.dialog(t!("share-copy-result"), "")} }
        .into_any()
}
