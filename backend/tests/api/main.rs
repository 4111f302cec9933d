//! The API, through HTTP and down to a real database: SQLite, and PostgreSQL too when
//! `PUZZLEBOX_TEST_POSTGRES` names one (`scripts/with-postgres` sees to that).

mod app;
mod browser;
mod database;
mod pictures;
mod runs;
mod scores;
mod words;
