//! The abstract value: a value set, three marks, and what users' domains know of it.

pub mod attributes;
mod classes;
mod components;
pub mod float;
pub mod integer;
mod pointer;
mod set;
mod value;

use std::fmt;
use std::sync::Arc;

use tarski_ir::{Literal, Object};
use tarski_lattice::{Bounded, Int, IntDomain, Integers, Lattice, Meet, Narrow, Widen};

pub(super) use classes::Float;
use components::Rise;
pub(super) use components::{Components, Element};
pub use pointer::{Pointer, Target};
pub use value::Marks;
pub(crate) use value::{Abs, ValueSet};

impl Abs {
    pub const BOTTOM: Self = Self::plain(ValueSet::Nothing, Marks::empty());
    pub const TOP: Self = Self::plain(ValueSet::Any, Marks::UNKNOWN);
    pub const POISON: Self = Self::plain(ValueSet::Nothing, Marks::POISON);
    pub const UNDEF: Self = Self::plain(ValueSet::Nothing, Marks::CHOSEN);

    #[inline]
    const fn plain(set: ValueSet, marks: Marks) -> Self {
        Self { set, marks, components: Components::NONE }
    }

    /// A value that is no struct.
    #[inline]
    pub fn new(set: ValueSet, marks: Marks) -> Self {
        let marks = match set {
            ValueSet::Any => marks - Marks::CHOICE,
            ValueSet::Nothing if !marks.contains(Marks::CHOICE) => marks - Marks::UNDEF,
            ValueSet::Small(..) if !marks.contains(Marks::CHOICE) => marks - Marks::UNDEF,
            _ => marks,
        };
        Self::plain(set, marks)
    }

    /// The value with what users' domains know of it, where that can be kept.
    #[inline]
    pub fn with(mut self, components: Components) -> Self {
        if !components.is_empty()
            && !self.marks.contains(Marks::CHOICE)
            && !matches!(self.set, ValueSet::Nothing)
        {
            self.components = components;
        }
        self
    }

    #[inline]
    pub fn defined(set: ValueSet) -> Self {
        Self::plain(set, Marks::empty())
    }

    pub fn fields(fields: impl IntoIterator<Item = Self>) -> Self {
        let fields: Arc<[Self]> = fields.into_iter().collect();
        let marks = fields.iter().fold(Marks::empty(), |marks, field| marks | field.marks);
        Self::plain(ValueSet::Fields(fields, None), marks)
    }

    #[inline]
    pub fn field(&self, index: usize) -> Self {
        match &self.set {
            ValueSet::Fields(fields, _) => fields[index].clone(),
            ValueSet::Nothing => self.clone(),
            _ => Self::new(ValueSet::Any, self.marks),
        }
    }

    /// Applies `change` to the value, or to each part of a struct.
    pub fn map(self, change: &impl Fn(Self) -> Self) -> Self {
        let ValueSet::Fields(fields, _) = &self.set else { return change(self) };
        let changed = Self::fields(fields.iter().map(|field| field.clone().map(change)));
        if matches!(&changed.set, ValueSet::Fields(new, _) if new == fields) {
            self
        } else {
            changed
        }
    }

    #[inline]
    pub fn marked(self, marks: Marks) -> Self {
        if marks.is_empty() {
            self
        } else {
            self.map(&|part| Self::new(part.set, part.marks | marks).with(part.components))
        }
    }

    /// The value where undef or poison would have been undefined behaviour. A value that cannot
    /// vary is the same for every choice, so its value set then holds with no choice.
    #[inline]
    pub fn without_marks(self) -> Self {
        if self.marks.is_empty() {
            self
        } else {
            self.map(&|part| Self::defined(part.set).with(part.components))
        }
    }

    /// Forgets what a pointer is based on, if `is_lost` accepts one of its objects.
    pub fn without_objects_if(self, is_lost: &impl Fn(Object) -> bool) -> Self {
        self.map(&|part| match part.set {
            ValueSet::Pointer(mut pointer) => {
                pointer.retain_if(|targets| !targets.iter().any(|target| is_lost(target.object)));
                Self::new(ValueSet::pointer(pointer), part.marks).with(part.components)
            }
            _ => part,
        })
    }

