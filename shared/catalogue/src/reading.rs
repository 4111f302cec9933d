//! Reads the part of Fluent that the app can show: text, arguments and choices.

use fluent_syntax::{
    ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use crate::{Part, Pattern};

const UNSUPPORTED: &str = "only text, arguments and choices by an argument can be used";

/// The messages of a Fluent file by their ids, or a sentence on what is wrong with it.
pub fn read(source: &str) -> Result<Vec<(String, Pattern)>, String> {
    // Windows editors add the mark, and their line ends would stay in the text.
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let file = parser::parse(source.as_str()).map_err(|(_, errors)| {
        let line = 1 + source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        format!("line {line}: {}", errors[0])
    })?;
    let mut messages = Vec::new();
    for entry in &file.body {
        match entry {
            Entry::Message(ast::Message { id, value, attributes, .. }) => {
                let pattern = value.as_ref().filter(|_| attributes.is_empty()).and_then(pattern);
                messages.push((id.name.to_owned(), pattern.ok_or(format!("{}: {UNSUPPORTED}", id.name))?));
            }
            Entry::Term(term) => return Err(format!("-{}: {UNSUPPORTED}", term.id.name)),
            _ => {}
        }
    }
    Ok(messages)
}

fn pattern(written: &ast::Pattern<&str>) -> Option<Pattern> {
    let mut parts = Vec::new();
    for element in &written.elements {
        match (part(element)?, parts.last_mut()) {
            (Part::Text(more), Some(Part::Text(text))) => *text += &more,
            (part, _) => parts.push(part),
        }
    }
    Some(parts)
}

fn part(element: &PatternElement<&str>) -> Option<Part> {
    let expression = match element {
        PatternElement::TextElement { value } => return Some(Part::Text((*value).to_owned())),
        PatternElement::Placeable { expression } => expression,
    };
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(Part::Text(unescape_unicode_to_string(value).into_owned()))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(Part::Argument(id.name.to_owned()))
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let mut default_last: Vec<_> = variants.iter().collect();
            default_last.sort_by_key(|variant| variant.default);
            let keyed = default_last.into_iter().map(|variant| {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                    variant.key;
                Some((key.to_owned(), pattern(&variant.value)?))
            });
            Some(Part::Choice(id.name.to_owned(), keyed.collect::<Option<_>>()?))
        }
        _ => None,
    }
}
