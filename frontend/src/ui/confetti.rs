//! The celebration of a win.

use leptos::html;
use markup::prelude::*;

use crate::platform::{self, events::watch};

const PIECES: usize = 36;

/// One burst over the screen, when it is first rendered.
#[component]
pub fn Confetti() -> View {
    let burst = NodeRef::<html::Div>::new();
    watch(move || {
        let Some(burst) = burst.get() else { return };
        for index in 0..PIECES {
            let Some(piece) = burst.children().item(index as u32) else { continue };
            for (name, value) in
                ["--angle", "--reach", "--spin"].into_iter().zip(platform::random_bytes::<3>())
            {
                platform::set_style(&piece, name, &value.to_string());
            }
        }
    });
    view! { <div class="confetti" aria-hidden="true" inner_html="<i></i>".repeat(PIECES) node_ref=burst></div> }
}
