//! One to three stars.

use markup::prelude::*;

use super::{icon, icons::Icon, list};
use crate::text::t;

const STAR: Icon = "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z";

/// Those that were earned are filled, and the others are outlines.
pub fn stars(earned: u8) -> View {
    let label = t!("stars", stars = earned);
    view! { <span class="stars" role="img" aria-label=label data-stars=earned.to_string()>{list([STAR; 3].map(icon))}</span> }
}
