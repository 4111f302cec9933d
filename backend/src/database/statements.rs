//! Statements with values of several types, or with a number of them that is known only when they are run.

use serde::Serialize;
use shared::record::Id;
use sqlx::{Any, AssertSqlSafe, any::AnyArguments, query::Query};

use super::Write;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Cell {
    Number(i64),
    Text(String),
    Blob(Vec<u8>),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&String> for Cell {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&Id> for Cell {
    fn from(id: &Id) -> Self {
        id.as_str().into()
    }
}

macro_rules! cell_from_numbers {
    ($($number:ty),+) => {$(
        impl From<$number> for Cell {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )+};
}

cell_from_numbers!(i64, i32, u32, bool);

/// A query with its values bound: `sql!("DELETE FROM rooms WHERE id = $1", &id)`.
macro_rules! sql {
    ($statement:expr $(, $value:expr)* $(,)?) => {
        $crate::database::statements::bound(sqlx::query($statement), [$($crate::database::statements::Cell::from($value)),*])
    };
}
pub(super) use sql;

pub fn bound(
    query: Query<'_, Any, AnyArguments>,
    cells: impl IntoIterator<Item = Cell>,
) -> Query<'_, Any, AnyArguments> {
    cells.into_iter().fold(query, |query, cell| match cell {
        Cell::Number(number) => query.bind(number),
        Cell::Text(text) => query.bind(text),
        Cell::Blob(bytes) => query.bind(bytes),
    })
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
    bound(sqlx::query(AssertSqlSafe(statement)), cells).execute(&mut **write).await.map(drop)
}
