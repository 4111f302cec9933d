//! The parts that every screen is built from.

mod button;
mod choice;
mod confetti;
mod dialog;
mod field;
mod frames;
pub mod grid;
pub mod icons;
mod later;
mod only_here;
mod page;
pub mod pinch;
mod sharer;
mod stars;
mod state;
mod table;
mod toast;
mod zoom;

use std::sync::atomic::{AtomicBool, Ordering};

pub use button::{Button, Look};
pub use choice::{Choice, Switch, Toggle};
pub use confetti::Confetti;
pub use dialog::{Dialog, Question, Questions, SETTLE_MILLIS, confirm, drop_question, is_asking};
pub use field::{Field, Form};
pub use frames::frames_later;
pub use icons::icon;
pub use later::{later, later_or_nothing};
use leptos::either::Either;
use markup::prelude::*;
pub use only_here::{only_here, only_nearby};
pub use page::{APP, Page, Panel, figures, html, set_title};
pub use sharer::Sharer;
pub use stars::stars;
pub use state::{empty, failed, fetched, loading};
pub use table::table;
pub use toast::{Toasts, announce, notify};
pub use zoom::{Zoom, Zoomable};

/// A part of a screen that is built anew whenever a signal that it read changes.
///
/// Leptos compiles its own copy of the renderer for each closure that it draws; this is one copy for all.
pub fn dynamic(view: impl Fn() -> View + Send + Sync + 'static) -> View {
    fn boxed(view: Box<dyn Fn() -> View + Send + Sync>) -> View {
        // Changing sides makes Leptos replace the elements instead of patching ones that merely look alike.
        let side = AtomicBool::new(false);
        View::of(move || {
            let view = view().into_any();
            if side.fetch_xor(true, Ordering::Relaxed) { Either::Left(view) } else { Either::Right(view) }
        })
    }
    boxed(Box::new(view))
}

/// A part of a screen that is there while a condition holds.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> View + Send + Sync + 'static,
) -> View {
    keyed(move || condition().then_some(0), move |_| view())
}

/// A part of a screen that is built anew only when its key changes, and is absent without one.
pub fn keyed(
    key: impl Fn() -> Option<u32> + Send + Sync + 'static,
    view: impl Fn(u32) -> View + Send + Sync + 'static,
) -> View {
    fn boxed(
        key: Box<dyn Fn() -> Option<u32> + Send + Sync>,
        view: Box<dyn Fn(u32) -> View + Send + Sync>,
    ) -> View {
        let key = Memo::new(move |_| key());
        dynamic(move || key.get().map_or_else(nothing, |key| untrack(|| view(key))))
    }
    boxed(Box::new(key), Box::new(view))
}

/// A text that follows signals, for a child or an attribute. Like [`dynamic`], it is compiled once.
pub fn live(text: impl Fn() -> String + Send + Sync + 'static) -> Live {
    fn boxed(text: Box<dyn Fn() -> String + Send + Sync>) -> Live {
        Memo::new(move |_| text())
    }
    boxed(Box::new(text))
}

pub type Live = Memo<String>;

/// The same for a condition.
pub fn flag(condition: impl Fn() -> bool + Send + Sync + 'static) -> Memo<bool> {
    fn boxed(condition: Box<dyn Fn() -> bool + Send + Sync>) -> Memo<bool> {
        Memo::new(move |_| condition())
    }
    boxed(Box::new(condition))
}

pub fn nothing() -> View {
    View::of(())
}

/// A block that is handed to `dress` once it is there, and again when a signal that this read changes.
pub fn dressed(class: &'static str, children: View, dress: impl Fn(&web_sys::Element) + 'static) -> View {
    let block = NodeRef::<leptos::html::Div>::new();
    crate::platform::events::watch(move || _ = block.get().map(|block| dress(&block)));
    view! { <div class=class node_ref=block>{children}</div> }
}

/// Views one after another.
pub fn list(views: impl IntoIterator<Item = View>) -> View {
    views.into_iter().collect()
}
