//! Branches, switches and loops.

use super::body::Body;
use super::kind::{BYTE, Kind};
use super::numbers::PREDICATES;

const MAX_NESTING: usize = 3;

/// The edges into a block, each with a value for each of the block's phis.
pub struct Join {
    pub label: String,
    kinds: Vec<Kind>,
    edges: Vec<(String, Vec<String>)>,
}

impl Body<'_, '_> {
    pub fn new_join(&mut self) -> Join {
        let kinds = (0..self.choices.pick(&[1, 1, 2, 0])).map(|_| self.likely_kind()).collect();
        Join { label: self.fresh("join"), kinds, edges: Vec::new() }
    }

    /// Notes that the current block is about to go to `join`.
    pub fn add_edge(&mut self, join: &mut Join) {
        let values = join
            .kinds
            .iter()
            .map(|&kind| if kind.is_pointer() { self.passed(kind) } else { self.any(kind) })
            .collect();
        join.edges.push((self.block.clone(), values));
    }

    /// Writes a block that goes on to `join`, unless it `may_leave` the function and does.
    pub fn arm(
        &mut self,
        label: &str,
        join: &mut Join,
        may_leave: bool,
        fill: impl FnOnce(&mut Self),
    ) {
        let scope = self.locals.len();
        self.start(label);
        self.nesting += 1;
        fill(self);
        if may_leave && self.choices.one_in(4) {
            self.leave();
        } else {
            self.add_edge(join);
            self.line(format!("br label %{}", join.label));
        }
        self.nesting -= 1;
        self.locals.truncate(scope);
    }

    fn phi(join: &Join, index: usize) -> String {
        let edges: Vec<_> = join
            .edges
            .iter()
            .map(|(block, values)| format!("[ {}, %{block} ]", values[index]))
            .collect();
        format!("phi {} {}", join.kinds[index], edges.join(", "))
    }

    pub fn finish(&mut self, join: &Join) {
        self.start(&join.label);
        for (index, &kind) in join.kinds.iter().enumerate() {
            self.define(kind, Self::phi(join, index));
        }
    }

    /// Runs what `fill` writes if `condition` is as `wanted`.
    pub fn guarded(&mut self, condition: &str, wanted: bool, fill: impl FnOnce(&mut Self)) {
        let (mut join, then) = (self.new_join(), self.fresh("then"));
        let otherwise = self.choices.one_in(2).then(|| self.fresh("else"));
        let mut targets = [then.clone(), otherwise.clone().unwrap_or_else(|| join.label.clone())];
        targets.rotate_left((!wanted).into());
        if otherwise.is_none() {
            self.add_edge(&mut join);
        }
        self.line(format!("br i1 {condition}, label %{}, label %{}", targets[0], targets[1]));
        self.arm(&then, &mut join, true, fill);
        if let Some(otherwise) = otherwise {
            let may_leave = !join.edges.is_empty();
            self.arm(&otherwise, &mut join, may_leave, |body| body.statements(1));
        }
        self.finish(&join);
    }

    pub fn unless_null(&mut self, pointer: &str, fill: impl FnOnce(&mut Self)) {
        let is_unequal = self.choices.one_in(2);
        let test = self.temporary(format!(
            "icmp {} ptr {pointer}, null",
            if is_unequal { "ne" } else { "eq" }
        ));
        self.guarded(&test, is_unequal, fill);
    }

    pub fn branch(&mut self) {
        if self.nesting >= MAX_NESTING {
            return;
        }
        match self.local(|it| matches!(it.kind, Kind::Link | Kind::Owned) && !it.is_risky) {
            Some(link) if self.choices.one_in(2) => self.unless_null(&link.name, |body| {
                body.offer(Kind::Record, &link.name);
                body.statements(2);
            }),
            _ => {
                let condition = self.condition();
                self.guarded(&condition, true, |body| body.statements(2));
            }
        }
    }

    pub fn switch(&mut self) {
        let kind = self.index_kind();
        let (value, mut join) = (self.safe(kind), self.new_join());
        let labels: Vec<_> = (0..2 + self.choices.below(2)).map(|_| self.fresh("case")).collect();
        let first = self.choices.below(3);
        let cases: Vec<_> = (first..first + 1 + self.choices.below(4))
            .map(|case| format!("{kind} {case}, label %{}", self.choices.pick(&labels)))
            .collect();
        self.line(format!("switch {kind} {value}, label %{} [ {} ]", labels[0], cases.join(" ")));
        for (index, label) in labels.iter().enumerate() {
            self.arm(label, &mut join, index > 0, |body| body.statements(1));
        }
        self.finish(&join);
    }

