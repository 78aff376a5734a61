//! The ways in which a pointer is copied, other than by a phi or a select.

use super::body::Body;
use super::kind::{BYTE, CODE_OFFSET, Kind, LINK_OFFSET};

impl Body<'_, '_> {
    /// A new place for one pointer: on the stack, in a global or in a heap block.
    fn holder(&mut self) -> String {
        match self.choices.below(3) {
            0 => self.slot("ptr, align 8", true),
            1 => {
                let global = self.fresh(&format!("@holder{}.", self.index));
                self.need(format!("{global} = internal global ptr null, align 8"));
                global
            }
            _ => {
                let block = self.allocate_surely();
                self.field(&block, LINK_OFFSET)
            }
        }
    }

    /// Copies the bytes of pointers as a type that shows none, as an optimised copy of a struct does.
    fn copy_as(&mut self, ty: &str, to: &str, from: &str) {
        let bits = self.temporary(format!("load {ty}, ptr {from}, align 8"));
        self.line(format!("store {ty} {bits}, ptr {to}, align 8"));
    }

    /// Puts a pointer out of sight, and gives the instruction that brings a copy of it back.
    pub fn hide(&mut self, pointer: &str) -> String {
        match self.choices.below(12) {
            0 => {
                let address = self.temporary(format!("ptrtoint ptr {pointer} to i64"));
                format!("inttoptr i64 {address} to ptr")
            }
            1 => {
                let pair = self.temporary(format!(
                    "insertvalue {} zeroinitializer, ptr {pointer}, 1",
                    Kind::Pair
                ));
                format!("extractvalue {} {pair}, 1", Kind::Pair)
            }
            2 => {
                let lanes = self.temporary(format!(
                    "insertelement {} poison, ptr {pointer}, i32 0",
                    Kind::Pointers
                ));
                format!("extractelement {} {lanes}, i32 0", Kind::Pointers)
            }
            3 => format!("freeze ptr {pointer}"),
            4 => {
                let (name, types, operands) = self.choices.pick(&[
                    ("launder.invariant.group.p0", "", ""),
                    ("strip.invariant.group.p0", "", ""),
                    ("ptrmask.p0.i64", ", i64", ", i64 -1"),
                ]);
                self.need(format!("declare ptr @llvm.{name}(ptr{types})"));
                format!("call ptr @llvm.{name}(ptr {pointer}{operands})")
            }
            5 => {
                self.need("declare ptr @llvm.coro.promise(ptr, i32, i1)");
                let promise = self.temporary(format!(
                    "call ptr @llvm.coro.promise(ptr {pointer}, i32 8, i1 false)"
                ));
                format!("getelementptr i8, ptr {promise}, i64 -16")
            }
            _ => {
                let mut holder = self.holder();
                self.line(format!("store ptr {pointer}, ptr {holder}, align 8"));
                if self.choices.one_in(2) {
                    let (other, ty) = (
                        self.holder(),
                        self.choices.pick(&["i64", "i64", "<1 x i64>", "[1 x i64]"]),
                    );
                    self.copy_as(ty, &other, &holder);
                    holder = other;
                }
                format!("load ptr, ptr {holder}, align 8")
            }
        }
    }

    /// Writes through one copy of a pointer, and reads through another.
    pub fn use_copy(&mut self) {
        let kind = self.choices.pick(&[Kind::Cell, Kind::Record]);
        let pointer = match self.choices.below(4) {
            0 => self.allocate_surely(),
            1 if kind == Kind::Cell => self.slot("i32, align 4", true),
            _ => self.safe(kind),
        };
        let copying = self.hide(&pointer);
        self.statements(1);
        let copy = self.temporary(copying);
        let mut both = [pointer, copy.clone()];
        both.rotate_left(self.choices.below(2));
        for written in &both[self.choices.below(2)..] {
            let value = self.constant(BYTE);
            self.line(format!("store i8 {value}, ptr {written}"));
        }
        self.define(BYTE, format!("load i8, ptr {}", both[0]));
        if !both.iter().any(|it| it.starts_with("%s")) {
            self.offer(kind, &copy);
        }
    }

    /// Makes a block that holds pointers, and lets another record point to it.
    pub fn link_blocks(&mut self) {
        let (block, record) = (self.allocate_surely(), self.safe(Kind::Record));
        let (own_link, their_link) =
            (self.field(&block, LINK_OFFSET), self.field(&record, LINK_OFFSET));
        if self.choices.one_in(2) {
            let ty = self.choices.pick(&["i64", "<2 x i64>", "<2 x ptr>"]);
            self.copy_as(ty, &own_link, &their_link);
        } else {
            let (link, code) = (self.passed(Kind::Link), self.passed(Kind::Code));
            let own_code = self.field(&block, CODE_OFFSET);
            self.line(format!("store ptr {link}, ptr {own_link}, align 8"));
            self.line(format!("store ptr {code}, ptr {own_code}, align 8"));
        }
        if self.choices.one_in(2) {
            self.line(format!("store ptr {block}, ptr {their_link}, align 8"));
        }
        self.offer(Kind::Record, &block);
        self.statements(2);
        self.define(Kind::Link, format!("load ptr, ptr {own_link}, align 8"));
    }
}
