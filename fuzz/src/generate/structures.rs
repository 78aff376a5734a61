//! Linked records and tables of functions on the heap, made by wrappers and mostly kept from outside.

use super::body::{Body, Statement};
use super::kind::{BYTE, CODE_OFFSET, Kind, LINK_OFFSET, RECORD_SIZE};

/// What is done with the records.
const STATEMENTS: &[Statement] = &[
    |body| body.load(),
    |body| body.load(),
    |body| body.store(),
    |body| body.store(),
    |body| body.count_in_field(),
    |body| body.follow_link(),
    |body| body.follow_link(),
    |body| body.link_records(),
    |body| body.link_records(),
    |body| body.call_from_table(),
    |body| body.fill_or_copy(),
    |body| body.use_copy(),
    |body| body.new_slot(),
    |body| body.branch(),
    |body| body.repeat(),
    |body| body.arithmetic(),
    |body| body.call_later(),
];

impl Body<'_, '_> {
    pub fn build_structure(&mut self) {
        let is_pointer = |kind: Kind| kind.is_pointer() || !kind.is_scalar();
        let before = self.locals.clone();
        self.locals.retain(|it| !is_pointer(it.kind));
        let scope = self.locals.len();
        for _ in 0..2 + self.choices.below(2) {
            let record = self.wrapped_record();
            self.offer(Kind::Record, &record);
        }
        let palette = std::mem::replace(&mut self.palette, STATEMENTS.to_vec());
        let left = std::mem::replace(&mut self.statements_left, 3 + self.choices.below(6));
        self.statements(self.statements_left);
        (self.palette, self.statements_left) = (palette, left);
        // The other statements of a block must find its earlier values where they were.
        let made = self.locals.split_off(scope);
        self.locals = before;
        self.locals
            .extend(made.into_iter().filter(|it| !is_pointer(it.kind) || self.choices.one_in(4)));
    }

    /// A wrapper may fill in the record, keep it in a list, or hand out an old one again.
    fn wrapped_record(&mut self) -> String {
        let first = self.allocate_surely();
        let (name, middle) = self.choices.pick(&[
            ("plain", "br label %done\ndone:\n  ret ptr %new"),
            ("filled", "store i32 7, ptr %new\n  ret ptr %new"),
            ("listed", "%old = load ptr, ptr @newest\n  %link = getelementptr inbounds i8, ptr %new, i64 8\n  store ptr %old, ptr %link\n  store ptr %new, ptr @newest\n  ret ptr %new"),
            ("pooled", "%old = load ptr, ptr @newest\n  %none = icmp eq ptr %old, null\n  %any = select i1 %none, ptr %new, ptr %old\n  store ptr %any, ptr @newest\n  ret ptr %any"),
        ]);
        if self.choices.one_in(4) {
            return first;
        }
        self.need("@newest = internal global ptr null");
        self.need(format!("define internal ptr @make.{name}() {{\n  %new = call ptr @xcalloc(i64 3, i64 8)\n  {middle}\n}}"));
        if self.choices.one_in(2) {
            return self.temporary(format!("call ptr @make.{name}()"));
        }
        self.need("define internal void @make.into(ptr %slot, ptr %maker) {\n  %new = call ptr %maker()\n  store ptr %new, ptr %slot\n  ret void\n}");
        let slot = self.slot("ptr", true);
        self.line(format!("call void @make.into(ptr {slot}, ptr @make.{name})"));
        self.temporary(format!("load ptr, ptr {slot}"))
    }

    fn link_records(&mut self) {
        let (from, to) = (self.safe(Kind::Record), self.safe(Kind::Record));
        let link = self.field(&from, LINK_OFFSET);
        self.line(format!("store ptr {to}, ptr {link}, align 8"));
    }

    fn follow_link(&mut self) {
        let record = self.safe(Kind::Record);
        let link = self.field(&record, LINK_OFFSET);
        let next = self.define(Kind::Link, format!("load ptr, ptr {link}, align 8"));
        self.unless_null(&next, |body| {
            body.offer(Kind::Record, &next);
            body.statements(2);
        });
    }

    /// A field that is updated from itself, so that its invariant is inductive.
    fn count_in_field(&mut self) {
        let (from, to, kind) = (
            self.safe(Kind::Cell),
            self.safe(Kind::Cell),
            self.choices.pick(&[BYTE, Kind::Int(32)]),
        );
        let old = self.define(kind, format!("load {kind}, ptr {from}"));
        let op = self.choices.pick(&["add", "add nsw", "or", "and", "shl", "urem"]);
        let by = self.choices.pick(&[1, 2, 3, 6]);
        let new = self.define(kind, format!("{op} {kind} {old}, {by}"));
        self.line(format!("store {kind} {new}, ptr {to}"));
    }

    fn call_from_table(&mut self) {
        let (table, record) = (self.allocate_surely(), self.safe(Kind::Record));
        let own = self.field(&record, CODE_OFFSET);
        let held = self.temporary(format!("load ptr, ptr {own}, align 8"));
        for (offset, code) in [(0, self.safe(Kind::Code)), (RECORD_SIZE / 3, held)] {
            let entry = self.field(&table, offset);
            self.line(format!("store ptr {code}, ptr {entry}, align 8"));
        }
        let index = self.index(1);
        let entry = self.temporary(format!("getelementptr inbounds ptr, ptr {table}, {index}"));
        let code = self.temporary(format!("load ptr, ptr {entry}, align 8"));
        self.line(format!("store ptr {code}, ptr {own}, align 8"));
        self.unless_null(&code, |body| {
            let (link, byte) = (body.safe(Kind::Link), body.safe(BYTE));
            body.define(BYTE, format!("call i8 {code}(ptr {link}, i8 {byte})"));
        });
    }
}
