//! Splits the app's WASM into the module of a first visit, and a second one that is loaded later.
//!
//! The app calls its later code through `platform::more::Entry`, and so through slots of the function table.
//! `reach` finds the slots and the data that only those entries lead to. It reads the linker's relocations,
//! which tell a pointer from any other number. wasm-bindgen renumbers functions, but leaves slots and
//! addresses as they are, so `halves` can then cut its output by them.

mod halves;
mod reach;

use std::collections::BTreeMap;

use wasmparser::{ConstExpr, ElementItems, ElementKind, ElementSectionReader, Operator};

use crate::Result;

/// `linked` is the linker's output, with relocations, and `bound` is what wasm-bindgen made of it.
pub fn in_two(linked: &[u8], bound: &[u8]) -> Result<[Vec<u8>; 2]> {
    let modules = halves::cut(bound, &reach::only_from_entries(linked)?)?;
    for module in &modules {
        wasmparser::validate(module)?;
    }
    Ok(modules)
}

/// The function in each slot of the function table.
type Slots = BTreeMap<u32, u32>;

fn read_slots(section: ElementSectionReader) -> Result<Slots> {
    let mut slots = Slots::new();
    for element in section {
        let element = element?;
        let (
            ElementKind::Active { table_index: None | Some(0), offset_expr },
            ElementItems::Functions(functions),
        ) = (element.kind, element.items)
        else {
            return Err("The app's WASM fills its tables in a way that cannot be split.".into());
        };
        for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
            slots.insert(slot, function?);
        }
    }
    Ok(slots)
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        _ => Err("The app's WASM has a segment with no fixed place.".into()),
    }
}

/// Where a segment of data goes in memory.
fn address(segment: &wasmparser::Data) -> Result<u32> {
    match &segment.kind {
        wasmparser::DataKind::Active { offset_expr, .. } => constant(offset_expr),
        wasmparser::DataKind::Passive => Err("The app's WASM has data with no fixed place.".into()),
    }
}

/// All that can be reached from some nodes of a graph, with those nodes.
fn reached<Next: IntoIterator<Item = usize>>(
    nodes: usize,
    from: impl IntoIterator<Item = usize>,
    next: impl Fn(usize) -> Next,
) -> Vec<bool> {
    let (mut is_reached, mut waiting) = (vec![false; nodes], Vec::from_iter(from));
    while let Some(node) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[node], true) {
            waiting.extend(next(node));
        }
    }
    is_reached
}
