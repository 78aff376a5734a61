//! Builds the code that tests a claim.

use tarski_ir::{BlockId, Claim, FunctionId, InstId, Literal, Program, Symbol, Value};
use tarski_lattice::Int;
use tarski_lattice::relational::{Comparison, Constraint};

use crate::llvm::version::{opcode, predicate, type_kind, value_kind};
use crate::llvm::{Api, Builder, Holder, Slot, Val};
use crate::tables::Tables;

/// What must hold at some place.
pub(super) enum Test<'a> {
    Unreached,
    /// The terminator here does not go to this block.
    Avoids(BlockId),
    Value(Value, &'a Claim),
    Equal(Value, Value),
    /// With the value of each term, and whether it is signed.
    Constraint(&'a Constraint, Vec<(Value, bool)>),
}

pub(super) struct Conditions<'a> {
    pub(super) api: &'static Api,
    pub(super) builder: &'a Builder,
    pub(super) tables: &'a Tables,
    pub(super) function: FunctionId,
}

impl Conditions<'_> {
    /// Builds an `i1` that is true if the test passes, and leaves the builder after it.
    /// Where that cannot be done, nothing is built.
    pub(super) fn build(&self, before: InstId, test: &Test) -> Option<Val> {
        let api = self.api;
        let instruction = self.tables.instruction(self.function, before)?;
        let mut rest = std::iter::successors(Some(instruction), |&it| api.next_instruction(it));
        let place = rest.find(|&it| !api.is_phi_or_pad(it))?;
        if api.call_tied_to(place).is_some() {
            return None;
        }
        self.builder.before(place);
        match *test {
            Test::Unreached => Some(self.truth(false)),
            Test::Avoids(target) => self.avoids(instruction, target),
            Test::Value(value, claim) => self.satisfies(self.comparable(value)?, claim),
            Test::Constraint(constraint, ref values) => self.keeps(constraint, values),
            Test::Equal(left, right) => {
                let (left, right) = (self.comparable(left)?, self.comparable(right)?);
                (api.type_of(left) == api.type_of(right))
                    .then(|| self.compare(predicate::EQ, self.freeze(left), self.freeze(right)))
            }
        }
    }

    /// A value, if it is an integer or a pointer that any instruction may use.
    fn comparable(&self, value: Value) -> Option<Val> {
        let api = self.api;
        let raw = self.tables.value(api, Some(self.function), value)?;
        // A `swifterror` pointer, which any stack slot may be, has only certain uses.
        let is_reserved = api.opcode(raw) == opcode::ALLOCA
            || api.value_kind(raw) == value_kind::INLINE_ASM
            || api.as_function(raw).is_some() && api.name(raw).starts_with(b"llvm.")
            || value.as_argument().is_some_and(|index| {
                let (owner, kind) = (api.parameter_owner(raw), api.attribute_named("swifterror"));
                api.has_attribute(Holder::Function(owner), Slot::parameter(index), kind)
            });
        let is_scalar = matches!(api.kind_of_type(raw), type_kind::INTEGER | type_kind::POINTER);
        (is_scalar && !is_reserved).then_some(raw)
    }

    fn truth(&self, holds: bool) -> Val {
        self.builder.int(Int::new(1, holds.into()))
    }

    /// Makes all parts of a test see one choice of what an undef is.
    fn freeze(&self, value: Val) -> Val {
        self.api.build_freeze(self.builder.raw, value, c"")
    }

    fn binary(&self, code: u32, left: Val, right: Val) -> Val {
        self.api.build_binary(self.builder.raw, code, left, right, c"")
    }

    fn compare(&self, predicate: u32, left: Val, right: Val) -> Val {
        self.api.build_compare(self.builder.raw, predicate, left, right, c"")
    }

    fn is_among(&self, value: Val, members: &[Val]) -> Val {
        let value = self.freeze(value);
        let tests = members.iter().map(|&member| self.compare(predicate::EQ, value, member));
        tests.reduce(|any, test| self.binary(opcode::OR, any, test)).unwrap_or(self.truth(false))
    }

    fn satisfies(&self, value: Val, claim: &Claim) -> Option<Val> {
        let (api, ty) = (self.api, self.api.type_of(value));
        let is_pointer = api.type_kind(ty) == type_kind::POINTER;
        let literal = |literal| self.tables.literal(api, self.builder, literal, ty);
        let int = |int| literal(Literal::Int(int));
        let among = |members: &mut dyn Iterator<Item = Literal>| {
            Some(self.is_among(value, &members.map(literal).collect::<Option<Vec<_>>>()?))
        };
        // Tests `(value code operand) predicate bound`.
        let reduced = |code, operand, predicate, bound| {
            let (operand, bound) = (int(operand)?, int(bound)?);
            Some(self.compare(predicate, self.binary(code, self.freeze(value), operand), bound))
        };
        match *claim {
            Claim::Range(range) => {
                let span = range.last.unsigned().wrapping_sub(range.first.unsigned());
                reduced(
                    opcode::SUB,
                    range.first,
                    predicate::ULE,
                    Int::new(range.last.width(), span),
                )
            }
            Claim::KnownBits { zeros, ones } => {
                let known = Int::new(zeros.width(), zeros.unsigned() | ones.unsigned());
                reduced(opcode::AND, known, predicate::EQ, ones)
            }
            Claim::Congruence { modulus, remainder } if modulus.unsigned() != 0 => {
                reduced(opcode::UREM, modulus, predicate::EQ, remainder)
            }
            Claim::Values(ref values) => among(&mut values.iter().map(|&it| Literal::Int(it))),
            Claim::Targets(ref targets) => {
                among(&mut targets.iter().map(|&it| Literal::Address(Symbol::Function(it), 0)))
            }
            // Any other constant may itself be undef or poison.
            Claim::Constant(Literal::Constant(id)) if !self.tables.addresses.contains_key(&id) => {
                let constant = literal(Literal::Constant(id))?;
                (api.as_int(constant).or(api.as_symbol(constant)).is_some()
                    || api.is_null(constant))
                .then(|| self.is_among(value, &[constant]))
            }
            Claim::Constant(constant) => among(&mut [constant].into_iter()),
            Claim::NonNull if is_pointer => {
                Some(self.compare(predicate::NE, self.freeze(value), api.zero(ty)))
            }
            Claim::Align(log2 @ ..64) if is_pointer => {
                let mask = self.builder.int(Int::new(64, (1 << log2) - 1));
                let word = api.type_of(mask);
                let address = api.build_cast(
                    self.builder.raw,
                    opcode::PTR_TO_INT,
                    self.freeze(value),
                    word,
                    c"",
                );
                Some(self.compare(
                    predicate::EQ,
                    self.binary(opcode::AND, address, mask),
                    api.zero(word),
                ))
            }
            _ => None,
        }
    }

    /// Sums in 128 bits, which small multiples of up to 64 cannot leave.
    fn keeps(&self, constraint: &Constraint, values: &[(Value, bool)]) -> Option<Val> {
        let (api, expression) = (self.api, constraint.expression());
        let wide = |number: i128| {
            i32::try_from(number).ok().map(|_| self.builder.int(Int::from_signed(128, number)))
        };
        let term = |(&(value, is_signed), &(_, factor)): (&(Value, bool), &(_, i128))| {
            let value = self
                .comparable(value)
                .filter(|&it| api.scalar_width(api.type_of(it)).is_some_and(|it| it <= 64))?;
            Some((value, if is_signed { opcode::SEXT } else { opcode::ZEXT }, wide(factor)?))
        };
        let terms = values.iter().zip(expression.terms()).map(term).collect::<Option<Vec<_>>>()?;
        let total =
            terms.into_iter().fold(wide(expression.constant())?, |total, (value, cast, factor)| {
                let value = api.build_cast(
                    self.builder.raw,
                    cast,
                    self.freeze(value),
                    api.type_of(total),
                    c"",
                );
                self.binary(opcode::ADD, total, self.binary(opcode::MUL, value, factor))
            });
        let predicate = match constraint.comparison() {
            Comparison::Equal => predicate::EQ,
            Comparison::AtMost => predicate::SLE,
            Comparison::Unequal => predicate::NE,
        };
        Some(self.compare(predicate, total, wide(0)?))
    }

    fn avoids(&self, terminator: Val, target: BlockId) -> Option<Val> {
        let (api, target) = (self.api, self.tables.block(self.function, target)?);
        // The default successor, and the others by the value that leads to each.
        let (default, cases): (_, Vec<_>) = match api.opcode(terminator) {
            opcode::BR if api.successor_count(terminator) == 2 => (1, vec![(0, self.truth(true))]),
            opcode::SWITCH => {
                let cases = 1..api.successor_count(terminator);
                (0, cases.map(|index| (index, api.case_value(terminator, index))).collect())
            }
            _ => return None,
        };
        let is_taken = |index| api.successor(terminator, index) == target;
        let unlike_default = cases.iter().filter(|case| is_taken(case.0) != is_taken(default));
        let values: Vec<_> = unlike_default.map(|case| case.1).collect();
        let is_unlike = self.is_among(api.operand(terminator, 0), &values);
        Some(self.compare(predicate::EQ, is_unlike, self.truth(is_taken(default))))
    }
}

