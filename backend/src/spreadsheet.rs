//! Keeps a player's text from being run as a formula when a spreadsheet opens it.

/// Puts an apostrophe before text that would start a formula. A quote counts too, since a spreadsheet
/// strips it and looks at what follows.
pub fn as_text(text: &str) -> String {
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '"', '＝', '＋', '－', '＠']);
    format!("{}{text}", if formula { "'" } else { "" })
}

/// Always quoted, since in some languages a spreadsheet splits at semicolons.
pub fn csv_field(text: &str) -> String {
    format!("\"{}\"", as_text(text).replace('"', "\"\""))
}
