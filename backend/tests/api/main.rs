//! The API, through HTTP and down to a real database: SQLite, and PostgreSQL too when
//! `PUZZLEBOX_TEST_POSTGRES` names one (`scripts/with-postgres` sees to that).

mod app;
mod backups;
mod binary;
mod browser;
mod challenges;
mod daily;
mod database;
mod definitions;
mod faults;
mod frozen;
mod guards;
mod languages;
mod levels;
mod links;
mod moderation;
mod own_data;
mod people;
mod pictures;
mod players;
mod runs;
mod saves;
mod scores;
mod shapes;
mod site;
mod starting;
mod syncing;
mod tables;
mod upgrading;
mod word_languages;
mod words;
