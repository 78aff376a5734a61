//! Spells a temporary as the expression that computes it, from the names in debug information.
//!
//! The expression is made from the IR, so it says what the source means rather than how it is
//! written there: macros are expanded, and inner conversions are left out.

use super::Names;
use crate::ir::declared::{Holding, TypeIndex, Variable};
use crate::ir::{
    Body, Constant, FloatOp, FunctionId, InstId, IrName, Op, Symbol, Value, ValueKind,
};
use crate::lattice::{BinaryOp, CastOp, Predicate};

/// How many operations deep an expression may be.
const DEEPEST: u32 = 6;
/// A longer expression would be harder to read than a line and column.
const LONGEST: usize = 48;

/// How tightly an expression holds together, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Binding {
    /// C and Rust order these differently, so they always get brackets.
    Loose,
    Sum,
    Product,
    Prefix,
    Atom,
}

pub(super) struct Term {
    pub text: String,
    pub binding: Binding,
    pub ty: Option<TypeIndex>,
}

impl Term {
    pub fn new(text: impl Into<String>, binding: Binding) -> Self {
        Self { text: text.into(), binding, ty: None }
    }

    /// Its text, in brackets unless it holds together at least as tightly as `needed`.
    pub fn within(&self, needed: Binding) -> String {
        if self.binding >= needed { self.text.clone() } else { format!("({})", self.text) }
    }
}

/// Spells the values of one function.
#[derive(Clone, Copy)]
pub(super) struct Speller<'a> {
    pub names: &'a Names,
    pub function: FunctionId,
    pub is_rust: bool,
    depth: u32,
}

impl<'a> Speller<'a> {
    pub fn new(names: &'a Names, function: FunctionId) -> Self {
        let line = names.sources.function(function).and_then(|source| source.line);
        let is_rust = line.is_some_and(|line| names.sources.file(line).name.ends_with(".rs"));
        Self { names, function, is_rust, depth: 0 }
    }

    pub fn spell(self, value: Value) -> Option<String> {
        Some(self.term(value)?.text).filter(|text| text.chars().count() <= LONGEST)
    }

