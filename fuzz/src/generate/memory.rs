//! Statements that move pointers, and access memory through them.

use super::attributes::range_bounds;
use super::body::Body;
use super::kind::{BOOL, BYTE, CODE_OFFSET, Kind, LINK_OFFSET, RECORD_SIZE};

/// Where a value of some kind is kept.
pub struct Place {
    pub kind: Kind,
    pub address: String,
    pub align: u32,
}

impl Body<'_, '_> {
    fn offset(&mut self, pointer: &str, ty: &str, index: &str) -> String {
        let flags =
            self.choices.pick(&["", "inbounds ", "inbounds ", "inbounds nuw ", "nuw ", "nusw "]);
        self.temporary(format!("getelementptr {flags}{ty}, ptr {pointer}, {index}"))
    }

    pub fn field(&mut self, record: &str, offset: u64) -> String {
        if offset == 0 {
            record.to_owned()
        } else {
            self.offset(record, "i8", &format!("i64 {offset}"))
        }
    }

    /// An index that is known to be at most `mask`.
    pub fn index(&mut self, mask: u32) -> String {
        let kind = self.index_kind();
        let text = format!("and {kind} {}, {mask}", self.safe(kind));
        format!("{kind} {}", self.define(kind, text))
    }

    pub fn place(&mut self) -> Place {
        if self.choices.one_in(4)
            && let Some((kind, address)) = self.choices.pick_any(&self.symbols.variables)
        {
            return Place { kind, address, align: 8 };
        }
        let (holder, kind, offset) = match self.choices.below(20) {
            0..=5 => (Kind::Cell, BYTE, self.choices.pick(&[0, 0, 0, 1])),
            6..=9 => (Kind::Cell, Kind::Int(32), 0),
            10 => (Kind::Cell, self.choices.pick(&[Kind::Int(16), Kind::Single, Kind::Bytes]), 0),
            11 => (Kind::Record, self.choices.pick(&[Kind::Int(64), Kind::Double, Kind::Pair]), 0),
            12 => (Kind::Record, Kind::Int(32), 4),
            13 if self.choices.one_in(2) => (Kind::Record, Kind::Pointers, LINK_OFFSET),
            13..=16 => (Kind::Record, Kind::Link, LINK_OFFSET),
            17 => (Kind::Record, Kind::Code, CODE_OFFSET),
            _ => {
                let (cell, index) = (self.safe(Kind::Cell), self.index(3));
                return Place { kind: BYTE, address: self.offset(&cell, "i8", &index), align: 1 };
            }
        };
        let pointer = match self.choices.below(150) {
            0 => self.any(Kind::Link),
            _ => self.safe(holder),
        };
        let align = if self.choices.one_in(6) { 1 } else { kind.width() / 8 };
        Place { kind, address: self.field(&pointer, offset), align }
    }

    pub fn load(&mut self) {
        let Place { kind, address, align } = self.place();
        let metadata = match (self.choices.below(30), kind) {
            (0, _) => ", !noundef !{}".to_owned(),
            (1, Kind::Link) => ", !nonnull !{}".to_owned(),
            (2, Kind::Link) => ", !align !{i64 8}".to_owned(),
            (1 | 2, Kind::Int(width)) => {
                let (first, end) = range_bounds(self.choices, width);
                format!(", !range !{{{kind} {first}, {kind} {end}}}")
            }
            _ => String::new(),
        };
        self.define(kind, format!("load {kind}, ptr {address}, align {align}{metadata}"));
    }

    pub fn store(&mut self) {
        let Place { kind, address, align } = self.place();
        let value = if self.choices.one_in(3) { self.constant(kind) } else { self.passed(kind) };
        self.line(format!("store {kind} {value}, ptr {address}, align {align}"));
        if self.choices.one_in(3) {
            self.statements(2);
            self.define(kind, format!("load {kind}, ptr {address}, align {align}"));
        }
        // A pointer to the stack that is left behind would dangle.
        if kind == Kind::Link && value.starts_with("%s") && !self.choices.one_in(4) {
            self.statements(1);
            self.line(format!("store ptr null, ptr {address}, align {align}"));
        }
    }

