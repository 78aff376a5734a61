//! What sentences call a position: as the source would, where debug information allows.

use super::expression::Speller;
use super::spelling::{demangle_path, short_name};
use super::{Names, SourceLocation};
use crate::Position;
use crate::ir::{Constant, FunctionId, GlobalId, InstId, Op, Symbol, Value};

/// The most characters of a string that stand for it.
const LONGEST_STRING: usize = 24;

impl Names {
    /// What a position is called inside its function, such as `keep`, `ring->head` or `slot < 8`.
    ///
    /// Without debug information, that is its name in the IR.
    pub(crate) fn describe(&self, at: Position) -> String {
        let value = match at {
            Position::CallSite(site) => Some(site.call.into()),
            _ => at.value(self.program()).filter(|value| value.as_const().is_none()),
        };
        let variable = self.variable(at).map(String::from);
        let Some((function, value)) =
            at.scope().filter(|&it| self.has_debug_information(it)).zip(value)
        else {
            return variable.unwrap_or_else(|| self.member(at));
        };
        let speller = Speller::new(self, function);
        match variable {
            Some(variable) if !speller.is_named_by_callee(value) => variable,
            _ => {
                speller.spell(value).or(variable).unwrap_or_else(|| self.stand_in(function, value))
            }
        }
    }

    /// The place that a store writes, such as `ring->head`.
    pub(crate) fn describe_store(&self, function: FunctionId, store: InstId) -> Option<String> {
        let speller = self.has_debug_information(function).then(|| Speller::new(self, function))?;
        let &[value, pointer] = speller.body()?.operands(store) else { return None };
        Some(speller.contents(pointer, speller.size(value)?)?.text)
    }

    /// A position's name, but with its function demangled.
    pub(crate) fn readable_name(&self, at: Position) -> String {
        let name = self.name(at);
        let Some(function) = at.scope() else { return name };
        let symbol = &self.program.function(function).name;
        let path = demangle_path(symbol);
        if *path == *String::from_utf8_lossy(symbol) {
            return name;
        }
        name.replacen(&self.name(Position::function(function)), &path, 1)
    }

    /// What a call of a function is written as, such as `push_back`.
    pub(crate) fn short_name(&self, function: FunctionId) -> &str {
        self.functions[function.index()].short.get_or_init(|| {
            match &*self.program.function(function).name {
                [] => self.demangled(function).into(),
                symbol => short_name(symbol),
            }
        })
    }

    /// A function or global, as the source names it.
    pub(crate) fn describe_symbol(&self, symbol: Symbol) -> String {
        let Symbol::Global(global) = symbol else { return self.symbol(symbol) };
        self.string_literal(global).unwrap_or_else(|| self.symbol(symbol))
    }

    /// The text of a global that a compiler made for a string, in quotes.
    pub(super) fn string_literal(&self, global: GlobalId) -> Option<String> {
        let global = self.program.global(global);
        let prefixes: [&[u8]; 3] = [b".str", b"alloc_", b"anon."];
        let is_made = global.is_constant && prefixes.iter().any(|it| global.name.starts_with(it));
        let Constant::Data(bytes) = self.program.constant(global.initializer.filter(|_| is_made)?)
        else {
            return None;
        };
        let text = str::from_utf8(bytes.strip_suffix(b"\0").unwrap_or(bytes)).ok()?;
        let start: String = text.chars().take(LONGEST_STRING).collect();
        let more = if start.len() < text.len() { "…" } else { "" };
        (!text.contains(['\0', '`'])).then(|| format!("{:?}", start + more))
    }

    /// The line to send a reader to: a parameter's own, and a near one for code that has none.
    pub(crate) fn nearest_location(&self, at: Position) -> Option<SourceLocation> {
        let function = at.scope()?;
        let beside = || {
            let body = self.program.function(function).body()?;
            let mut insts = body.insts_in(body.inst(at.anchor(self.program())?.as_inst()?).block);
            insts.find_map(|inst| self.location(Position::floating(function, inst.into())))
        };
        if let Position::Argument(_, index, _) = at
            && let Some(variable) = &self.sources.value(function, Value::argument(index))?.declared
            && let Some(line) = variable.line.filter(|_| !variable.is_inlined)
        {
            return Some(SourceLocation { line, ..self.location(at)? });
        }
        self.location(at).or_else(beside).or_else(|| self.location(Position::function(function)))
    }

    /// Whether a function is spoken of in the source's terms. A declaration goes with its module.
    fn has_debug_information(&self, function: FunctionId) -> bool {
        match self.program.function(function).body() {
            Some(_) => self.sources.function(function).is_some_and(|source| source.line.is_some()),
            None => !self.sources.files.is_empty(),
        }
    }

    /// Stands for a value that no short expression spells.
    fn stand_in(&self, function: FunctionId, value: Value) -> String {
        if let Some(index) = value.as_argument() {
            return match self.sources.function(function).and_then(|it| it.result_parameter) {
                Some(result) if result == index => "<result>".into(),
                result => {
                    format!("<parameter {}>", index + u32::from(result.is_none_or(|it| it > index)))
                }
            };
        }
        let is_returned = self.program.function(function).body().is_some_and(|body| {
            body.users(value).iter().any(|it| body.inst(it.user).op == Op::Return)
        });
        let source = self.sources.value(function, value);
        match source.and_then(|source| source.line.zip(source.column)) {
            _ if is_returned => "<result>".into(),
            Some((line, column)) => format!("<value at {}:{column}>", line.line),
            None => format!("<temporary {}>", super::numbered(value)),
        }
    }
}
