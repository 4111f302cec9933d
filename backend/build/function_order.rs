//! Puts the functions of a WASM module that are alike next to each other, which compression rewards
//! with some 6 KB. wasm-bindgen leaves them in order of size.

use std::{cmp::Reverse, collections::BTreeMap, convert::Infallible};

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{self, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Operator, Parser, Payload, TypeRef};

use crate::Result;

/// Functions count as alike if they call the same ones among so many of the most called.
const TELLING_CALLEES: usize = 60;

#[derive(Default)]
struct Outline {
    callees: Vec<u32>,
    /// The first byte of each instruction.
    opcodes: Vec<u8>,
}

struct Order {
    /// The module's own functions as they are to follow each other, by their places among those until now.
    sequence: Vec<usize>,
    /// For each function's index, its new one. Imported functions come first, and keep theirs.
    new_index: Vec<u32>,
}

pub fn for_compression(wasm: &[u8]) -> Result<Vec<u8>> {
    let (imported, outlines) = read(wasm)?;
    let mut calls: BTreeMap<u32, usize> = BTreeMap::new();
    for &callee in outlines.iter().flat_map(|outline| &outline.callees) {
        *calls.entry(callee).or_default() += 1;
    }
    let mut most_called: Vec<u32> = calls.keys().copied().collect();
    most_called.sort_by_key(|callee| Reverse(calls[callee]));
    most_called.truncate(TELLING_CALLEES);

    let mut sequence: Vec<usize> = (0..outlines.len()).collect();
    sequence.sort_by_cached_key(|&function| {
        let Outline { callees, opcodes } = &outlines[function];
        (most_called.iter().map(|callee| callees.contains(callee)).collect::<Vec<_>>(), opcodes)
    });
    let mut new_index: Vec<u32> = (0..(imported + outlines.len()) as u32).collect();
    for (place, function) in sequence.iter().enumerate() {
        new_index[imported + function] = (imported + place) as u32;
    }
    let mut module = Module::new();
    Order { sequence, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// How many functions are imported, and an outline of each of the others.
fn read(wasm: &[u8]) -> Result<(usize, Vec<Outline>)> {
    let (mut imported, mut outlines) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                let mut outline = Outline::default();
                for instruction in body.get_operators_reader()?.into_iter_with_offsets() {
                    let (operator, offset) = instruction?;
                    outline.opcodes.push(wasm[offset]);
                    if let Operator::Call { function_index } = operator {
                        outline.callees.push(function_index);
                    }
                }
                outlines.push(outline);
            }
            _ => {}
        }
    }
    Ok((imported, outlines))
}

type Reencoded<T> = std::result::Result<T, reencode::Error>;

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Reencoded<u32> {
        Ok(self.new_index[index as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Reencoded<()> {
        let types = old.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &function in &self.sequence {
            new.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Reencoded<()> {
        let bodies = old.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        self.sequence
            .clone()
            .into_iter()
            .try_for_each(|function| self.parse_function_body(new, bodies[function].clone()))
    }
}
