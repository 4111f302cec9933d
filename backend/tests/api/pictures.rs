//! Uploads and pictures.
