//! Statements whose number of values is known only when they are run.

use sqlx::AssertSqlSafe;

use super::Write;

/// How many results share a statement. A larger group would mean more lengths of statement to prepare.
pub const GROUP: usize = 16;

pub enum Cell {
    Number(i64),
    Text(String),
    Blob(Vec<u8>),
}

/// The parameters of so many rows: `($1, $2), ($3, $4)`.
pub fn marks(rows: usize, columns: usize) -> String {
    let marks: Vec<String> = (1..=rows * columns).map(|number| format!("${number}")).collect();
    marks.chunks(columns).map(|row| format!("({})", row.join(", "))).collect::<Vec<_>>().join(", ")
}

/// The statement must be made of the program's own text. Whatever came from outside is among the cells.
pub async fn execute(
    write: &mut Write,
    statement: String,
    cells: impl IntoIterator<Item = Cell>,
) -> sqlx::Result<()> {
    let query = cells.into_iter().fold(sqlx::query(AssertSqlSafe(statement)), |query, cell| match cell {
        Cell::Number(number) => query.bind(number),
        Cell::Text(text) => query.bind(text),
        Cell::Blob(bytes) => query.bind(bytes),
    });
    query.execute(&mut **write).await.map(drop)
}
