//! Names, source lines and the printed form of instructions.

mod types;
mod variables;

use rustc_hash::FxHashMap;
use tarski_ir::declared::Holding;
use tarski_ir::{FunctionSource, IrName, SourceFile, SourceLine, SourceMap, ValueSource};

use self::variables::Variables;
use crate::Module;
use crate::llvm::version::{node_kind, operand, type_kind};
use crate::llvm::{Api, Context, Holder, Metadata, Slot, Val};

impl Module {
    /// Names and source lines, by the ids that [`lower`](Self::lower) gives the module as it is now.
    ///
    /// Bytes that are not UTF-8 become U+FFFD.
    pub fn source_map(&self) -> SourceMap {
        let nodes = Nodes { api: self.api, context: self.context };
        let mut reader = Reader {
            nodes,
            map: SourceMap::default(),
            files: FxHashMap::default(),
            file_numbers: FxHashMap::default(),
            variables: Variables::new(nodes),
        };
        let functions = self.api.functions(self.raw).map(|it| reader.function(it)).collect();
        let Reader { mut map, mut variables, .. } = reader;
        map.functions = functions;
        map.globals = self.api.variables(self.raw).map(|it| variables.of_global(it)).collect();
        map.types = variables.into_types();
        map
    }

    /// Each instruction of each function as LLVM prints it, on one line, by the ids that
    /// [`lower`](Self::lower) gives the module as it is now.
    ///
    /// This prints the whole module once: LLVM would number it anew for each smaller part.
    pub fn listing(&self) -> Vec<Vec<String>> {
        let text = self.to_text();
        let text = String::from_utf8_lossy(&text);
        let mut lines = text.lines();
        let list = |function| {
            let mut instructions = Vec::<String>::new();
            if self.api.is_declaration(function) {
                return instructions;
            }
            lines.find(|line| line.starts_with("define "));
            // Labels are not indented, and an instruction's further lines are indented more.
            let body = lines.by_ref().take_while(|&line| line != "}");
            for line in body.filter_map(|line| line.strip_prefix("  ")) {
                match (line.trim_start(), instructions.last_mut()) {
                    (record, _) if record.starts_with("#dbg_") => {}
                    (more, Some(last)) if line.starts_with([' ', ']']) => last.extend([" ", more]),
                    _ => instructions.push(line.to_owned()),
                }
            }
            instructions
        };
        self.api.functions(self.raw).map(list).collect()
    }
}

/// Reads the operands of metadata.
#[derive(Clone, Copy)]
pub(crate) struct Nodes {
    pub(crate) api: &'static Api,
    pub(crate) context: Context,
}

impl Nodes {
    fn operand(self, node: Metadata, index: usize) -> Option<Metadata> {
        let operand = (*self.api.node_operands(self.context, node).get(index)?)?;
        Some(self.api.value_metadata(operand))
    }

    pub(crate) fn text(self, node: Metadata, index: usize) -> Option<String> {
        let api = self.api;
        let string =
            self.operand(node, index).filter(|&it| api.node_kind(it) == node_kind::STRING)?;
        Some(text(api.metadata_string(api.metadata_value(self.context, string))))
    }
}

struct Reader {
    nodes: Nodes,
    map: SourceMap,
    files: FxHashMap<Metadata, u32>,
    /// Nodes that differ only in a checksum are one file.
    file_numbers: FxHashMap<SourceFile, u32>,
    variables: Variables,
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Reader {
    fn function(&mut self, function: Val) -> FunctionSource {
        let api = self.nodes.api;
        let mut source = FunctionSource::default();
        let subprogram = api.subprogram(function);
        source.line = subprogram.and_then(|it| self.line(it, api.subprogram_line(it)));
        let mut variables = self.variables.of_function(function);
        let mut unnamed = 0;
        let mut name = |value| match api.name(value) {
            [] => {
                unnamed += 1;
                IrName::Numbered(unnamed - 1)
            }
            name => IrName::Named(text(name).into()),
        };
        let mut describe = |value, name| {
            let mut source = ValueSource::default();
            source.name = name;
            if let Some(variable) = variables.remove(&value) {
                let is_part = matches!(variable.holding, Holding::Part(_));
                source.variable = (!is_part).then(|| variable.name.clone());
                source.declared = Some(Box::new(variable));
            }
            source
        };
        for parameter in api.parameters(function) {
            let mut value = describe(parameter, Some(name(parameter)));
            value.line = source.line;
            source.parameters.push(value);
        }
        let (holder, sret) = (Holder::Function(function), api.attribute_named("sret"));
        source.result_parameter = (0..source.parameters.len().min(2) as u32)
            .find(|&index| api.has_attribute(holder, Slot::parameter(index), sret));
        for block in api.blocks(function) {
            source.blocks.push(name(api.block_value(block)));
            for it in api.instructions(block) {
                let name = (api.kind_of_type(it) != type_kind::VOID).then(|| name(it));
                let mut value = describe(it, name);
                let mut locations =
                    std::iter::successors(api.location(it), |&it| api.inlined_at(it));
                (value.line, value.column) = self.place(locations.next());
                (value.inlined_at, value.inlined_at_column) = self.place(locations.last());
                source.instructions.push(value);
            }
        }
        source
    }

    /// The line and column of a location. LLVM writes zero for one that it lacks.
    fn place(&mut self, location: Option<Metadata>) -> (Option<SourceLine>, Option<u32>) {
        let api = self.nodes.api;
        let line = location.and_then(|it| self.line(api.location_scope(it), api.location_line(it)));
        let column = line.and(location).map(|it| api.location_column(it));
        (line, column.filter(|&column| column > 0))
    }

    fn line(&mut self, scope: Metadata, line: u32) -> Option<SourceLine> {
        let node = self.nodes.api.scope_file(scope).filter(|_| line > 0)?;
        let file = self.files.get(&node).copied().unwrap_or_else(|| self.add_file(node));
        Some(SourceLine::new(file, line))
    }

    fn add_file(&mut self, node: Metadata) -> u32 {
        let api = self.nodes.api;
        let file = SourceFile::new(text(api.file_name(node)), text(api.file_directory(node)));
        let number = *self.file_numbers.entry(file).or_insert_with_key(|file| {
            self.map.files.push(file.clone());
            self.map.files.len() as u32 - 1
        });
        let checksums = &mut self.map.files[number as usize].checksums;
        let checksum = self.nodes.text(node, operand::FILE_CHECKSUM).map(|it| it.to_lowercase());
        checksums.extend(checksum.filter(|it| !checksums.contains(it)));
        self.files.insert(node, number);
        number
    }
}
