//! Lists of values within a statement, so that one round trip serves many records.

use sqlx::{Any, AssertSqlSafe, any::AnyArguments};

pub type Query<'a> = sqlx::query::Query<'a, Any, AnyArguments>;

/// SQLite takes quadratic time over a statement's parameters.
const LONGEST_UNPADDED: usize = 16;

/// A list is padded to a power of two by repeating its last item, so that there are few statements
/// to prepare. In `template`, `{list}` stands for the items, and `item` writes one from the number of
/// its first parameter.
pub fn query<'a, T>(
    template: &str,
    items: &'a [T],
    parameters: usize,
    item: impl Fn(usize) -> String,
    bind: impl Fn(Query<'a>, &'a T) -> Query<'a>,
) -> Query<'a> {
    let length = items.len().next_power_of_two();
    let list: Vec<String> = (0..length).map(|nth| item(nth * parameters + 1)).collect();
    let statement = AssertSqlSafe(template.replace("{list}", &list.join(", ")));
    items.iter().chain(items.last().into_iter().cycle()).take(length).fold(sqlx::query(statement), bind)
}

/// For `VALUES {list}`, with a row of so many columns for each item.
pub fn values<'a, T>(
    template: &str,
    items: &'a [T],
    columns: usize,
    bind: impl Fn(Query<'a>, &'a T) -> Query<'a>,
) -> Query<'a> {
    let row = |first: usize| {
        let parameters: Vec<String> = (first..first + columns).map(|number| format!("${number}")).collect();
        format!("({})", parameters.join(", "))
    };
    query(template, items, columns, row, bind)
}

/// Cuts a list into parts that need no padding, for a statement that must not meet an item twice.
pub fn unpadded<T>(mut items: &[T]) -> impl Iterator<Item = &[T]> {
    std::iter::from_fn(move || items.split_off(..1 << items.len().min(LONGEST_UNPADDED).checked_ilog2()?))
}

/// For `IN ({list})`.
pub fn among<'a>(template: &str, texts: &'a [String]) -> Query<'a> {
    query(template, texts, 1, |first| format!("${first}"), |query, text| query.bind(text))
}
