//! Turns a file or a link into a clean picture.
