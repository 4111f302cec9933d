//! The note beside a link that only this machine can open.

use markup::prelude::*;

use super::nothing;
use crate::{platform::site, text::t};

pub fn only_here() -> View {
    if site::is_only_here() {
        view! { <p class="hint">{t!("share-only-here")}</p> }
    } else {
        nothing()
    }
}
