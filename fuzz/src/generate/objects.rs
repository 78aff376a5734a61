//! Statements that make, fill and free whole objects.

use super::body::Body;
use super::kind::{BYTE, CODE_OFFSET, Kind, LINK_OFFSET, RECORD_SIZE, RECORD_TYPE};

const ALLOCATOR: &str = r#"nounwind willreturn nocallback "alloc-family"="malloc""#;

impl Body<'_, '_> {
    fn set(&mut self, pointer: &str, byte: &str, length: &str) {
        self.need("declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)");
        let is_volatile = self.choices.one_in(20);
        self.line(format!("call void @llvm.memset.p0.i64(ptr {pointer}, i8 {byte}, i64 {length}, i1 {is_volatile})"));
    }

    fn copy(&mut self, to: &str, from: &str, length: &str) {
        let name = if to.starts_with("%s") && to != from { "memcpy" } else { "memmove" };
        self.need(format!("declare void @llvm.{name}.p0.p0.i64(ptr, ptr, i64, i1)"));
        self.line(format!(
            "call void @llvm.{name}.p0.p0.i64(ptr {to}, ptr {from}, i64 {length}, i1 false)"
        ));
    }

    pub fn fill_or_copy(&mut self) {
        let (kind, length) = match self.choices.below(5) {
            0 => (Kind::Link, "0".to_owned()),
            1 => (Kind::Record, self.choices.pick(&[8, 16, RECORD_SIZE]).to_string()),
            2 => {
                let text = format!("select i1 {}, i64 0, i64 4", self.condition());
                (Kind::Cell, self.temporary(text))
            }
            _ => (Kind::Cell, self.choices.pick(&["1", "2", "4"]).to_owned()),
        };
        let (to, from) = (self.safe(kind), self.safe(kind));
        let byte = if kind == Kind::Record { "0".to_owned() } else { self.passed(BYTE) };
        if self.choices.one_in(2) {
            self.set(&to, &byte, &length)
        } else {
            self.copy(&to, &from, &length)
        }
    }

    fn initialize(&mut self, record: &str) {
        match self.choices.below(12) {
            0 => {}
            1..=3 => self.set(record, "0", &RECORD_SIZE.to_string()),
            4 | 5 => {
                let from = self.safe(Kind::Record);
                self.copy(record, &from, &RECORD_SIZE.to_string());
            }
            6 | 7 => {
                self.line(format!("store {RECORD_TYPE} zeroinitializer, ptr {record}, align 8"))
            }
            _ => {
                let first = self.choices.pick(&[Kind::Int(32), Kind::Int(64), Kind::Int(64)]);
                for (kind, offset) in
                    [(first, 0), (Kind::Link, LINK_OFFSET), (Kind::Code, CODE_OFFSET)]
                {
                    let (address, value) = (self.field(record, offset), self.passed(kind));
                    self.line(format!("store {kind} {value}, ptr {address}, align 8"));
                }
            }
        }
    }

    pub fn new_slot(&mut self) {
        let (slot, kind) = (self.fresh("%s"), self.choices.pick(&[Kind::Record, Kind::Cell]));
        let ty = if kind == Kind::Cell {
            "i32, align 4".to_owned()
        } else {
            format!("{RECORD_TYPE}, align 8")
        };
        let position = if self.choices.one_in(4) { self.lines.len() } else { 1 };
        // The line is shared, so that the places of other lines stay as they are.
        self.lines[position - 1] += &format!("\n  {slot} = alloca {ty}");
        let mark = |body: &mut Self, event: &str| {
            body.need(format!("declare void @llvm.lifetime.{event}.p0(ptr)"));
            body.line(format!("call void @llvm.lifetime.{event}.p0(ptr {slot})"));
        };
        let is_marked = self.choices.one_in(4);
        if is_marked {
            mark(self, "start");
        }
        if kind == Kind::Record {
            self.initialize(&slot);
        } else if !self.choices.one_in(8) {
            let value = self.passed(Kind::Int(32));
            self.line(format!("store i32 {value}, ptr {slot}, align 4"));
        }
        let scope = self.locals.len();
        self.offer(kind, &slot);
        self.statements(3);
        if is_marked {
            mark(self, "end");
            self.retire_pointers(scope);
        }
    }

    /// Keeps later statements off the pointers that were made since `scope`.
    fn retire_pointers(&mut self, scope: usize) {
        self.locals[scope..]
            .iter_mut()
            .filter(|it| it.kind.is_pointer())
            .for_each(|it| it.is_risky = true);
    }

    fn allocate(&mut self, is_zeroed: bool) -> String {
        let memory = "memory(inaccessiblemem: readwrite)";
        if is_zeroed {
            self.need(format!(r#"declare noalias noundef ptr @calloc(i64, i64) allockind("alloc,zeroed") allocsize(0,1) {memory} {ALLOCATOR}"#));
            self.temporary("call ptr @calloc(i64 3, i64 8)")
        } else {
            self.need(format!(r#"declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) {memory} {ALLOCATOR}"#));
            self.temporary(format!("call ptr @malloc(i64 {RECORD_SIZE})"))
        }
    }

    /// A link that nothing else will use.
    pub fn owned(&mut self) -> String {
        match self.local(|it| it.kind == Kind::Owned && !it.is_risky) {
            Some(local) => {
                self.mark_risky(&local.name);
                local.name
            }
            None if self.choices.one_in(6) => "null".to_owned(),
            None => {
                let block = self.allocate(true);
                self.offer(Kind::Owned, &block);
                self.statements(1);
                self.mark_risky(&block);
                block
            }
        }
    }

    pub fn use_heap(&mut self) {
        let memory = "memory(argmem: readwrite, inaccessiblemem: readwrite)";
        let scope = self.locals.len();
        let mut block = if self.choices.one_in(2) {
            self.owned()
        } else {
            let is_zeroed = self.choices.one_in(2);
            let block = self.allocate(is_zeroed);
            self.unless_null(&block, |body| {
                if !is_zeroed {
                    body.initialize(&block);
                }
                body.offer(Kind::Record, &block);
                body.store();
                body.statements(2);
            });
            block
        };
        if self.choices.one_in(8) {
            self.need(format!(r#"declare noalias ptr @realloc(ptr allocptr captures(none), i64) allockind("realloc") allocsize(1) {memory} {ALLOCATOR}"#));
            block = self.temporary(format!("call ptr @realloc(ptr {block}, i64 {RECORD_SIZE})"));
        }
        self.retire_pointers(scope);
        if self.choices.one_in(4) {
            self.offer(Kind::Owned, &block);
        } else {
            self.need(format!(r#"declare void @free(ptr allocptr captures(none)) allockind("free") {memory} {ALLOCATOR}"#));
            self.line(format!("call void @free(ptr {block})"));
        }
    }
}
