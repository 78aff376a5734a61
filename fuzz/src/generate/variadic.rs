//! The start of a variadic definition.

use super::body::Body;
use super::kind::{BYTE, Kind};

impl Body<'_, '_> {
    fn new_list(&mut self) -> String {
        self.slot("[3 x ptr], align 8", true)
    }

    fn on_lists(&mut self, intrinsic: &str, lists: &[&str]) {
        let types = vec!["ptr"; lists.len()].join(", ");
        self.need(format!("declare void @llvm.{intrinsic}.p0({types})"));
        self.line(format!("call void @llvm.{intrinsic}.p0(ptr {})", lists.join(", ptr ")));
    }

    /// Takes the variadic operands, by `va_arg` or by the loads that a compiler puts in its place.
    pub fn read_variadic(&mut self) {
        let Some(kinds) = self.symbols.defined[self.index].variadic.clone() else { return };
        if self.choices.one_in(4) {
            return;
        }
        let mut list = self.new_list();
        self.on_lists("va_start", &[&list]);
        if self.choices.one_in(4) {
            let copy = self.new_list();
            self.on_lists("va_copy", &[&copy, &list]);
            self.on_lists("va_end", &[&list]);
            list = copy;
        }
        let area = self.choices.one_in(2).then(|| self.temporary(format!("load ptr, ptr {list}")));
        for (offset, kind) in (0..).step_by(8).zip(kinds) {
            let text = match &area {
                Some(area) => format!("load {kind}, ptr {}", self.field(area, offset)),
                None => format!("va_arg ptr {list}, {kind}"),
            };
            let operand = self.define(kind, text);
            if kind.serves_as(Kind::Cell) && self.choices.one_in(2) {
                let byte = self.constant(BYTE);
                self.line(format!("store i8 {byte}, ptr {operand}"));
            }
        }
        self.on_lists("va_end", &[&list]);
    }
}
