//! The button that opens the drawer, which the top bar and every game's bar have.

use std::sync::LazyLock;

use markup::prelude::*;

use crate::{
    text::t,
    ui::{Button, Look, icons},
};

pub static MENU_OPEN: LazyLock<ArcRwSignal<bool>> = LazyLock::new(ArcRwSignal::default);

#[component]
pub fn MenuButton() -> View {
    view! { <Button label=t!("menu") icon=icons::MENU look=Look::Icon on_press=|| MENU_OPEN.set(true) /> }
}
