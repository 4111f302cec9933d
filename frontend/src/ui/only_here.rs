//! The note beside a link that only this machine, or only this network, can open.

use markup::prelude::*;

use super::{icon, icons, nothing};
use crate::{platform::site, text::t};

pub fn only_here() -> View {
    if site::is_only_here() {
        view! { <p class="notice">{icon(icons::INFO)}{t!("share-only-here")}</p> }
    } else {
        nothing()
    }
}

/// For a link that may be sent to somebody far away.
pub fn only_nearby() -> View {
    if site::is_only_nearby() && !site::is_only_here() {
        view! { <p class="notice">{icon(icons::INFO)}{t!("share-only-nearby")}</p> }
    } else {
        only_here()
    }
}
