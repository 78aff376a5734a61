//! Statements that compute without touching memory.

use super::body::Body;
use super::kind::{BOOL, INTEGERS, Kind};
use super::signature::any_kind;

pub const PREDICATES: &[&str] =
    &["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

impl Body<'_, '_> {
    fn intrinsic(&mut self, result: &str, name: &str, operands: &[(Kind, &str)]) -> String {
        let types: Vec<_> = operands.iter().map(|it| it.0.to_string()).collect();
        let suffix = if matches!(operands[0].0, Kind::Int(_)) { 'i' } else { 'f' };
        let name = format!("@llvm.{name}.{suffix}{}", operands[0].0.width());
        self.need(format!("declare {result} {name}({})", types.join(", ")));
        let operands: Vec<_> =
            operands.iter().map(|(kind, value)| format!("{kind} {value}")).collect();
        format!("call {result} {name}({})", operands.join(", "))
    }

    pub fn arithmetic(&mut self) {
        let kind = self.integer_kind();
        let (ty, left) = (kind.to_string(), self.any(kind));
        let right = if self.choices.one_in(2) { self.constant(kind) } else { self.any(kind) };
        let wrap = self.choices.pick(&["", "", "", "", "nsw ", "nsw ", "nuw ", "nuw nsw "]);
        let amount = match self.choices.one_in(6) {
            true => right.clone(),
            false => self.choices.below(kind.width().min(7) as usize).to_string(),
        };
        let text = match self.choices.below(22) {
            20 | 21 if kind.width() >= 8 => {
                let small = self.define(kind, format!("and {ty} {left}, 15"));
                let factor = self.choices.pick(&[3, 5, 6, 7]);
                let multiple = self.define(kind, format!("mul {ty} {small}, {factor}"));
                format!("add {ty} {multiple}, {}", self.constant(kind))
            }
            0..=6 => format!(
                "{} {wrap}{ty} {left}, {right}",
                self.choices.pick(&["add", "add", "sub", "mul"])
            ),
            7..=10 => format!(
                "{} {ty} {left}, {right}",
                self.choices.pick(&["and", "and", "and", "or", "or", "xor", "xor", "or disjoint"])
            ),
            11 => format!("shl {wrap}{ty} {left}, {amount}"),
            12 => format!(
                "{} {}{ty} {left}, {amount}",
                self.choices.pick(&["lshr", "ashr"]),
                self.maybe(6, "exact ")
            ),
            13 | 14 if kind != BOOL => {
                let op = self.choices.pick(&[
                    "udiv",
                    "sdiv",
                    "urem",
                    "urem",
                    "srem",
                    "srem",
                    "udiv exact",
                    "sdiv exact",
                ]);
                let divisor = match self.choices.below(8) {
                    0 => {
                        let any = self.safe(kind);
                        self.temporary(format!("or {ty} {any}, 2"))
                    }
                    _ => self.choices.pick(&["2", "3", "3", "-2", "-3", "1"]).to_owned(),
                };
                format!("{op} {ty} {left}, {divisor}")
            }
            15 | 16 => {
                let op = self.choices.pick(&[
                    "umin", "umax", "smin", "smax", "uadd.sat", "sadd.sat", "usub.sat", "ssub.sat",
                    "expect",
                ]);
                self.intrinsic(&ty, op, &[(kind, &left), (kind, &right)])
            }
            17 => {
                let edge = self.choices.pick(&["false", "false", "true"]);
                match self.choices.pick(&[
                    "abs",
                    "ctlz",
                    "cttz",
                    "ctpop",
                    "bitreverse",
                    "ushl.sat",
                    "sshl.sat",
                ]) {
                    op @ ("ctpop" | "bitreverse") => self.intrinsic(&ty, op, &[(kind, &left)]),
                    op @ ("ushl.sat" | "sshl.sat") => {
                        self.intrinsic(&ty, op, &[(kind, &left), (kind, &amount)])
                    }
                    op => self.intrinsic(&ty, op, &[(kind, &left), (BOOL, edge)]),
                }
            }
            18 => {
                let op = self.choices.pick(&["sadd", "uadd", "ssub", "usub", "smul", "umul"]);
                let pair = format!("{{ {ty}, i1 }}");
                let call = self.intrinsic(
                    &pair,
                    &format!("{op}.with.overflow"),
                    &[(kind, &left), (kind, &right)],
                );
                let both = self.define(Kind::Void, call);
                self.define(BOOL, format!("extractvalue {pair} {both}, 1"));
                format!("extractvalue {pair} {both}, 0")
            }
            _ => {
                let predicate = self.choices.pick(PREDICATES);
                self.define(BOOL, format!("icmp {predicate} {ty} {left}, {right}"));
                return;
            }
        };
        let is_risky = ["nuw", "exact", "disjoint"].iter().any(|flag| text.contains(flag))
            && !self.choices.one_in(4);
        let result = self.define(kind, text);
        if is_risky {
            self.mark_risky(&result);
        }
    }

    pub fn convert(&mut self) {
        let (from, to) = (self.integer_kind(), self.choices.pick(INTEGERS));
        let op = match to.width().cmp(&from.width()) {
            std::cmp::Ordering::Less => {
                self.choices.pick(&["trunc", "trunc", "trunc", "trunc", "trunc nsw", "trunc nuw"])
            }
            std::cmp::Ordering::Equal => "bitcast",
            std::cmp::Ordering::Greater => {
                self.choices.pick(&["zext", "zext", "sext", "sext", "zext nneg"])
            }
        };
        let operand = self.any(from);
        self.define(to, format!("{op} {from} {operand} to {to}"));
    }

    pub fn float_arithmetic(&mut self) {
        let in_scope = self.local(|it| matches!(it.kind, Kind::Single | Kind::Double));
        let kind =
            in_scope.map_or_else(|| self.choices.pick(&[Kind::Single, Kind::Double]), |it| it.kind);
        let (ty, integer) = (kind.to_string(), self.integer_kind());
        for _ in 0..2 {
            let (left, right) = (self.any(kind), self.any(kind));
            let flags = self.choices.pick(&["", "", "", "", "nnan ", "ninf ", "nsz "]);
            let (result, text) = match self.choices.below(11) {
                0..=2 => (
                    kind,
                    format!(
                        "{} {flags}{ty} {left}, {right}",
                        self.choices.pick(&["fadd", "fsub", "fmul", "fdiv", "frem"])
                    ),
                ),
                3 => (kind, format!("fneg {flags}{ty} {left}")),
                4 => {
                    let op = self.choices.pick(&["fabs", "sqrt"]);
                    (
                        kind,
                        self.intrinsic(&ty, op, &[(kind, &left)]).replacen(
                            "call ",
                            &format!("call {flags}"),
                            1,
                        ),
                    )
                }
                5 => (kind, self.intrinsic(&ty, "copysign", &[(kind, &left), (kind, &right)])),
                6 => (
                    kind,
                    format!(
                        "{} {integer} {} to {ty}",
                        self.choices.pick(&["sitofp", "uitofp"]),
                        self.any(integer)
                    ),
                ),
                7 => (
                    integer,
                    format!(
                        "{} {ty} {left} to {integer}",
                        self.choices.pick(&["fptosi", "fptoui"])
                    ),
                ),
                8 if kind == Kind::Single => {
                    (Kind::Double, format!("fpext float {left} to double"))
                }
                8 => (Kind::Single, format!("fptrunc double {left} to float")),
                9 => (Kind::Int(kind.width()), format!("bitcast {ty} {left} to i{}", kind.width())),
                _ => (
                    BOOL,
                    format!(
                        "fcmp {} {ty} {left}, {right}",
                        self.choices.pick(&["oeq", "olt", "oge", "une", "ule", "uno", "ord"])
                    ),
                ),
            };
            self.define(result, text);
        }
    }

    /// A condition that is seldom undef or poison.
    pub fn condition(&mut self) -> String {
        let text = match self.choices.below(14) {
            0 => return self.safe(BOOL),
            1 | 2 => {
                let (left, right) = (self.condition(), self.condition());
                match self.choices.below(5) {
                    0 => format!("select i1 {left}, i1 {right}, i1 false"),
                    1 => format!("select i1 {left}, i1 true, i1 {right}"),
                    2 => format!("xor i1 {left}, true"),
                    _ => format!("{} i1 {left}, {right}", self.choices.pick(&["and", "or"])),
                }
            }
            3 => {
                let kind = self.choices.pick(&[Kind::Link, Kind::Link, Kind::Cell, Kind::Code]);
                let predicate = self.choices.pick(&["eq", "eq", "ne", "ne", "ult", "uge", "sgt"]);
                format!("icmp {predicate} ptr {}, {}", self.safe(kind), self.safe(kind))
            }
            _ => {
                let kind = self.integer_kind();
                let right =
                    if self.choices.one_in(4) { self.safe(kind) } else { self.constant(kind) };
                let flag = self.maybe(24, "samesign ");
                format!(
                    "icmp {flag}{} {kind} {}, {right}",
                    self.choices.pick(PREDICATES),
                    self.safe(kind)
                )
            }
        };
        self.define(BOOL, text)
    }

    /// The kind of some value in scope, or any.
    pub fn likely_kind(&mut self) -> Kind {
        match self.local(|it| !matches!(it.kind, Kind::Void | Kind::Owned | Kind::Block)) {
            Some(local) if !self.choices.one_in(4) => local.kind,
            _ => any_kind(self.choices),
        }
    }

    pub fn select(&mut self) {
        let kind = self.likely_kind();
        let condition = if self.choices.one_in(5) { self.any(BOOL) } else { self.condition() };
        let flags = if matches!(kind, Kind::Single | Kind::Double) {
            self.choices.pick(&["", "", "nnan ", "nsz "])
        } else {
            ""
        };
        let text = format!(
            "select {flags}i1 {condition}, {kind} {}, {kind} {}",
            self.any(kind),
            self.any(kind)
        );
        self.define(kind, text);
    }

    pub fn freeze(&mut self) {
        let kind = self
            .local(|it| it.is_risky && it.kind != Kind::Void)
            .map_or_else(|| self.integer_kind(), |it| it.kind);
        let text = format!("freeze {kind} {}", self.any(kind));
        if kind.is_pointer() || !kind.is_scalar() {
            self.define(kind, text);
        } else {
            let frozen = self.temporary(text);
            self.offer(kind, &frozen);
        }
    }

    pub fn aggregate(&mut self) {
        let fields = [Kind::Int(32), Kind::Link];
        let (pair, mut whole) = (Kind::Pair, self.any(Kind::Pair));
        for (index, field) in fields.into_iter().enumerate() {
            if self.choices.one_in(2) {
                let text =
                    format!("insertvalue {pair} {whole}, {field} {}, {index}", self.passed(field));
                whole = self.define(pair, text);
            }
        }
        let index = self.choices.below(2);
        self.define(fields[index], format!("extractvalue {pair} {whole}, {index}"));
    }
}
