//! Follows the linker's relocations, to find what the app cannot reach without passing an entry.

use std::{collections::BTreeSet, ops::Range};

use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationEntry, RelocationType, SymbolFlags,
    SymbolInfo, TypeRef,
};

use super::{Slots, address, reached, read_slots};
use crate::Result;

/// The static in `frontend/src/platform/more.rs` that each entry refers to.
const MARK: &str = "MARK_OF_AN_ENTRY";

/// What is not needed before an entry has been called.
pub struct Later {
    pub slots: BTreeSet<u32>,
    pub addresses: BTreeSet<u32>,
}

/// A function or a piece of data. The functions come first, so each one's index is that of its item.
#[derive(Default)]
struct Item {
    /// Its bytes in the file. An imported function has none, and neither has data that starts as zeros.
    bytes: Range<usize>,
    /// Where data is in memory.
    addresses: Range<u32>,
    is_exported: bool,
    is_mark: bool,
}

struct Reference {
    /// Where it is in the file.
    position: usize,
    item: usize,
    is_call: bool,
}

struct Program {
    items: Vec<Item>,
    /// In order of their positions.
    references: Vec<Reference>,
    slots: Slots,
}

pub fn only_from_entries(linked: &[u8]) -> Result<Later> {
    let program = read(linked)?;
    let Program { items, slots, .. } = &program;
    let all = 0..items.len();
    let is_entry: Vec<bool> =
        all.clone().map(|item| program.within(item).any(|to| items[to.item].is_mark)).collect();
    if !is_entry.contains(&true) {
        return Err(
            format!("No function of the app refers to {MARK}, so there is nothing to load later.").into()
        );
    }
    let entries = all.clone().filter(|&item| is_entry[item]);
    let from_entries = reached(items.len(), entries, |item| program.within(item).map(|to| to.item));

    // Whatever no entry leads to stays, even if nothing seems to use it, and so does all that it needs.
    // A pointer to an entry needs nothing: the app does not follow it until the second module is there.
    let roots = all.filter(|&item| items[item].is_exported || !from_entries[item]);
    let stays = reached(items.len(), roots, |item| {
        program.within(item).filter(|to| to.is_call || !is_entry[to.item]).map(|to| to.item)
    });

    // The linker lets equal strings share their bytes.
    let addresses = |staying: bool| -> BTreeSet<u32> {
        let chosen = items.iter().zip(&stays).filter(|(_, stays)| **stays == staying);
        chosen.flat_map(|(item, _)| item.addresses.clone()).collect()
    };
    Ok(Later {
        slots: slots
            .iter()
            .filter(|(_, function)| !stays[**function as usize])
            .map(|(slot, _)| *slot)
            .collect(),
        addresses: &addresses(false) - &addresses(true),
    })
}

impl Program {
    /// The references that an item makes.
    fn within(&self, item: usize) -> impl Iterator<Item = &Reference> {
        let Range { start, end } = self.items[item].bytes;
        let first = self.references.partition_point(|reference| reference.position < start);
        self.references[first..].iter().take_while(move |reference| reference.position < end)
    }
}

fn read(linked: &[u8]) -> Result<Program> {
    let (mut items, mut slots) = (Vec::<Item>::new(), Slots::new());
    let (mut exported, mut segments, mut section_starts) = (Vec::new(), Vec::new(), Vec::new());
    let mut symbols = Vec::new();
    let mut relocations: Vec<(usize, RelocationEntry)> = Vec::new();
    for payload in Parser::new(0).parse_all(linked) {
        let payload = payload?;
        section_starts.extend(payload.as_section().map(|(_, range)| range.start));
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    items.extend(matches!(import?.ty, TypeRef::Func(_)).then(Item::default));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    exported.extend((export.kind == ExternalKind::Func).then_some(export.index));
                }
            }
            Payload::StartSection { func, .. } => exported.push(func),
            Payload::ElementSection(section) => slots = read_slots(section)?,
            Payload::CodeSectionEntry(body) => items.push(Item { bytes: body.range(), ..Item::default() }),
            Payload::DataSection(data) => segments = data.into_iter().collect::<wasmparser::Result<_>>()?,
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(linking) => {
                    for subsection in linking {
                        if let Linking::SymbolTable(table) = subsection? {
                            symbols = table.into_iter().collect::<wasmparser::Result<_>>()?;
                        }
                    }
                }
                KnownCustom::Reloc(section) => {
                    let start = section_starts[section.section_index() as usize];
                    for entry in section.entries() {
                        relocations.push((start, entry?));
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    for function in exported {
        items[function as usize].is_exported = true;
    }

    let mut item_of_symbol = Vec::new();
    for symbol in symbols {
        item_of_symbol.push(match symbol {
            SymbolInfo::Func { index, .. } => Some(index as usize),
            SymbolInfo::Data { flags, name, symbol: Some(place) } => {
                let is_exported = flags.intersects(SymbolFlags::EXPORTED | SymbolFlags::NO_STRIP);
                let mut item = Item { is_exported, is_mark: name.contains(MARK), ..Item::default() };
                if let Some(segment) = segments.get(place.index as usize) {
                    let start = segment.range.end - segment.data.len() + place.offset as usize;
                    item.bytes = start..start + place.size as usize;
                    let start = address(segment)? + place.offset;
                    item.addresses = start..start + place.size;
                }
                items.push(item);
                Some(items.len() - 1)
            }
            _ => None,
        });
    }

    let mut references = Vec::new();
    // A relocation of a type holds the type's index where the others hold a symbol's.
    for (start, entry) in relocations.iter().filter(|(_, entry)| entry.ty != RelocationType::TypeIndexLeb) {
        if let Some(item) = item_of_symbol[entry.index as usize] {
            let is_call = entry.ty == RelocationType::FunctionIndexLeb;
            references.push(Reference { position: start + entry.offset as usize, item, is_call });
        }
    }
    references.sort_by_key(|reference| reference.position);
    Ok(Program { items, references, slots })
}
