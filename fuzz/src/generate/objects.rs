//! Statements that make, fill and free whole objects.

use super::body::Body;
use super::kind::{BYTE, CODE_OFFSET, Kind, LINK_OFFSET, RECORD_SIZE, RECORD_TYPE};

const ALLOCATOR: &str = r#"nounwind willreturn nocallback "alloc-family"="malloc""#;
const ZEROED: &str = r#"allockind("alloc,zeroed") allocsize(0,1)"#;
const HIDDEN_MEMORY: &str = "memory(inaccessiblemem: readwrite)";
const BLOCK_MEMORY: &str = "memory(argmem: readwrite, inaccessiblemem: readwrite)";

impl Body<'_, '_> {
    fn set(&mut self, pointer: &str, byte: &str, length: &str) {
        self.need("declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)");
        let is_volatile = self.choices.one_in(20);
        let tail = self.tail_marker(pointer);
        self.line(format!("{tail}call void @llvm.memset.p0.i64(ptr {pointer}, i8 {byte}, i64 {length}, i1 {is_volatile})"));
    }

    fn copy(&mut self, to: &str, from: &str, length: &str) {
        let name = if to.starts_with("%s") && to != from { "memcpy" } else { "memmove" };
        self.need(format!("declare void @llvm.{name}.p0.p0.i64(ptr, ptr, i64, i1)"));
        let tail = self.tail_marker(&format!("{to} {from}"));
        self.line(format!(
            "{tail}call void @llvm.{name}.p0.p0.i64(ptr {to}, ptr {from}, i64 {length}, i1 false)"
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
        let kind = self.choices.pick(&[Kind::Record, Kind::Cell]);
        let ty = if kind == Kind::Cell {
            "i32, align 4".to_owned()
        } else {
            format!("{RECORD_TYPE}, align 8")
        };
        let is_at_entry = !self.choices.one_in(4);
        let slot = self.slot(&ty, is_at_entry);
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

    /// Makes a block for a record, or null. Gives the alignment that it has.
    fn allocate(&mut self, is_zeroed: bool) -> (String, u32) {
        let (plain, size) =
            (r#"allockind("alloc,uninitialized") allocsize(0)"#, format!("i64 {RECORD_SIZE}"));
        let (declared, kind, called, align) = match self.choices.below(8) {
            _ if is_zeroed => {
                ("noundef ptr @calloc(i64, i64)", ZEROED, "calloc(i64 3, i64 8)".to_owned(), 16)
            }
            0 => ("ptr @valloc(i64)", plain, format!("valloc({size})"), 4096),
            1 => (
                "ptr @memalign(i64 allocalign, i64)",
                r#"allockind("alloc,uninitialized,aligned") allocsize(1)"#,
                format!("memalign(i64 64, {size})"),
                64,
            ),
            _ => ("ptr @malloc(i64)", plain, format!("malloc({size})"), 16),
        };
        self.need(format!("declare noalias {declared} {kind} {HIDDEN_MEMORY} {ALLOCATOR}"));
        let tail = self.maybe(4, "tail ");
        (self.temporary(format!("{tail}call ptr @{called}")), align)
    }

    /// Makes a record of zeros on the heap, by an allocator that never fails.
    pub fn allocate_surely(&mut self) -> String {
        self.need(format!("declare noalias noundef nonnull ptr @xcalloc(i64, i64) {ZEROED} {HIDDEN_MEMORY} {ALLOCATOR}"));
        self.temporary("call ptr @xcalloc(i64 3, i64 8)")
    }

    pub fn need_free(&mut self) {
        self.need(format!(r#"declare void @free(ptr allocptr captures(none)) allockind("free") {BLOCK_MEMORY} {ALLOCATOR}"#));
    }

    pub fn free(&mut self, block: &str) {
        self.need_free();
        let tail = self.maybe(4, "tail ");
        self.line(format!("{tail}call void @free(ptr {block})"));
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
                let (block, _) = self.allocate(true);
                self.offer(Kind::Owned, &block);
                self.statements(1);
                self.mark_risky(&block);
                block
            }
        }
    }

    pub fn use_heap(&mut self) {
        let scope = self.locals.len();
        let mut block = if self.choices.one_in(2) {
            self.owned()
        } else {
            let is_zeroed = self.choices.one_in(2);
            let (block, align) = self.allocate(is_zeroed);
            self.unless_null(&block, |body| {
                if !is_zeroed {
                    body.initialize(&block);
                }
                body.offer(Kind::Record, &block);
                match body.choices.below(4) {
                    0 => drop(body.define(BYTE, format!("load i8, ptr {block}, align {align}"))),
                    1 => body.lend(&block),
                    _ => {}
                }
                body.store();
                body.statements(2);
            });
            block
        };
        if self.choices.one_in(8) {
            self.need(format!(r#"declare noalias ptr @realloc(ptr allocptr captures(none), i64) allockind("realloc") allocsize(1) {BLOCK_MEMORY} {ALLOCATOR}"#));
            block = self.temporary(format!("call ptr @realloc(ptr {block}, i64 {RECORD_SIZE})"));
        }
        self.retire_pointers(scope);
        if self.choices.one_in(4) {
            self.offer(Kind::Owned, &block);
        } else {
            self.free(&block);
        }
    }
}
