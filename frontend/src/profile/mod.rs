//! The anonymous player: their name, their other devices and their data.

pub mod account;
mod data;
mod devices;
mod name_form;
mod page;
mod text;

pub use account::name;
pub use devices::LinkPage;
pub use name_form::NameForm;
pub use page::ProfilePage;
