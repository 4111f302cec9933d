//! Writes the two modules.
//!
//! The first keeps all imports, exports, tables, globals and the memory, and leaves the later slots empty and the
//! later data zero. The second fills those in as it is instantiated. It imports the first one's functions by their
//! slots in the table, which costs a first visit less than exported names would. `frontend/page/start.js` joins them.

use std::{
    collections::{BTreeMap, BTreeSet},
    convert::Infallible,
};

use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind, ExportSection,
    FunctionSection, ImportSection, Module, RawSection, SectionId, TableSection,
    reencode::{self, Reencode, RoundtripReencoder},
};
use wasmparser::{Export, ExternalKind, FunctionBody, Operator, Parser, Payload, TypeRef};

use super::{Slots, address, reach::Later, reached, read_slots};
use crate::Result;

/// Fewer bytes of data than this cost more to place than they save.
const LEAST_DATA_MOVED: usize = 16;

#[derive(Default)]
struct Function<'a> {
    ty: u32,
    /// An imported function has none.
    body: Option<FunctionBody<'a>>,
    callees: Vec<usize>,
}

/// The module that is to be cut.
#[derive(Default)]
struct Whole<'a> {
    /// Each section's bytes, by its id.
    sections: BTreeMap<u8, &'a [u8]>,
    functions: Vec<Function<'a>>,
    tables: Vec<wasm_encoder::TableType>,
    /// The tables, the memory and the globals, with the names that the modules share them by.
    shared: Vec<(String, ExportKind, u32, EntityType)>,
    exports: Vec<Export<'a>>,
    slots: Slots,
    /// Each segment's address and bytes.
    data: Vec<(u32, &'a [u8])>,
}

pub fn cut(bound: &[u8], later: &Later) -> Result<[Vec<u8>; 2]> {
    let whole = read(bound)?;
    let functions = &whole.functions;
    let all = 0..functions.len();
    let imported = all.clone().filter(|&function| functions[function].body.is_none());
    let exported =
        whole.exports.iter().filter(|export| export.kind == ExternalKind::Func).map(|export| export.index);
    let in_table =
        whole.slots.iter().filter(|(slot, _)| !later.slots.contains(slot)).map(|(_, function)| *function);
    let roots = exported.chain(in_table).map(|function| function as usize).chain(imported);
    let stays = reached(functions.len(), roots, |function| functions[function].callees.iter().copied());
    let (staying, moving): (Vec<usize>, Vec<usize>) = all.partition(|&function| stays[function]);
    let (mut first_slots, second_slots): (Slots, Slots) =
        whole.slots.iter().partition(|(_, function)| stays[**function as usize]);

    // Each function that the second module calls in the first gets a slot, unless it has one.
    let callees = moving.iter().flat_map(|&function| &functions[function].callees);
    let borrowed: BTreeSet<usize> = callees.copied().filter(|&callee| stays[callee]).collect();
    let mut slot_of: BTreeMap<u32, u32> =
        first_slots.iter().map(|(slot, function)| (*function, *slot)).collect();
    let mut table_size = whole.tables[0].minimum as u32;
    let mut lent = Vec::new();
    for function in borrowed {
        let slot = *slot_of.entry(function as u32).or_insert_with(|| {
            table_size += 1;
            table_size - 1
        });
        first_slots.insert(slot, function as u32);
        lent.push((slot, function));
    }
    lent.sort();

    let [first_data, second_data] = cut_data(&whole.data, &later.addresses);
    Ok([
        whole.first(&staying, &first_slots, table_size, &first_data)?,
        whole.second(&lent, &moving, &second_slots, &second_data)?,
    ])
}

fn cut_data(segments: &[(u32, &[u8])], later: &BTreeSet<u32>) -> [DataSection; 2] {
    let [mut first, mut second] = [DataSection::new(), DataSection::new()];
    // With relocations, the linker also writes out the statics that are zero, as a new memory is anyway.
    for &(start, bytes) in segments.iter().filter(|(_, bytes)| bytes.iter().any(|&byte| byte != 0)) {
        let mut kept = bytes.to_vec();
        let moving: Vec<u32> = later.range(start..start + bytes.len() as u32).copied().collect();
        for run in moving.chunk_by(|one, next| one + 1 == *next).filter(|run| run.len() >= LEAST_DATA_MOVED) {
            let moved = &mut kept[(run[0] - start) as usize..][..run.len()];
            second.active(0, &ConstExpr::i32_const(run[0] as i32), moved.to_vec());
            moved.fill(0);
        }
        first.active(0, &ConstExpr::i32_const(start as i32), kept);
    }
    [first, second]
}

