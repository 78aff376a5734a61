//! Functions whose few numbers are computed from one another, and compared in checks that only a relation
//! can decide. They loop, call one another, recurse, and keep numbers in memory.

use super::body::Body;
use super::kind::Kind;
use crate::choices::Choices;

const PREDICATES: &[&str] = &["ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge", "eq", "ne"];

/// One such function while it is written. It takes two numbers and a cell, and returns a number.
struct Related<'a, 'b> {
    choices: &'a mut Choices<'b>,
    kind: Kind,
    /// Whether its comparisons and flags are mostly signed.
    is_signed: bool,
    name: String,
    callee: Option<String>,
    lines: Vec<String>,
    numbers: Vec<String>,
    block: String,
    names: usize,
    has_loop: bool,
}

impl Body<'_, '_> {
    pub fn call_related(&mut self) {
        let kind = self.choices.pick(&[Kind::Int(8), Kind::Int(8), Kind::Int(32)]);
        let (is_signed, mut callee) = (self.choices.one_in(2), None);
        for _ in 0..1 + self.choices.below(2) {
            let name = self.fresh(&format!("@related{}.", self.index));
            let numbers = vec!["%a".to_owned(), "%b".to_owned()];
            let (lines, block) = (Vec::new(), "entry".to_owned());
            let choices = &mut *self.choices;
            let related = Related {
                choices,
                kind,
                is_signed,
                name: name.clone(),
                callee,
                lines,
                numbers,
                block,
                names: 0,
                has_loop: false,
            };
            let text = related.write();
            self.need(text);
            callee = Some(name);
        }
        for intrinsic in ["umin", "smax", "usub.sat"] {
            self.need(format!("declare {kind} @llvm.{intrinsic}.{kind}({kind}, {kind})"));
        }
        for checked in ["sadd", "uadd", "usub"] {
            self.need(format!(
                "declare {{ {kind}, i1 }} @llvm.{checked}.with.overflow.{kind}({kind}, {kind})"
            ));
        }
        self.need("declare void @abort() noreturn nounwind");
        self.need(format!("@count.{kind} = internal global {kind} 0"));
        let (a, b, cell) = (self.safe(kind), self.safe(kind), self.safe(Kind::Cell));
        let callee = callee.expect("one was written");
        self.define(kind, format!("call {kind} {callee}({kind} {a}, {kind} {b}, ptr {cell})"));
    }
}

impl Related<'_, '_> {
    fn write(mut self) -> String {
        let (kind, marker) = (self.kind, self.choices.pick(&["noundef", "noundef", ""]));
        self.statements(6);
        let result = self.number();
        let (name, lines) = (self.name, self.lines.join("\n"));
        format!(
            "define internal {kind} {name}({kind} {marker} %a, {kind} {marker} %b, ptr %cell) {{\nentry:\n{lines}\n  ret {kind} {result}\n}}"
        )
    }

    fn fresh(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn temporary(&mut self, text: String) -> String {
        let name = self.fresh("%r");
        self.lines.push(format!("  {name} = {text}"));
        name
    }

    fn define(&mut self, text: String) -> String {
        let name = self.temporary(text);
        self.numbers.push(name.clone());
        name
    }

    fn start(&mut self, block: String) {
        self.lines.push(format!("{block}:"));
        self.block = block;
    }

    fn number(&mut self) -> String {
        let recent = if self.choices.one_in(2) { 0 } else { self.numbers.len() - 2 };
        self.choices.pick(&self.numbers[recent..])
    }

    fn operand(&mut self) -> String {
        match self.choices.below(24) {
            0 => "undef".to_owned(),
            1..=8 => self.choices.pick(&["0", "1", "1", "2", "3", "-1", "-4", "100"]).to_owned(),
            _ => self.number(),
        }
    }

    fn flags(&mut self) -> &'static str {
        let own = if self.is_signed { "nsw" } else { "nuw" };
        self.choices.pick(&["", "", own, own, "nuw nsw"])
    }

    fn condition(&mut self) -> String {
        let own = &PREDICATES[4 * usize::from(self.is_signed)..][..4];
        let predicates = if self.choices.one_in(3) { PREDICATES } else { own };
        let (predicate, left) = (self.choices.pick(predicates), self.number());
        let right = if self.choices.one_in(4) {
            self.choices.pick(&["0", "5"]).to_owned()
        } else {
            self.number()
        };
        self.temporary(format!("icmp {predicate} {} {left}, {right}", self.kind))
    }

    /// Goes on only where a condition is as `wanted`.
    fn require(&mut self, condition: &str, wanted: bool) {
        let kind = self.kind;
        let mut labels = [self.fresh("on"), self.fresh("off")];
        let [on, off] = labels.clone();
        labels.rotate_left((!wanted).into());
        self.lines.push(format!("  br i1 {condition}, label %{}, label %{}", labels[0], labels[1]));
        let leave = if self.choices.one_in(2) {
            "call void @abort()\n  unreachable".to_owned()
        } else {
            format!("ret {kind} {}", self.operand())
        };
        self.lines.push(format!("{off}:\n  {leave}"));
        self.start(on);
    }

    fn statements(&mut self, most: usize) {
        (0..1 + self.choices.below(most)).for_each(|_| self.statement());
    }

