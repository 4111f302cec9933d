//! Lists of values within a statement, so that one round trip serves many records.

use sqlx::{Any, AssertSqlSafe, any::AnyArguments, query::Query};

/// A list is padded to a power of two by repeating its last item, so that there are few statements
/// to prepare. In `template`, `{list}` stands for the items, and `item` writes one from the number of
/// its first parameter.
pub fn query<'a, T>(
    template: &str,
    items: &'a [T],
    parameters: usize,
    item: impl Fn(usize) -> String,
    bind: impl Fn(Query<'a, Any, AnyArguments>, &'a T) -> Query<'a, Any, AnyArguments>,
) -> Query<'a, Any, AnyArguments> {
    let length = items.len().next_power_of_two();
    let list: Vec<String> = (0..length).map(|nth| item(nth * parameters + 1)).collect();
    let statement = AssertSqlSafe(template.replace("{list}", &list.join(", ")));
    items.iter().chain(items.last().into_iter().cycle()).take(length).fold(sqlx::query(statement), bind)
}

/// For `IN ({list})`.
pub fn among<'a>(template: &str, texts: &'a [String]) -> Query<'a, Any, AnyArguments> {
    query(template, texts, 1, |first| format!("${first}"), |query, text| query.bind(text))
}