/// A claim that can be tested, in words.
pub(super) fn describe(claim: &Claim, program: &Program) -> String {
    let symbol = |symbol| {
        String::from_utf8_lossy(match symbol {
            Symbol::Function(function) => &program.function(function).name,
            Symbol::Global(global) => &program.global(global).name,
        })
    };
    match *claim {
        Claim::Dead => "never reached".to_owned(),
        Claim::DeadEdge(target) => format!("never goes to block {}", target.index()),
        Claim::Range(range) => format!("range {range}"),
        Claim::Values(ref values) => {
            format!(
                "one of {{{}}}",
                values.iter().map(Int::to_string).collect::<Vec<_>>().join(", ")
            )
        }
        Claim::KnownBits { zeros, ones } => {
            format!("bits {:#x} clear and {:#x} set", zeros.unsigned(), ones.unsigned())
        }
        Claim::Congruence { modulus, remainder } => {
            format!("{} modulo {}", remainder.unsigned(), modulus.unsigned())
        }
        Claim::Constant(Literal::Int(int)) => format!("constant {int}"),
        Claim::Constant(Literal::Zero) => "constant zero".to_owned(),
        Claim::Constant(Literal::Address(base, offset)) => {
            format!("constant {}{offset:+}", symbol(base))
        }
        Claim::Targets(ref targets) => {
            let names: Vec<_> = targets.iter().map(|&it| symbol(Symbol::Function(it))).collect();
            format!("calls one of {{{}}}", names.join(", "))
        }
        _ => claim.attribute().map_or_else(|| claim.kind().to_owned(), |it| it.to_string()),
    }
}
