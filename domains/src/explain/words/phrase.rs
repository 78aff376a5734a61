//! Sentences with holes for names, which only a frontend can spell in the user's terms.

use std::borrow::Cow;

use tarski_ir::{
    Constant, FloatFormat, FunctionId, Literal, Object, Position, Symbol, TypeKind, Value,
};
use tarski_solver::Calls;

use crate::Env;
use crate::values::{Abs, ValueSet};

/// Something that a [`Phrase`] mentions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// A function or global.
    Symbol(Symbol),
    /// A parameter of a function, or the result of one of its instructions.
    Value(FunctionId, Value),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(Cow<'static, str>),
    Name(Name),
}

/// Words and names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(Vec<Part>);

/// Joins texts, functions, symbols and phrases.
macro_rules! phrase {
    ($($part:expr),* $(,)?) => { $crate::explain::words::Phrase::default()$(.and($part))* };
}
pub(in crate::explain) use phrase;

impl Phrase {
    /// The phrase as text, with each name as `spell` gives it.
    pub fn render(&self, mut spell: impl FnMut(Name) -> String) -> String {
        let parts = self.0.iter().map(|part| match part {
            Part::Text(text) => Cow::Borrowed(&**text),
            Part::Name(name) => Cow::Owned(spell(*name)),
        });
        parts.collect()
    }

    pub(in crate::explain) fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.append(&mut more.into().0);
        self
    }

    /// Such as "a, b or c".
    pub(in crate::explain) fn either(items: impl Iterator<Item = Self>) -> Self {
        Self::list(items.collect(), " or ")
    }

    pub(in crate::explain) fn list(items: Vec<Self>, last_word: &'static str) -> Self {
        let last = items.len().saturating_sub(1);
        items.into_iter().enumerate().fold(Self::default(), |all, (index, item)| match index {
            0 => item,
            _ => phrase![all, if index == last { last_word } else { ", " }, item],
        })
    }
}

impl From<&'static str> for Phrase {
    fn from(text: &'static str) -> Self {
        Self(vec![Part::Text(text.into())])
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text.into())])
    }
}

impl From<Symbol> for Phrase {
    fn from(symbol: Symbol) -> Self {
        Self(vec![Part::Name(Name::Symbol(symbol))])
    }
}

impl From<FunctionId> for Phrase {
    fn from(function: FunctionId) -> Self {
        Symbol::Function(function).into()
    }
}

/// What a sentence calls a position.
pub(in crate::explain) fn subject(env: &Env, at: Position) -> Phrase {
    let program = env.program();
    match (at, at.value(program)) {
        (Position::Function(function, _), _) => function.into(),
        (Position::Return(function, _), _) => phrase!["the result of ", function],
        (Position::CallSite(site), _) => match program.callee(site) {
            Some(callee) => phrase!["the call to ", callee],
            None => "the call".into(),
        },
        (_, Some(value)) => match (value.as_const(), at.scope()) {
            (Some(constant), _) => match program.constant(constant) {
                Constant::Undef => "undef".into(),
                Constant::Poison => "poison".into(),
                &Constant::Float { bits, .. } => {
                    match program.ty(program.constant_type(constant)).kind {
                        TypeKind::Float(FloatFormat::Single) => {
                            format!("{:?}", f32::from_bits(bits as u32)).into()
                        }
                        TypeKind::Float(FloatFormat::Double) => {
                            format!("{:?}", f64::from_bits(bits as u64)).into()
                        }
                        _ => "a constant".into(),
                    }
                }
                _ => shown(&Abs::of_constant(program, constant)),
            },
            (_, Some(function)) if !program.ty(program.type_of(function, value)).is_void() => {
                Phrase(vec![Part::Name(Name::Value(function, value))])
            }
            _ => "the instruction".into(),
        },
        (_, None) => "the operand".into(),
    }
}

pub(in crate::explain) fn object(object: Object) -> Phrase {
    let name = |function, inst: tarski_ir::InstId| {
        Phrase(vec![Part::Name(Name::Value(function, inst.into()))])
    };
    match object {
        Object::Symbol(symbol @ Symbol::Global(_)) => phrase!["the global ", symbol],
        Object::Symbol(symbol) => symbol.into(),
        Object::Stack(function, inst) => phrase!["the local ", name(function, inst)],
        Object::Heap(function, inst) => phrase!["the block ", name(function, inst)],
        _ => "null".into(),
    }
}

/// What is known of a value, apart from its marks. It reads well after "is".
pub(in crate::explain) fn shown(value: &Abs) -> Phrase {
    match (value.literal(), value.set.as_pointer().targets()) {
        (Some(Literal::Address(symbol, 0)), _) => phrase!["the address of ", symbol],
        (Some(Literal::Float(_)), _) => "a constant".into(),
        (Some(Literal::Zero), _) => "null".into(),
        (_, Some(targets)) => {
            let objects = Phrase::either(targets.iter().map(|target| object(target.object)));
            let separator = if value.components.is_empty() { "" } else { ", " };
            phrase!["based on ", objects, separator, value.components.to_string()]
        }
        _ if matches!(value.set, ValueSet::Nothing) && !value.marks.is_empty() => {
            "undef or poison".into()
        }
        _ => value.clone().without_marks().to_string().into(),
    }
}
