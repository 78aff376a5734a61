//! Puts claims into words.

use super::Names;
use super::spelling::demangle;
use crate::ir::{
    BlockId, ClaimKind, Constant, FloatFormat, FunctionId, InstId, Literal, Location,
    MemoryEffects, Object, Reading, Relation, Symbol, TypeKind, Value,
};
use crate::lattice::Int;
use crate::{Claim, Position};

impl Names {
    /// What a claim says of a position, such as `10..=17` or `nonnull`.
    pub fn wording(&self, position: Position, claim: &Claim) -> String {
        match claim {
            Claim::Dead if matches!(position, Position::Function(..)) => "never called".into(),
            Claim::Dead => "dead code".into(),
            Claim::DeadEdge(block) => self.dead_edge(position, *block),
            Claim::UndefinedBehaviour(reason) => format!("undefined behaviour: {reason}"),
            Claim::Memory(effects) => without_targets(*effects).to_string(),
            Claim::Range(range) => range.to_string(),
            Claim::Values(values) => {
                let mut values = values.clone();
                values.sort_by_key(|value| value.signed());
                format!("one of {}", list(&values, Int::to_string))
            }
            Claim::KnownBits { zeros, ones } => format!("bits {}", bit_pattern(*zeros, *ones)),
            Claim::Congruence { modulus, remainder } => {
                format!("{} mod {}", remainder.unsigned(), modulus.unsigned())
            }
            Claim::Constant(literal) => format!("always {}", self.literal(position, *literal)),
            Claim::FoldsTo(literal) => format!("{} or undef", self.literal(position, *literal)),
            Claim::Objects(objects) => {
                format!("points to {}", list(objects, |&object| self.object(object)))
            }
            Claim::Targets(targets) => {
                format!("calls {}", list(targets, |&target| self.demangled(target).into()))
            }
            Claim::DeadStore => "what is stored is never read".into(),
            Claim::FitsOnStack(bytes) => format!("its {bytes} bytes fit on the stack"),
            Claim::Relation(relation) => {
                let text = relation.describe(|reading| self.reading(position, relation, reading));
                match position {
                    Position::Function(..) => format!("called with {text}"),
                    Position::Return(..) => text,
                    _ => format!("loop invariant {text}"),
                }
            }
            Claim::Custom { kind, text, .. } => format!("{kind}: {text}"),
            _ => Self::attribute(claim).unwrap_or_else(|| claim.kind().into()),
        }
    }

    /// The position of a value that a relation at another position speaks of.
    pub(crate) fn reading_position(at: Position, reading: Reading) -> Position {
        match (at.scope(), reading.value) {
            (Some(function), Some(value)) => value
                .as_argument()
                .map_or(Position::floating(function, value), |it| Position::argument(function, it)),
            (function, _) => function.map_or(at, Position::returned),
        }
    }

    /// Its source variable, unless another value of the relation has that too.
    fn reading(&self, at: Position, relation: &Relation, reading: Reading) -> String {
        let variable = |it| self.variable(Self::reading_position(at, it));
        let is_clear = relation
            .readings()
            .iter()
            .all(|&it| it == reading || variable(it) != variable(reading));
        match variable(reading).filter(|_| is_clear) {
            _ if reading.value.is_none() => "result".into(),
            Some(variable) => variable.into(),
            None if variable(reading).is_none() => {
                self.describe(Self::reading_position(at, reading))
            }
            None => self.member(Self::reading_position(at, reading)),
        }
    }

    /// A claim that is shown as LLVM spells it. Any other has an arm of its own in
    /// [`wording`](Self::wording), and a [`Detail`](crate::Detail).
    pub(crate) fn attribute(claim: &Claim) -> Option<String> {
        use ClaimKind::*;
        match claim.built_in_kind()? {
            NoReturn | NoUnwind | NoSync | NoFree | NoRecurse | WillReturn | MustProgress
            | Memory | Returned | Captures | Access | NonNull | Align | Dereferenceable
            | NoAlias | NoUndef | NoFloatClass => claim.attribute().map(|it| it.to_string()),
            Liveness | UndefinedBehaviour | Range | Values | KnownBits | Congruence | Constant
            | Objects | Targets | DeadStore | HeapToStack | Relation => None,
        }
    }

