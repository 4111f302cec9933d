//! Whole games are ranked in `entries` and `bests`, and single levels in `level_entries` and `level_bests`.
//! The two work alike, so each statement is written once, with `@` where `level_` may go.

use sqlx::AssertSqlSafe;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ledger {
    Games,
    Levels,
}

impl Ledger {
    pub const BOTH: [Self; 2] = [Self::Games, Self::Levels];

    /// The statement must be made of the program's own text.
    pub fn sql(self, statement: &str) -> AssertSqlSafe<String> {
        AssertSqlSafe(statement.replace('@', if self == Self::Levels { "level_" } else { "" }))
    }
}
