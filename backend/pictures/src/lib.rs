//! Turns a file or a link into a clean picture: upright, sRGB, opaque, and without metadata.
//!
//! [`prepare`] and [`crop_area`] do the work. A server reaches them through a [`Studio`], which keeps them
//! off the async threads and within a memory budget.

mod allocator;
mod colour;
mod crew;
mod cropping;
mod detail;
mod error;
mod formats;
mod intake;
mod limits;
mod links;
mod look_alikes;
mod resample;
mod scrambling;
mod studio;
mod working_copy;

pub use cropping::{Cropped, Square, crop, crop_area};
pub use error::{Error, LinkError};
pub use formats::Format;
pub use intake::Intake;
pub use limits::Limits;
pub use links::Fetcher;
pub use look_alikes::{look_alikes, more_look_alikes};
pub use studio::Studio;
pub use working_copy::{Original, WorkingCopy, prepare};
