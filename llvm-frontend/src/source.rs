//! Names, source lines and the printed form of instructions.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use tarski_ir::{FunctionSource, IrName, SourceFile, SourceLine, SourceMap, ValueSource};

use crate::Module;
use crate::llvm::version::{FILE_CHECKSUM_OPERAND, VARIABLE_NAME_OPERAND, misc, type_kind};
use crate::llvm::{Api, Context, Metadata, Record, Val};

impl Module {
    /// Names and source lines, by the ids that [`lower`](Self::lower) gives the module as it is now.
    ///
    /// Bytes that are not UTF-8 become U+FFFD.
    pub fn source_map(&self) -> SourceMap {
        let mut reader = Reader {
            api: self.api,
            context: self.context,
            map: SourceMap::default(),
            files: FxHashMap::default(),
            file_numbers: FxHashMap::default(),
            variables: FxHashMap::default(),
            plain_expressions: FxHashMap::default(),
        };
        let functions = self.api.functions(self.raw).map(|it| reader.function(it)).collect();
        reader.map.functions = functions;
        reader.map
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

struct Reader {
    api: &'static Api,
    context: Context,
    map: SourceMap,
    files: FxHashMap<Metadata, u32>,
    /// Nodes that differ only in a checksum are one file.
    file_numbers: FxHashMap<SourceFile, u32>,
    variables: FxHashMap<Metadata, Option<Arc<str>>>,
    plain_expressions: FxHashMap<Metadata, bool>,
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Reader {
    fn function(&mut self, function: Val) -> FunctionSource {
        let api = self.api;
        let mut source = FunctionSource::default();
        let subprogram = api.subprogram(function);
        source.line = subprogram.and_then(|it| self.line(it, api.subprogram_line(it)));
        let mut variables = self.variables_of(function);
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
            source.variable = variables.remove(&value).map(|(_, variable)| variable);
            source
        };
        for parameter in api.parameters(function) {
            let mut value = describe(parameter, Some(name(parameter)));
            value.line = source.line;
            source.parameters.push(value);
        }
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
        let api = self.api;
        let line = location.and_then(|it| self.line(api.location_scope(it), api.location_line(it)));
        let column = line.and(location).map(|it| api.location_column(it));
        (line, column.filter(|&column| column > 0))
    }

    fn line(&mut self, scope: Metadata, line: u32) -> Option<SourceLine> {
        let node = self.api.scope_file(scope).filter(|_| line > 0)?;
        let file = self.files.get(&node).copied().unwrap_or_else(|| self.add_file(node));
        Some(SourceLine::new(file, line))
    }

    fn add_file(&mut self, node: Metadata) -> u32 {
        let api = self.api;
        let file = SourceFile::new(text(api.file_name(node)), text(api.file_directory(node)));
        let number = *self.file_numbers.entry(file).or_insert_with_key(|file| {
            self.map.files.push(file.clone());
            self.map.files.len() as u32 - 1
        });
        let checksums = &mut self.map.files[number as usize].checksums;
        let operand = api.node_operands(self.context, node).get(FILE_CHECKSUM_OPERAND).copied();
        let checksum = operand.flatten().map(|it| text(api.metadata_string(it)).to_lowercase());
        checksums.extend(checksum.filter(|it| !checksums.contains(it)));
        self.files.insert(node, number);
        number
    }

    /// The first variable of each value, and whether it is inlined. The function's own come first.
    fn variables_of(&mut self, function: Val) -> FxHashMap<Val, (bool, Arc<str>)> {
        let api = self.api;
        let mut variables = FxHashMap::default();
        for record in api.body(function).flat_map(|instruction| api.records(instruction)) {
            if let Some((value, name)) = self.variable(record) {
                let is_inlined = api.inlined_at(api.record_location(record)).is_some();
                if variables.get(&value).is_none_or(|&(was_inlined, _)| was_inlined && !is_inlined)
                {
                    variables.insert(value, (is_inlined, name));
                }
            }
        }
        variables
    }

    /// The value and name of a record's variable, unless an expression stands between the two.
    fn variable(&mut self, record: Record) -> Option<(Val, Arc<str>)> {
        let (api, context) = (self.api, self.context);
        if api.record_kind(record) == misc::LABEL_RECORD {
            return None;
        }
        let expression = self.plain_expressions.entry(api.record_expression(record));
        let is_plain = *expression.or_insert_with_key(|&expression| {
            api.take(api.print_value(api.metadata_value(context, expression))).ends_with(b"()")
        });
        let value = is_plain.then(|| api.record_value(record, 0))??;
        let name =
            self.variables.entry(api.record_variable(record)).or_insert_with_key(|&variable| {
                let name = (*api.node_operands(context, variable).get(VARIABLE_NAME_OPERAND)?)?;
                Some(text(api.metadata_string(name)).into())
            });
        Some((value, name.clone()?))
    }
}
