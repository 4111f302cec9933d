//! Many rows as the one value of a statement, so that they cost one round trip to the database.
//!
//! The value is JSON, which both databases can read as a table. The statement's text is then the same
//! for any number of rows, and is prepared once.

use std::collections::BTreeMap;

use sqlx::{Any, AssertSqlSafe, Executor, any::AnyRow};

use super::{Result, Write, statements::Cell, to_json};

/// A row: each column's name and value. The values are numbers and texts.
pub type Columns = Vec<(&'static str, Cell)>;

/// Runs a statement that reads the rows from a table called `sent`, whose column `nth` counts them from 0.
/// All rows have the same columns. The statement must be made of the program's own text.
pub async fn query(
    database: impl Executor<'_, Database = Any>,
    rows: &[Columns],
    statement: &str,
) -> Result<Vec<AnyRow>> {
    let Some(first) = rows.first() else { return Ok(Vec::new()) };
    let column = |(index, (name, cell)): (usize, &(&str, Cell))| match cell {
        Cell::Number(_) => format!("CAST(value ->> {index} AS BIGINT) AS {name}"),
        _ => format!("value ->> {index} AS {name}"),
    };
    let columns = first.iter().enumerate().map(column).collect::<Vec<_>>().join(", ");
    let statement = format!(
        "WITH sent AS (SELECT CAST(key AS BIGINT) AS nth, {columns} FROM jsonb_each(jsonb($1))) {statement}"
    );
    let values: BTreeMap<usize, Vec<&Cell>> =
        rows.iter().map(|row| row.iter().map(|(_, cell)| cell).collect()).enumerate().collect();
    Ok(sqlx::query(AssertSqlSafe(statement)).bind(to_json(&values)?).fetch_all(database).await?)
}

/// Adds the rows to a table. `on_conflict` is that clause, or empty.
pub async fn insert(write: &mut Write, table: &str, rows: &[Columns], on_conflict: &str) -> Result<()> {
    let names = rows.iter().take(1).flatten().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    // Without a WHERE, SQLite would read ON CONFLICT as part of a join.
    let statement =
        format!("INSERT INTO {table} ({names}) SELECT {names} FROM sent WHERE true {on_conflict}");
    query(&mut **write, rows, &statement).await.map(drop)
}
