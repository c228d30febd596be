//! What the build needs to know of the app's WebAssembly: its functions, and which calls which.

use anyhow::Result;
use wasmparser::{
    ElementItems, ExternalKind, KnownCustom, Name, Operator, Parser, Payload, TypeRef,
};

/// The length of a module's header, which its sections follow.
const HEADER: usize = 8;

#[derive(Default)]
pub struct Function {
    /// Its Rust path.
    pub name: String,
    pub size: usize,
    /// Whether JavaScript or a pointer may call it.
    pub is_entry: bool,
    pub callees: Vec<usize>,
}

/// The functions that the module defines. They are numbered without those that it imports.
pub fn functions(wasm: &[u8]) -> Result<Vec<Function>> {
    let (mut functions, mut entries, mut imported) = (Vec::<Function>::new(), Vec::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        let defined = move |index: u32| (index as usize).checked_sub(imported);
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        entries.extend(defined(export.index));
                    }
                }
            }
            Payload::ElementSection(segments) => {
                for segment in segments {
                    if let ElementItems::Functions(indices) = segment?.items {
                        for index in indices {
                            entries.extend(defined(index?));
                        }
                    }
                }
            }
            Payload::CodeSectionEntry(body) => {
                let mut function = Function { size: body.as_bytes().len(), ..Function::default() };
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        function.callees.extend(defined(function_index));
                    }
                }
                functions.push(function);
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(parts) = section.as_known() else { continue };
                for part in parts {
                    let Name::Function(names) = part? else { continue };
                    for naming in names {
                        let naming = naming?;
                        if let Some(index) = defined(naming.index) {
                            functions[index].name = naming.name.into();
                        }
                    }
                }
            }
            _ => {}
        }
    }
    for index in entries {
        functions[index].is_entry = true;
    }
    Ok(functions)
}

/// The module without its functions' names, which are a fifth of it.
pub fn without_names(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut kept, mut start) = (wasm[..HEADER].to_vec(), HEADER);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        let Some((_, content)) = payload.as_section() else { continue };
        let end = content.end as usize;
        if !matches!(payload, Payload::CustomSection(section) if section.name() == "name") {
            kept.extend(&wasm[start..end]);
        }
        start = end;
    }
    Ok(kept)
}
