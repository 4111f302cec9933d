//! Lists and tables that both the games' own pages and the other pages show.

mod language_choice;
mod offline;
mod people;
mod result_rows;
mod saved_games;
mod score_table;
mod top_scores;

pub use language_choice::language_choice;
pub use offline::OfflineStatus;
pub use people::{People, TakingTurns, shown_name};
pub use result_rows::ResultRows;
pub use saved_games::{SavedGames, saved_game_row};
pub use score_table::{ScoreTable, outcome_of};
pub use top_scores::TopScores;
