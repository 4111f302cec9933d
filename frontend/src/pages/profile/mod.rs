//! The anonymous player: their name, their other devices and their data.

mod data;
mod devices;
mod page;
mod text;

pub use devices::LinkPage;
pub use page::ProfilePage;
