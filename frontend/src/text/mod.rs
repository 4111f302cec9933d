//! How numbers and dates are written.

pub mod format;
