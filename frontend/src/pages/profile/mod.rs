//! The anonymous player: their name, their other devices and their data.

mod data;
mod devices;
mod page;

pub use devices::LinkPage;
pub use page::ProfilePage;
