//! Leptos's views, made small to download.
//!
//! Leptos's own `view!` gives each element a type of its own, and builds it with code that is copied into
//! every view. This one reads the same markup, and turns it into calls of a few functions that pass one
//! pointer along. Leptos still draws the result and keeps it up to date.
//!
//! It has elements, components, `on:`, `prop:`, `node_ref` and `inner_html`, and no other directive.

mod tag;

use leptos::{component::ComponentConstructor, prelude::*};
pub use tag::Tag;

/// Leptos's prelude, with this crate's `view!`, `View` and `#[component]` in place of its own.
pub mod prelude {
    pub use leptos::prelude::*;
    pub use markup_macros::{component, view};

    pub use crate::View;
}

/// Any part of a screen.
pub struct View(Box<AnyView>);

impl View {
    /// From anything that Leptos can draw. Each type costs its own copy of the renderer.
    #[inline(never)]
    pub fn of(view: impl IntoAny) -> Self {
        Self(Box::new(view.into_any()))
    }

    pub fn into_any(self) -> AnyView {
        *self.0
    }
}

impl FromIterator<View> for View {
    fn from_iter<Views: IntoIterator<Item = View>>(views: Views) -> Self {
        views.into_iter().fold(Tag::fragment(), Tag::child).finish()
    }
}

macro_rules! from_drawable {
    ($($type:ty),+) => {$(
        impl From<$type> for View {
            fn from(drawable: $type) -> Self {
                Self::of(drawable)
            }
        }
    )+};
}

// What may stand between braces, besides a `View`.
from_drawable!(&'static str, String, Memo<String>, Option<Memo<String>>);

/// Runs a component. What it reads while it is built does not make the view around it be built again.
#[inline(never)]
pub fn construct<Props>(component: impl ComponentConstructor<Props, View>, props: Props) -> View {
    untrack(|| component.construct(props))
}