    fn statement(&mut self) {
        let (kind, left, right) = (self.kind, self.number(), self.operand());
        let place =
            if self.choices.one_in(2) { "%cell".to_owned() } else { format!("@count.{kind}") };
        match self.choices.below(20) {
            0..=2 => {
                let (op, flags) = (self.choices.pick(&["add", "add", "sub"]), self.flags());
                self.define(format!("{op} {flags} {kind} {left}, {right}"));
            }
            3 => {
                let (op, by) = (
                    self.choices.pick(&["lshr", "ashr", "udiv", "sdiv", "srem", "shl nuw", "mul"]),
                    1 + self.choices.below(3),
                );
                self.define(format!("{op} {kind} {left}, {by}"));
            }
            4 => match self.choices.pick(&["umin", "smax", "usub.sat", "and", "xor"]) {
                op @ ("and" | "xor") => drop(self.define(format!("{op} {kind} {left}, {right}"))),
                op => drop(self.define(format!(
                    "call {kind} @llvm.{op}.{kind}({kind} {left}, {kind} {right})"
                ))),
            },
            5 => {
                let condition = self.condition();
                let text = match self.choices.one_in(3) {
                    true => format!("zext i1 {condition} to {kind}"),
                    false => format!("select i1 {condition}, {kind} {left}, {kind} {right}"),
                };
                self.define(text);
            }
            6 => self.checked_sum(&left, &right),
            7 | 8 => self.lines.push(format!("  store {kind} {left}, ptr {place}")),
            9 | 10 => drop(self.define(format!("load {kind}, ptr {place}"))),
            11 | 12 if let Some(callee) = self.callee.clone() => {
                let other = self.number();
                self.define(format!(
                    "call {kind} {callee}({kind} {left}, {kind} {other}, ptr {place})"
                ));
            }
            11 if !self.has_loop => self.recurse(&place),
            13 | 14 if !self.has_loop => self.count(),
            15 => self.either(),
            _ => {
                let (condition, wanted) = (self.condition(), self.choices.one_in(2));
                self.require(&condition, wanted);
            }
        }
    }

    fn checked_sum(&mut self, left: &str, right: &str) {
        let kind = self.kind;
        let (sum, wraps) = match self.choices.pick(&["sadd", "uadd", "usub", ""]) {
            "" => {
                let sum = self.temporary(format!("add {kind} {left}, {right}"));
                (sum.clone(), self.temporary(format!("icmp ult {kind} {sum}, {left}")))
            }
            op => {
                let pair = self.temporary(format!("call {{ {kind}, i1 }} @llvm.{op}.with.overflow.{kind}({kind} {left}, {kind} {right})"));
                [0, 1]
                    .map(|field| {
                        self.temporary(format!("extractvalue {{ {kind}, i1 }} {pair}, {field}"))
                    })
                    .into()
            }
        };
        if self.choices.one_in(4) {
            self.numbers.push(sum.clone());
        }
        self.require(&wraps, false);
        self.numbers.push(sum);
    }

    fn recurse(&mut self, place: &str) {
        let (kind, flags) = (self.kind, self.flags());
        self.has_loop = true;
        let low = self.temporary(format!("add {kind} %a, -1"));
        let is_short = self.temporary(format!("icmp ult {kind} {low}, 5"));
        self.require(&is_short, true);
        let other = self.number();
        let result = self.define(format!(
            "call {kind} {}({kind} {low}, {kind} {other}, ptr {place})",
            self.name
        ));
        self.define(format!("add {flags} {kind} {result}, 1"));
    }

    /// A branch or switch whose sides meet again.
    fn either(&mut self) {
        let (kind, scope, from, kept) =
            (self.kind, self.numbers.len(), self.block.clone(), self.operand());
        let [side, join] = ["side", "join"].map(|it| self.fresh(it));
        let line = match self.choices.one_in(4) {
            true => format!(
                "  switch {kind} {}, label %{join} [ {kind} 1, label %{side} {kind} 3, label %{side} ]",
                self.number()
            ),
            false => format!("  br i1 {}, label %{side}, label %{join}", self.condition()),
        };
        self.lines.push(line);
        self.start(side);
        self.statements(2);
        let phi =
            format!("phi {kind} [ {kept}, %{from} ], [ {}, %{} ]", self.operand(), self.block);
        self.lines.push(format!("  br label %{join}"));
        self.numbers.truncate(scope);
        self.start(join);
        self.define(phi);
    }

    /// A loop with a counter that runs to a variable bound, and a second number beside it.
    fn count(&mut self) {
        let (kind, from, bound) = (self.kind, self.block.clone(), self.number());
        self.has_loop = true;
        let bound = self.define(format!("and {kind} {bound}, 7"));
        let [head, turn, exit, latch] = ["head", "turn", "exit", "latch"].map(|it| self.fresh(it));
        let [next, other_next] = ["%next", "%next"].map(|it| self.fresh(it));
        let (rises, other_start) = (!self.choices.one_in(3), self.operand());
        let (start, end) = if rises { ("0", &*bound) } else { (&*bound, "0") };
        self.lines.push(format!("  br label %{head}"));
        self.start(head.clone());
        let counter = self.define(format!("phi {kind} [ {start}, %{from} ], [ {next}, %{latch} ]"));
        let other = self
            .define(format!("phi {kind} [ {other_start}, %{from} ], [ {other_next}, %{latch} ]"));
        let predicate =
            self.choices.pick(if rises { &["ne", "ult", "slt"] } else { &["ne", "ugt", "sgt"] });
        let goes_on = self.temporary(format!("icmp {predicate} {kind} {counter}, {end}"));
        self.lines.push(format!("  br i1 {goes_on}, label %{turn}, label %{exit}"));
        let scope = self.numbers.len();
        self.start(turn);
        self.statements(3);
        let (step, flags, other_flags) = (self.operand(), self.flags(), self.flags());
        let op = if rises { "add" } else { "sub" };
        self.lines.push(format!(
            "  br label %{latch}\n{latch}:\n  {next} = {op} {flags} {kind} {counter}, 1"
        ));
        self.lines.push(format!(
            "  {other_next} = add {other_flags} {kind} {other}, {step}\n  br label %{head}"
        ));
        self.numbers.truncate(scope);
        self.start(exit);
    }
}