impl Whole<'_> {
    fn first(
        &self,
        staying: &[usize],
        slots: &Slots,
        table_size: u32,
        data: &DataSection,
    ) -> Result<Vec<u8>> {
        let mut numbers = Numbers::of(staying);
        let (types, code) = self.code(staying, &mut numbers)?;
        let mut tables = TableSection::new();
        let size = u64::from(table_size);
        tables.table(wasm_encoder::TableType { minimum: size, maximum: Some(size), ..self.tables[0] });
        for &table in &self.tables[1..] {
            tables.table(table);
        }
        let mut exports = ExportSection::new();
        for &export in &self.exports {
            numbers.parse_export(&mut exports, export)?;
        }
        for (name, kind, index, _) in &self.shared {
            exports.export(name, *kind, *index);
        }
        let mut module = Module::new();
        self.copy(&mut module, &[SectionId::Type, SectionId::Import]);
        module.section(&types).section(&tables);
        self.copy(&mut module, &[SectionId::Memory, SectionId::Global]);
        module.section(&exports).section(&numbers.elements(slots)).section(&code).section(data);
        Ok(module.finish())
    }

    /// `lent` has the slot and the index of each function that is imported from the first module.
    fn second(
        &self,
        lent: &[(u32, usize)],
        moving: &[usize],
        slots: &Slots,
        data: &DataSection,
    ) -> Result<Vec<u8>> {
        let mut imports = ImportSection::new();
        for (name, _, _, ty) in &self.shared {
            imports.import("first", name, *ty);
        }
        for &(slot, function) in lent {
            imports.import("slots", &slot.to_string(), EntityType::Function(self.functions[function].ty));
        }
        let mut numbers = Numbers::of(lent.iter().map(|(_, function)| function).chain(moving));
        let (types, code) = self.code(moving, &mut numbers)?;
        let mut module = Module::new();
        self.copy(&mut module, &[SectionId::Type]);
        module
            .section(&imports)
            .section(&types)
            .section(&numbers.elements(slots))
            .section(&code)
            .section(data);
        Ok(module.finish())
    }

    fn code(&self, functions: &[usize], numbers: &mut Numbers) -> Result<(FunctionSection, CodeSection)> {
        let (mut types, mut code) = (FunctionSection::new(), CodeSection::new());
        for function in functions.iter().map(|&function| &self.functions[function]) {
            if let Some(body) = &function.body {
                types.function(function.ty);
                numbers.parse_function_body(&mut code, body.clone())?;
            }
        }
        Ok((types, code))
    }

    fn copy(&self, module: &mut Module, sections: &[SectionId]) {
        for id in sections.iter().map(|&id| u8::from(id)) {
            if let Some(data) = self.sections.get(&id) {
                module.section(&RawSection { id, data });
            }
        }
    }

    fn share(&mut self, stem: &str, kind: ExportKind, ty: impl Into<EntityType>) {
        let index = self.shared.iter().filter(|(_, other, ..)| *other == kind).count() as u32;
        self.shared.push((format!("{stem}{index}"), kind, index, ty.into()));
    }
}

/// For each function that a module has or imports, its index there.
struct Numbers(BTreeMap<u32, u32>);

impl Numbers {
    fn of<'a>(functions: impl IntoIterator<Item = &'a usize>) -> Self {
        Self(functions.into_iter().map(|&function| function as u32).zip(0..).collect())
    }

    fn elements(&self, slots: &Slots) -> ElementSection {
        let slots: Vec<(u32, u32)> = slots.iter().map(|(slot, function)| (*slot, self.0[function])).collect();
        let mut section = ElementSection::new();
        for run in slots.chunk_by(|one, next| one.0 + 1 == next.0) {
            let functions = run.iter().map(|(_, function)| *function).collect();
            section.active(None, &ConstExpr::i32_const(run[0].0 as i32), Elements::Functions(functions));
        }
        section
    }
}

impl Reencode for Numbers {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> std::result::Result<u32, reencode::Error> {
        Ok(self.0[&index])
    }
}

fn read(bound: &[u8]) -> Result<Whole<'_>> {
    let mut whole = Whole::default();
    let mut types = Vec::new().into_iter();
    for payload in Parser::new(0).parse_all(bound) {
        let payload = payload?;
        whole.sections.extend(payload.as_section().map(|(id, range)| (id, &bound[range])));
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let TypeRef::Func(ty) = import?.ty else {
                        return Err("The app's WASM imports more than functions, and cannot be split.".into());
                    };
                    whole.functions.push(Function { ty, ..Function::default() });
                }
            }
            Payload::FunctionSection(section) => {
                types = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?.into_iter();
            }
            Payload::TableSection(tables) => {
                for table in tables {
                    let ty = RoundtripReencoder.table_type(table?.ty)?;
                    whole.tables.push(ty);
                    whole.share("table", ExportKind::Table, wasm_encoder::TableType { maximum: None, ..ty });
                }
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    whole.share("memory", ExportKind::Memory, RoundtripReencoder.memory_type(memory?)?);
                }
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    whole.share("global", ExportKind::Global, RoundtripReencoder.global_type(global?.ty)?);
                }
            }
            Payload::ExportSection(exports) => {
                whole.exports = exports.into_iter().collect::<wasmparser::Result<_>>()?
            }
            Payload::ElementSection(section) => whole.slots = read_slots(section)?,
            Payload::CodeSectionEntry(body) => {
                let mut callees = Vec::new();
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index }
                    | Operator::ReturnCall { function_index }
                    | Operator::RefFunc { function_index } = operator?
                    {
                        callees.push(function_index as usize);
                    }
                }
                let ty = types.next().ok_or("A function of the app's WASM has no type.")?;
                whole.functions.push(Function { ty, body: Some(body), callees });
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    whole.data.push((address(&segment)?, segment.data));
                }
            }
            Payload::StartSection { .. } | Payload::TagSection(_) => {
                return Err("The app's WASM has a start function or tags, and cannot be split.".into());
            }
            _ => {}
        }
    }
    Ok(whole)
}