    pub fn synchronize(&mut self) {
        let Place { kind, address, align } = self.place();
        let value = self.safe(kind);
        let ordering = self.choices.pick(&["monotonic", "seq_cst"]);
        let weak = self.choices.pick(&["unordered", ordering]);
        let operands = format!("ptr {address}, {kind} {value}");
        match self.choices.below(if !kind.is_scalar() || align * 8 < kind.width() { 3 } else { 7 })
        {
            0 => drop(
                self.define(kind, format!("load volatile {kind}, ptr {address}, align {align}")),
            ),
            1 => self.line(format!("store volatile {kind} {value}, ptr {address}, align {align}")),
            2 => {
                let scope = self.maybe(3, r#"syncscope("singlethread") "#);
                self.line(format!("fence {scope}seq_cst"));
            }
            3 => {
                drop(self.define(
                    kind,
                    format!("load atomic {kind}, ptr {address} {weak}, align {align}"),
                ))
            }
            4 => self
                .line(format!("store atomic {kind} {value}, ptr {address} {weak}, align {align}")),
            5 if !matches!(kind, Kind::Single | Kind::Double) => {
                let text =
                    format!("cmpxchg {operands}, {kind} {} {ordering} monotonic", self.safe(kind));
                let both = self.temporary(text);
                self.define(kind, format!("extractvalue {{ {kind}, i1 }} {both}, 0"));
                self.define(BOOL, format!("extractvalue {{ {kind}, i1 }} {both}, 1"));
            }
            _ => drop(self.define(kind, format!("atomicrmw xchg {operands} {ordering}"))),
        }
    }

    pub fn move_pointer(&mut self) {
        let record = self.safe(Kind::Record);
        let (kind, pointer) = match self.choices.below(8) {
            7 => {
                self.need("@optional = extern_weak global { i64, ptr, ptr }, align 8");
                (Kind::Link, "@optional".to_owned())
            }
            0 => (Kind::Cell, self.field(&record, 4)),
            1 => {
                let index = self.index(1);
                (Kind::Cell, self.offset(&record, "i32", &index))
            }
            2 => {
                let end = self.field(&record, RECORD_SIZE);
                let flags = self.maybe(2, "inbounds ");
                (
                    Kind::Record,
                    self.temporary(format!(
                        "getelementptr {flags}i8, ptr {end}, i64 -{RECORD_SIZE}"
                    )),
                )
            }
            3 => {
                let address = self.temporary(format!("ptrtoint ptr {record} to i64"));
                (Kind::Record, self.temporary(format!("inttoptr i64 {address} to ptr")))
            }
            4 => {
                let text = format!(
                    "{} ptr {} to i64",
                    self.choices.pick(&["ptrtoint", "ptrtoaddr"]),
                    self.safe(Kind::Link)
                );
                let address = self.temporary(text);
                (Kind::Int(64), self.temporary(format!("and i64 {address}, 31")))
            }
            _ => {
                // This may leave its object, so it is only compared.
                let (base, kind) = (self.any(Kind::Link), self.index_kind());
                let kind = if kind.width() == 64 { BYTE } else { kind };
                let index = format!("{kind} {}", self.any(kind));
                let ty = self.choices.pick(&["i8", "i32", "i64"]);
                let flags = self.choices.pick(&["", "inbounds ", "nusw "]);
                let moved =
                    self.temporary(format!("getelementptr {flags}{ty}, ptr {base}, {index}"));
                let text = format!("icmp eq ptr {moved}, {}", self.safe(Kind::Link));
                let is_equal = self.define(BOOL, text);
                return self.mark_risky(&is_equal);
            }
        };
        self.offer(kind, &pointer);
    }

    /// Reads from a table that nothing writes.
    pub fn look_up(&mut self) {
        let kind = self.choices.pick(&[BYTE, Kind::Int(32), Kind::Code, Kind::Code, Kind::Link]);
        let entries: Vec<_> = (0..4).map(|_| format!("{kind} {}", self.constant(kind))).collect();
        let table = self.fresh(&format!("@table{}.", self.index));
        let linkage =
            self.choices.pick(&["internal constant", "private constant", "internal global"]);
        self.need(format!("{table} = {linkage} [4 x {kind}] [{}], align 8", entries.join(", ")));
        let mask = self.choices.pick(&[1, 2, 3]);
        let index = self.index(mask);
        let address = self.offset(&table, &format!("[4 x {kind}]"), &format!("i64 0, {index}"));
        self.define(kind, format!("load {kind}, ptr {address}"));
        if kind == Kind::Code {
            self.call_indirectly();
        }
    }
}