    /// Forgets the stack slots that `is_gone` accepts.
    pub fn without_slots(self, is_gone: &impl Fn(tarski_ir::FunctionId) -> bool) -> Self {
        self.without_objects_if(
            &|object| matches!(object, Object::Stack(owner, _) if is_gone(owner)),
        )
    }

    /// Stops listing members or objects where there are more than `max_values`.
    pub fn limited(self, max_values: usize) -> Self {
        self.map(&|part| match part.set {
            ValueSet::Int(width, mut values) => {
                Arc::make_mut(&mut values).limit(max_values);
                Self::new(
                    if values.is_full(width.into()) {
                        ValueSet::Any
                    } else {
                        ValueSet::Int(width, values)
                    },
                    part.marks,
                )
                .with(part.components)
            }
            ValueSet::Pointer(mut pointer) => {
                pointer.retain_if(|targets| targets.len() <= max_values.max(1));
                Self::new(ValueSet::pointer(pointer), part.marks).with(part.components)
            }
            _ => part,
        })
    }

    /// The value set, unless it rests on a choice.
    #[inline]
    pub fn certain(&self) -> Option<&ValueSet> {
        (!self.marks.contains(Marks::CHOICE)).then_some(&self.set)
    }

    /// What holds of a pointer for every choice.
    #[inline]
    pub fn certain_pointer(&self) -> &Pointer {
        match self.certain() {
            Some(ValueSet::Nothing) => const { &Pointer::NONE },
            set => set.unwrap_or(&ValueSet::Any).as_pointer(),
        }
    }

    /// The constant that the value may be replaced by.
    pub fn literal(&self) -> Option<Literal> {
        match &self.set {
            ValueSet::Pointer(pointer) => pointer.literal(),
            ValueSet::Float(float) => float.bits.map(Literal::Float),
            &ValueSet::Constant(constant) | &ValueSet::Fields(_, Some(constant)) => {
                Some(Literal::Constant(constant))
            }
            set => set.as_int().map(Literal::Int),
        }
    }

    /// The domain in which `newer` is not covered.
    pub fn rising_domain(&self, newer: &Self) -> &'static str {
        fn find(older: &Abs, joined: &Abs) -> Option<&'static str> {
            let ValueSet::Fields(fields, _) = &joined.set else {
                return joined.components.difference(&older.components);
            };
            (0..).zip(fields.iter()).find_map(|(index, field)| find(&older.field(index), field))
        }
        let mut joined = self.clone();
        joined.join(newer);
        find(self, &joined).unwrap_or(Integers::NAME)
    }

    pub fn widen_towards(&mut self, newer: &Self, thresholds: &[Int]) -> bool {
        self.raise(newer, Rise::Widen(thresholds))
    }

    #[inline]
    fn raise(&mut self, other: &Self, how: Rise) -> bool {
        let mut raised = match (&self.set, &other.set) {
            (ValueSet::Any, _) | (_, ValueSet::Any) => {
                Self::new(ValueSet::Any, self.marks | other.marks)
            }
            _ if self.is_bottom() => other.clone(),
            _ if other.is_bottom() || self == other => return false,
            (ValueSet::Fields(fields, _), ValueSet::Fields(..) | ValueSet::Nothing)
            | (ValueSet::Nothing, ValueSet::Fields(fields, _)) => {
                Self::fields((0..fields.len()).map(|index| {
                    let mut field = self.field(index);
                    field.raise(&other.field(index), how);
                    field
                }))
            }
            (own, set) => Self::new(own.rise(set, how), self.marks | other.marks),
        };
        if !self.components.is_empty() || !other.components.is_empty() {
            raised = raised.with(self.raised_components(other, how));
        }
        std::mem::replace(self, raised) != *self
    }

    fn raised_components(&self, other: &Self, how: Rise) -> Components {
        match (self.certain(), other.certain()) {
            (Some(ValueSet::Nothing), _) => other.components.clone(),
            (_, Some(ValueSet::Nothing)) => self.components.clone(),
            _ => self.components.rise(&other.components, how),
        }
    }

    /// What two true descriptions of one value say together.
    pub fn both(&self, other: &Self) -> Self {
        if self == other || other.is_top() {
            return self.clone();
        }
        if let (ValueSet::Fields(fields, _), _) | (_, ValueSet::Fields(fields, _)) =
            (&self.set, &other.set)
        {
            if self.set == ValueSet::Nothing || other.set == ValueSet::Nothing {
                return if self.set == ValueSet::Nothing { self.clone() } else { other.clone() };
            }
            let both = Self::fields(
                (0..fields.len()).map(|index| self.field(index).both(&other.field(index))),
            );
            let is_same = |whole: &&Self| matches!((&whole.set, &both.set), (ValueSet::Fields(a, _), ValueSet::Fields(b, _)) if a == b);
            return [self, other].into_iter().find(is_same).cloned().unwrap_or(both);
        }
        self.both_sets(other).with(self.components.meet(&other.components))
    }

    fn both_sets(&self, other: &Self) -> Self {
        let marks = self.marks & other.marks;
        if !marks.contains(Marks::UNDEF) {
            return Self::new(self.set.meet(&other.set), marks);
        }
        match (self.certain(), other.certain()) {
            (Some(own), Some(other)) => Self::new(own.meet(other), marks),
            (None, Some(ValueSet::Any)) => Self::new(self.set.clone(), marks | Marks::CHOICE),
            (Some(ValueSet::Any), None) => Self::new(other.set.clone(), marks | Marks::CHOICE),
            (Some(set), None) | (None, Some(set)) => Self::new(set.clone(), marks),
            // The two may rest on different choices, so they cannot be intersected.
            (None, None) => if other.leq(self) { other } else { self }.clone(),
        }
    }
}