    /// A loop that mostly counts to a near bound, and otherwise may take long or never end.
    pub fn repeat(&mut self) {
        if self.nesting >= MAX_NESTING - 1 {
            return;
        }
        let is_wild = self.choices.one_in(4);
        let kind =
            self.choices.pick(&[BYTE, Kind::Int(3), Kind::Int(32)][..if is_wild { 2 } else { 3 }]);
        let (start, step, predicate, bound) = if is_wild {
            let step = if self.choices.one_in(4) {
                self.safe(kind)
            } else {
                self.choices.pick(&["1", "-1", "2", "3"]).to_owned()
            };
            (self.safe(kind), step, self.choices.pick(PREDICATES), self.safe(kind))
        } else {
            let text = format!("and {kind} {}, 3", self.safe(kind));
            let limit = if self.choices.one_in(2) {
                self.temporary(text)
            } else {
                self.choices.pick(&["2", "3"]).to_owned()
            };
            match self.choices.pick(&["ult", "slt", "ule", "sgt"]) {
                "sgt" => (limit, "-1".to_owned(), "sgt", "0".to_owned()),
                rising => {
                    ("0".to_owned(), self.choices.pick(&["1", "1", "2"]).to_owned(), rising, limit)
                }
            }
        };
        let (mut head, exit, latch) = (self.new_join(), self.fresh("exit"), self.fresh("latch"));
        let (counter, next) = (self.fresh("%i"), self.fresh("%i"));
        head.kinds.push(kind);
        self.add_edge(&mut head);
        // A second way in makes the loop irreducible. It has no phis, so it needs a plain loop.
        let is_irreducible = head.kinds.len() == 1 && self.choices.one_in(3);
        let entry = if is_irreducible {
            format!("i1 {}, label %{latch}, ", self.condition())
        } else {
            String::new()
        };
        self.line(format!("br {entry}label %{}", head.label));
        let (before, scope) = (self.block.clone(), self.locals.len());

        self.start(&head.label);
        let phis = self.lines.len() - 1;
        let mut names: Vec<_> = head.kinds[1..].iter().map(|_| self.fresh("%c")).collect();
        names.push(counter.clone());
        head.kinds.iter().zip(&names).for_each(|(&kind, name)| self.offer(kind, name));
        let tests_first = !is_irreducible && self.choices.one_in(2);
        let mut exit_scope = self.locals.len();
        if tests_first {
            let (test, inside) = (
                self.temporary(format!("icmp {predicate} {kind} {counter}, {bound}")),
                self.fresh("loop"),
            );
            self.line(format!("br i1 {test}, label %{inside}, label %{exit}"));
            self.start(&inside);
        }
        self.nesting += 1;
        self.statements(3);
        let mut current = counter;
        if is_irreducible {
            self.line(format!("br label %{latch}"));
            let other = self.constant(kind);
            let phi = format!("phi {kind} [ {current}, %{} ], [ {other}, %{before} ]", self.block);
            self.start(&latch);
            self.locals.truncate(scope);
            current = self.temporary(phi);
        }
        let flags = self.choices.pick(&[
            "",
            "",
            if step == "-1" { "" } else { "nuw " },
            if kind.width() > 3 { "nsw " } else { "" },
        ]);
        let op = if is_wild && self.choices.one_in(3) { "sub" } else { "add" };
        self.line(format!("{next} = {op} {flags}{kind} {current}, {step}"));
        self.offer(kind, &next);
        let test = match self.choices.one_in(8) {
            _ if tests_first => "true".to_owned(),
            true => self.condition(),
            false => self.temporary(format!("icmp {predicate} {kind} {next}, {bound}")),
        };
        self.add_edge(&mut head);
        if tests_first {
            self.line(format!("br label %{}", head.label));
        } else {
            self.line(format!("br i1 {test}, label %{}, label %{exit}", head.label));
            exit_scope = self.locals.len();
        }
        self.nesting -= 1;
        for (edge, value) in head.edges.iter_mut().zip([start, next]) {
            edge.1[names.len() - 1] = value;
        }
        for (index, name) in names.iter().enumerate() {
            self.lines[phis] = self.lines[phis].replacen(
                ':',
                &format!(":\n  {name} = {}", Self::phi(&head, index)),
                1,
            );
        }
        self.locals.truncate(exit_scope);
        self.start(&exit);
    }

    pub fn assume(&mut self) {
        self.need("declare void @llvm.assume(i1)");
        let kind = Some(self.integer_kind()).filter(|kind| kind.width() >= 8).unwrap_or(BYTE);
        let (condition, bundle) = match self.choices.below(12) {
            0 => ("true".to_owned(), format!(r#" [ "nonnull"(ptr {}) ]"#, self.safe(Kind::Cell))),
            1 => (
                "true".to_owned(),
                format!(r#" [ "align"(ptr {}, i64 8) ]"#, self.safe(Kind::Record)),
            ),
            2 if self.nesting > 0 => (self.condition(), String::new()),
            3..=5 => return self.lay_trap(),
            _ => {
                let (predicate, bound) =
                    self.choices.pick(&[("ult", 0x7F), ("ne", 6), ("sge", 0), ("ule", 0x37)]);
                let text = format!("icmp {predicate} {kind} {}, {bound}", self.safe(kind));
                (self.temporary(text), String::new())
            }
        };
        self.line(format!("call void @llvm.assume(i1 {condition}){bundle}"));
    }

    /// Writes certain undefined behaviour on a path that is seldom taken.
    fn lay_trap(&mut self) {
        let kind = self.index_kind();
        let text = format!("icmp eq {kind} {}, -3", self.safe(kind));
        let is_taken = self.temporary(text);
        self.guarded(&is_taken, true, |body| {
            body.statements(1);
            let trap = body.choices.pick(&[
                "store i8 0, ptr null",
                "store i8 0, ptr undef",
                "call void null()",
                "call void @llvm.assume(i1 false)",
            ]);
            body.line(trap);
        });
    }

    /// Ends the current block, and with it the function.
    pub fn leave(&mut self) {
        let result = self.symbols.defined[self.index].result;
        match self.choices.below(if self.nesting > 0 { 12 } else { 80 }) {
            11 if self.nesting > 0 => self.line("unreachable"),
            9 | 10 => {
                let (name, attributes) =
                    self.choices.pick(&[("throw", ""), ("throw", ""), ("abort", " nounwind")]);
                self.need(format!("declare void @{name}() noreturn{attributes}"));
                self.line(format!("call void @{name}()"));
                self.line("unreachable");
            }
            _ if result == Kind::Void => self.line("ret void"),
            _ => {
                let mut value = self.passed(result);
                if value.starts_with("%s") && !self.choices.one_in(8) {
                    value = self.constant(result);
                }
                self.line(format!("ret {result} {value}"));
            }
        }
    }
}
