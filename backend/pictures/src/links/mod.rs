//! Gets the picture that a link leads to.

mod fetcher;
mod guard;
mod page;
mod shares;
mod typed;

pub use fetcher::Fetcher;
pub use typed::{Link, data_url};
