//! What the app and the server both know about pictures.

pub mod frame;
mod gallery;
mod look_alikes;
mod shape;
mod viewfinder;

pub use gallery::{GalleryPicture, gallery, in_gallery};
pub use look_alikes::{LookAlikes, MoreLookAlikes, SIDES};
pub use shape::{Cut, RELAXED_SIZES, Shape};
pub use viewfinder::{MAX_ZOOM, Viewfinder};