    pub fn body(self) -> Option<&'a Body> {
        self.names.program.function(self.function).body()
    }

    pub fn variable(self, value: Value) -> Option<&'a Variable> {
        self.names.sources.value(self.function, value)?.declared.as_deref()
    }

    /// Whether a value of the function's own is named only in code that it was passed to and that
    /// was inlined, where a reader of the function would not look for the name.
    pub fn is_named_by_callee(self, value: Value) -> bool {
        self.names.sources.value(self.function, value).is_some_and(|source| {
            source.inlined_at.is_none() && source.declared.as_ref().is_some_and(|it| it.is_inlined)
        })
    }

    /// An operand of what is being spelled.
    pub fn operand(self, value: Value) -> Option<Term> {
        let inner = Self { depth: self.depth + 1, ..self };
        (self.depth < DEEPEST).then(|| inner.term(value))?
    }

    fn term(self, value: Value) -> Option<Term> {
        let unnamed = value.as_inst().filter(|_| self.is_named_by_callee(value));
        if let Some(term) = unnamed.and_then(|inst| self.computed(inst)) {
            return Some(term);
        }
        if let Some(variable) = self.variable(value) {
            let whole = Term { ty: variable.ty, ..Term::new(&*variable.name, Binding::Atom) };
            return match variable.holding {
                Holding::Whole => Some(whole),
                Holding::Part(offset) => self.part(whole, offset, self.size(value)?),
                Holding::Address => self.address(value),
            };
        }
        match value.kind() {
            ValueKind::Inst(inst) => self.computed(inst),
            ValueKind::Const(_) => self.constant(value),
            // Line tables name no variables, but rustc gives parameters their names in the IR.
            ValueKind::Argument(_) => match &self.names.sources.value(self.function, value)?.name {
                Some(IrName::Named(name)) if !name.starts_with('_') && &**name != "agg.result" => {
                    Some(Term::new(&**name, Binding::Atom))
                }
                _ => None,
            },
        }
    }

    fn constant(self, value: Value) -> Option<Term> {
        let names = self.names;
        let text = match *names.program.constant(value.as_const()?) {
            Constant::Address(Symbol::Function(function), 0) => names.short_name(function).into(),
            Constant::Address(Symbol::Global(global), _) => match names.string_literal(global) {
                Some(string) => string,
                None => return self.address(value),
            },
            Constant::Int(_) | Constant::Float { .. } | Constant::Zero => names.literal(
                crate::Position::floating(self.function, value),
                crate::ir::Literal::Constant(value.as_const()?),
            ),
            _ => return None,
        };
        Some(Term::new(text, Binding::Atom))
    }

    fn computed(self, inst: InstId) -> Option<Term> {
        let body = self.body()?;
        let operands = body.operands(inst);
        match body.inst(inst).op {
            Op::Binary(op, _) | Op::WithOverflow(op, _) => self.arithmetic(op, operands),
            Op::Compare(predicate, _) => {
                let (sign, is_unsigned) = comparison(predicate);
                self.infix(operands, sign, Binding::Loose, is_unsigned)
            }
            Op::Float(op, _) => self.float(op, operands),
            Op::Cast(op, _) if self.depth == 0 => self.conversion(op, inst),
            Op::PtrToInt | Op::PtrToAddr if self.depth == 0 => self.conversion(CastOp::ZExt, inst),
            Op::Cast(..) | Op::PtrToInt | Op::PtrToAddr | Op::Freeze => self.operand(operands[0]),
            Op::Load(..) => self.contents(operands[0], self.size(inst.into())?),
            Op::Gep(_) => self.address(inst.into()),
            Op::Call(_) | Op::Invoke(_) => self.call(inst),
            Op::ExtractValue(index) => self.field(operands[0], index),
            Op::Select(_) => {
                let part = |index: usize| Some(self.operand(operands[index])?.within(Binding::Sum));
                let (test, yes, no) = (self.operand(operands[0])?.text, part(1)?, part(2)?);
                let text = match self.is_rust {
                    true => format!("if {test} {{ {yes} }} else {{ {no} }}"),
                    false => format!("{test} ? {yes} : {no}"),
                };
                Some(Term::new(text, Binding::Loose))
            }
            _ => None,
        }
    }

    fn arithmetic(self, op: BinaryOp, operands: &[Value]) -> Option<Term> {
        use BinaryOp::*;
        let [left, right] = [0, 1].map(|side| self.names.program.as_int(operands[side]));
        let (sign, binding) = match (op, right) {
            (Xor, Some(int)) if int.width() == 1 => return self.prefix("!", operands[0]),
            (Add, Some(int)) if int.signed() < 0 => {
                let left = self.operand(operands[0])?.within(Binding::Sum);
                let text = format!("{left} - {}", int.signed().unsigned_abs());
                return Some(Term::new(text, Binding::Sum));
            }
            (Sub, _) if left.is_some_and(|int| int.unsigned() == 0) => {
                return self.prefix("-", operands[1]);
            }
            (Add, _) => ("+", Binding::Sum),
            (Sub, _) => ("-", Binding::Sum),
            (Mul, _) => ("*", Binding::Product),
            (UDiv | SDiv, _) => ("/", Binding::Product),
            (URem | SRem, _) => ("%", Binding::Product),
            (Shl, _) => ("<<", Binding::Loose),
            (LShr | AShr, _) => (">>", Binding::Loose),
            (And, _) => ("&", Binding::Loose),
            (Or, _) => ("|", Binding::Loose),
            (Xor, _) => ("^", Binding::Loose),
            _ => return None,
        };
        self.infix(operands, sign, binding, matches!(op, UDiv | URem))
    }

    fn float(self, op: FloatOp, operands: &[Value]) -> Option<Term> {
        let (sign, binding) = match op {
            FloatOp::Add => ("+", Binding::Sum),
            FloatOp::Sub => ("-", Binding::Sum),
            FloatOp::Mul => ("*", Binding::Product),
            FloatOp::Div => ("/", Binding::Product),
            FloatOp::Neg => return self.prefix("-", operands[0]),
            FloatOp::Compare(1) => ("==", Binding::Loose),
            FloatOp::Compare(2) => (">", Binding::Loose),
            FloatOp::Compare(3) => (">=", Binding::Loose),
            FloatOp::Compare(4) => ("<", Binding::Loose),
            FloatOp::Compare(5) => ("<=", Binding::Loose),
            FloatOp::Compare(14) => ("!=", Binding::Loose),
            _ => return None,
        };
        self.infix(operands, sign, binding, false)
    }

    fn prefix(self, sign: &str, operand: Value) -> Option<Term> {
        let operand = self.operand(operand)?.within(Binding::Prefix);
        Some(Term::new(format!("{sign}{operand}"), Binding::Prefix))
    }

    fn infix(
        self,
        pair: &[Value],
        sign: &str,
        binding: Binding,
        is_unsigned: bool,
    ) -> Option<Term> {
        let side = |value, needed| match self.names.program.as_int(value) {
            Some(int) if is_unsigned => Some(int.unsigned().to_string()),
            _ => Some(self.operand(value)?.within(needed)),
        };
        let (left, right) = match binding {
            Binding::Loose => (Binding::Sum, Binding::Sum),
            Binding::Sum => (Binding::Sum, Binding::Product),
            _ => (Binding::Product, Binding::Prefix),
        };
        Some(Term::new(
            format!("{} {sign} {}", side(pair[0], left)?, side(pair[1], right)?),
            binding,
        ))
    }

    /// Without its conversion, a value would be said to be computed from itself.
    fn conversion(self, op: CastOp, inst: InstId) -> Option<Term> {
        let (body, program) = (self.body()?, &self.names.program);
        let operand = self.operand(body.operands(inst)[0])?.within(Binding::Prefix);
        let width = program.ty(body.inst(inst).ty).int_width()?;
        let text = match (self.is_rust, op == CastOp::SExt, width) {
            (true, _, 1) => format!("{operand} as bool"),
            (true, true, _) => format!("{operand} as i{width}"),
            (true, false, _) => format!("{operand} as u{width}"),
            (false, _, 1) => format!("(bool){operand}"),
            (false, true, _) => format!("(int{width}_t){operand}"),
            (false, false, _) => format!("(uint{width}_t){operand}"),
        };
        Some(Term::new(text, Binding::Loose))
    }

    fn field(self, aggregate: Value, index: u32) -> Option<Term> {
        let whole = self.operand(aggregate)?;
        let is_checked = matches!(self.body()?.inst(aggregate.as_inst()?).op, Op::WithOverflow(..));
        Some(match (is_checked, index) {
            (true, 0) => whole,
            (true, _) => Term::new(format!("overflows({})", whole.text), Binding::Atom),
            _ => Term::new(format!("{}.{index}", whole.within(Binding::Atom)), Binding::Atom),
        })
    }

    /// Only in C are a call's operands its arguments, with no `this` and none split in two.
    fn call(self, inst: InstId) -> Option<Term> {
        let (body, program) = (self.body()?, &self.names.program);
        let (callee, operands) = (*body.operands(inst).last()?, body.arguments(inst));
        let name = self.operand(callee)?.within(Binding::Atom);
        let direct = program.as_function(callee).map(|it| &*program.function(it).name);
        let is_c = !self.is_rust && direct.is_none_or(|symbol| symbol == name.as_bytes());
        let spelled = operands.iter().map(|&it| Some(self.operand(it)?.text));
        let arguments = (is_c || operands.is_empty())
            .then(|| Some(spelled.collect::<Option<Vec<_>>>()?.join(", ")))
            .flatten()
            .filter(|text| name.len() + text.len() <= LONGEST * 2 / 3);
        Some(Term::new(format!("{name}({})", arguments.as_deref().unwrap_or("…")), Binding::Atom))
    }

    pub fn size(self, value: Value) -> Option<u64> {
        let program = &self.names.program;
        program.ty(program.type_of(self.function, value)).size
    }
}

/// The sign of a comparison, and whether it reads its operands as unsigned.
fn comparison(predicate: Predicate) -> (&'static str, bool) {
    use Predicate::*;
    let sign = match predicate {
        Eq => "==",
        Ne => "!=",
        Ult | Slt => "<",
        Ule | Sle => "<=",
        Ugt | Sgt => ">",
        Uge | Sge => ">=",
    };
    (sign, matches!(predicate, Ult | Ule | Ugt | Uge))
}
