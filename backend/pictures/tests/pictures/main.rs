//! Files and links through the crate's public face. One binary, so that it is linked once.

mod cards;
mod colours;
mod crops;
mod formats;
mod fuzz;
mod links;
mod look_alikes;
mod mock_site;
mod queue;
mod refusals;
mod samples;
mod surroundings;
