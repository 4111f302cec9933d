//! A small table of figures.

use markup::prelude::*;

use super::list;

/// The first cell of a row is its heading.
pub fn table(headings: &[&'static str], rows: impl IntoIterator<Item = Vec<String>>) -> View {
    let cell = |(column, text): (usize, String)| match column {
        0 => view! { <th scope="row">{text}</th> },
        _ => view! { <td>{text}</td> },
    };
    let row = |cells: Vec<String>| view! { <tr>{list(cells.into_iter().enumerate().map(cell))}</tr> };
    let headings = list(headings.iter().map(|&heading| view! { <th scope="col">{heading}</th> }));
    view! { <table class="figure-table"><thead><tr>{headings}</tr></thead><tbody>{list(rows.into_iter().map(row))}</tbody></table> }
}