impl Lattice for Abs {
    #[inline]
    fn join(&mut self, other: &Self) -> bool {
        self.raise(other, Rise::Join)
    }
}

impl Widen for Abs {
    fn widen(&mut self, newer: &Self) -> bool {
        self.widen_towards(newer, &[])
    }
}

impl Meet for Abs {
    fn meet(&mut self, other: &Self) -> bool {
        let both = self.both(other);
        std::mem::replace(self, both) != *self
    }
}

impl Narrow for Abs {}

impl Bounded for Abs {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self::BOTTOM
    }

    fn top((): ()) -> Self {
        Self::TOP
    }

    #[inline]
    fn is_bottom(&self) -> bool {
        matches!(self.set, ValueSet::Nothing) && self.marks.is_empty()
    }

    #[inline]
    fn is_top(&self) -> bool {
        matches!(self.set, ValueSet::Any)
            && self.marks == Marks::UNKNOWN
            && self.components.is_empty()
    }
}

impl fmt::Display for Abs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.set {
            ValueSet::Nothing => f.write_str("no value")?,
            ValueSet::Any if !self.components.is_empty() => {}
            ValueSet::Any => f.write_str("any value")?,
            &ValueSet::Small(width, bits) => write!(f, "{}", Int::new(width.into(), bits.into()))?,
            ValueSet::Int(_, values) => write!(f, "{values}")?,
            ValueSet::Pointer(pointer) if pointer.is_null() => f.write_str("null")?,
            ValueSet::Pointer(pointer) => {
                f.write_str(if pointer.is_nonnull { "a nonnull pointer" } else { "a pointer" })?;
                pointer.targets().map_or(Ok(()), |targets| {
                    write!(f, " into {} known object(s)", targets.len())
                })?;
            }
            ValueSet::Float(float) => write!(f, "one of {}", float.classes)?,
            ValueSet::Fields(fields, _) => {
                return write!(
                    f,
                    "({})",
                    fields.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
                );
            }
            ValueSet::Constant(_) => f.write_str("a constant")?,
        }
        if !self.components.is_empty() && self.literal().is_none() {
            let separator = if self.set == ValueSet::Any { "" } else { ", " };
            write!(f, "{separator}{}", self.components)?;
        }
        [(Marks::UNDEF, " or undef"), (Marks::POISON, " or poison")]
            .iter()
            .filter(|(mark, _)| self.marks.contains(*mark))
            .try_for_each(|(_, text)| f.write_str(text))
    }
}