    /// A constant that stands at a position, which gives it its type.
    pub(crate) fn literal(&self, position: Position, literal: Literal) -> String {
        let ty = match position {
            Position::Return(function, _) => Some(self.program.function(function).result),
            _ => (position.scope().zip(position.value(self.program())))
                .map(|(function, value)| self.program.type_of(function, value)),
        };
        let ty = ty.map(|ty| self.program.ty(ty));
        let float = |bits: u64| match ty.map(|ty| &ty.kind) {
            Some(TypeKind::Float(FloatFormat::Single)) => {
                format!("{:?}", f32::from_bits(bits as u32))
            }
            Some(TypeKind::Float(FloatFormat::Double)) => format!("{:?}", f64::from_bits(bits)),
            _ => "the same number".into(),
        };
        match literal {
            Literal::Int(int) => int.to_string(),
            Literal::Float(bits) => float(bits),
            Literal::Zero if ty.is_some_and(|ty| ty.is_pointer()) => "null".into(),
            Literal::Zero => "zero".into(),
            Literal::Address(symbol, 0) => format!("&{}", self.symbol(symbol)),
            Literal::Address(symbol, offset) => format!("&{}{offset:+}", self.symbol(symbol)),
            Literal::Constant(constant) => match *self.program.constant(constant) {
                Constant::Int(int) => int.to_string(),
                Constant::Float { bits, .. } => float(bits as u64),
                Constant::Zero => self.literal(position, Literal::Zero),
                Constant::Address(to, offset) => {
                    self.literal(position, Literal::Address(to, offset))
                }
                Constant::Undef => "undef".into(),
                Constant::Poison => "poison".into(),
                _ => "the same constant".into(),
            },
            _ => "the same constant".into(),
        }
    }

    pub(crate) fn symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Function(function) => self.demangled(function).into(),
            Symbol::Global(global) => match &*self.program.global(global).name {
                [] => self.symbol_name(symbol),
                name => demangle(name),
            },
        }
    }

    /// The position name of what makes an object.
    pub(crate) fn object_name(&self, object: Object) -> String {
        match object {
            Object::Symbol(symbol) => format!("@{}", self.symbol_name(symbol)),
            Object::Stack(function, inst) | Object::Heap(function, inst) => {
                self.name(Position::floating(function, inst.into()))
            }
            _ => self.object(object),
        }
    }

    fn object(&self, object: Object) -> String {
        let made_by = |function: FunctionId, inst: InstId| {
            let name = self.describe(Position::floating(function, inst.into()));
            format!("{name} of {}", self.demangled(function))
        };
        match object {
            Object::Null => "null".into(),
            Object::Symbol(symbol) => self.describe_symbol(symbol),
            Object::Stack(function, inst) => format!("local {}", made_by(function, inst)),
            Object::Heap(function, inst) => format!("allocation {}", made_by(function, inst)),
            _ => "an object".into(),
        }
    }

    /// The first instruction of a block in the function of `position`.
    pub(crate) fn block_start(&self, position: Position, block: BlockId) -> Option<Position> {
        let function = position.scope()?;
        let first = self.program.function(function).body()?.first(block);
        Some(Position::floating(function, first.into()))
    }

    fn dead_edge(&self, position: Position, block: BlockId) -> String {
        let inst = position.anchor(self.program()).and_then(Value::as_inst);
        let body = position.scope().and_then(|it| self.program.function(it).body());
        if let Some((inst, body)) = inst.zip(body)
            && body.call(inst).is_some()
        {
            let returns = body.successors(body.inst(inst).block).first() == Some(&block);
            return format!("the call never {}", if returns { "returns" } else { "unwinds" });
        }
        match self.block(position, block) {
            Some(block) => format!("the branch to {block} is never taken"),
            None => "one branch is never taken".into(),
        }
    }

    /// A block's first source line, with the column if `position` is on that line too. Without
    /// debug information, its label.
    fn block(&self, position: Position, block: BlockId) -> Option<String> {
        let function = position.scope()?;
        let body = self.program.function(function).body()?;
        let Some(source) = self.sources.function(function) else {
            return Some(format!("block {}", block.index()));
        };
        if source.line.is_none() {
            return Some(format!("%{}", source.blocks.get(block.index())?));
        }
        let mut written = body.insts_in(block).filter_map(|it| source.instructions.get(it.index()));
        let (line, column) = written.find_map(|it| Some((it.line?, it.column)))?;
        if Some(line) != self.sources.line(position) {
            return Some(self.locate(line).to_string());
        }
        Some(format!("{}:{}", self.locate(line), column?))
    }
}

/// Leaves out that a target's special memory is spared, which few readers care about.
fn without_targets(effects: MemoryEffects) -> MemoryEffects {
    let targets = Location::NAMED.iter().filter(|(_, name)| name.starts_with("target_mem"));
    targets.fold(effects, |effects, &(target, _)| {
        effects.with(target, effects.at(target) | effects.at(Location::Other))
    })
}

fn list<T>(items: &[T], word: impl Fn(&T) -> String) -> String {
    match items {
        [item] => word(item),
        _ => format!("{{{}}}", items.iter().map(word).collect::<Vec<_>>().join(", ")),
    }
}

/// The bits from high to low, with `?` for one that is unknown and `..` for a long leading run.
fn bit_pattern(zeros: Int, ones: Int) -> String {
    let digit = |bit: u32| match (zeros.unsigned() >> bit & 1, ones.unsigned() >> bit & 1) {
        (1, _) => '0',
        (_, 1) => '1',
        _ => '?',
    };
    let all: String = (0..zeros.width()).rev().map(digit).collect();
    let high = digit(zeros.width() - 1);
    match all.trim_start_matches(high) {
        rest if all.len() - rest.len() > 4 => format!("{high}..{high}{rest}"),
        _ => all,
    }
}
