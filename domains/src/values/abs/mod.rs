//! The abstract value: a shape, three marks, and what users' domains know of it.

pub mod attributes;
mod components;
pub mod float;
pub mod integer;
mod offsets;
mod pointer;
mod shape;

use std::fmt;
use std::sync::Arc;

use tarski_ir::{Literal, Object};
use tarski_lattice::{Bounded, Int, IntDomain, Integers, Lattice, Meet, Narrow, Widen};

pub(super) use components::{Components, Element};
pub use offsets::Offsets;
pub(crate) use offsets::Overlap;
pub use pointer::{Pointer, Target};
use shape::Rise;
pub(crate) use shape::Shape;

bitflags::bitflags! {
    /// What a value may be besides an ordinary one. With no mark, it is `noundef`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Marks: u8 {
        /// It may be undef, and so differ from one use to the next.
        const UNDEF = 1;
        /// It may be poison.
        const POISON = 2;
        /// What was found holds only for some choice of what an undef is. That may fold the value
        /// to a constant, and nothing else, so queries leave it out. It comes with `UNDEF`.
        const CHOICE = 4;
    }
}

impl Marks {
    pub(crate) const UNKNOWN: Self = Self::UNDEF.union(Self::POISON);
    pub(crate) const CHOSEN: Self = Self::UNDEF.union(Self::CHOICE);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Abs {
    pub shape: Shape,
    pub marks: Marks,
    /// They hold for every choice, so a value that rests on one has none.
    pub components: Components,
}

impl Abs {
    pub const BOTTOM: Self = Self::plain(Shape::Nothing, Marks::empty());
    pub const TOP: Self = Self::plain(Shape::Any, Marks::UNKNOWN);
    pub const POISON: Self = Self::plain(Shape::Nothing, Marks::POISON);
    pub const UNDEF: Self = Self::plain(Shape::Nothing, Marks::CHOSEN);

    #[inline]
    const fn plain(shape: Shape, marks: Marks) -> Self {
        Self { shape, marks, components: Components::NONE }
    }

    /// A value that is no struct.
    #[inline]
    pub fn new(shape: Shape, marks: Marks) -> Self {
        let marks = match shape {
            Shape::Any => marks - Marks::CHOICE,
            Shape::Nothing if !marks.contains(Marks::CHOICE) => marks - Marks::UNDEF,
            Shape::Small(..) if !marks.contains(Marks::CHOICE) => marks - Marks::UNDEF,
            _ => marks,
        };
        Self::plain(shape, marks)
    }

    /// The value with what users' domains know of it, where that can be kept.
    #[inline]
    pub fn with(mut self, components: Components) -> Self {
        if !components.is_empty()
            && !self.marks.contains(Marks::CHOICE)
            && !matches!(self.shape, Shape::Nothing)
        {
            self.components = components;
        }
        self
    }

    #[inline]
    pub fn defined(shape: Shape) -> Self {
        Self::plain(shape, Marks::empty())
    }

    pub fn fields(fields: impl IntoIterator<Item = Self>) -> Self {
        let fields: Arc<[Self]> = fields.into_iter().collect();
        let marks = fields.iter().fold(Marks::empty(), |marks, field| marks | field.marks);
        Self::plain(Shape::Fields(fields, None), marks)
    }

    #[inline]
    pub fn field(&self, index: usize) -> Self {
        match &self.shape {
            Shape::Fields(fields, _) => fields[index].clone(),
            Shape::Nothing => self.clone(),
            _ => Self::new(Shape::Any, self.marks),
        }
    }

    /// Applies `change` to the value, or to each part of a struct.
    pub fn map(self, change: &impl Fn(Self) -> Self) -> Self {
        let Shape::Fields(fields, _) = &self.shape else { return change(self) };
        let changed = Self::fields(fields.iter().map(|field| field.clone().map(change)));
        if matches!(&changed.shape, Shape::Fields(new, _) if new == fields) {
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
            self.map(&|part| Self::new(part.shape, part.marks | marks).with(part.components))
        }
    }

    /// The value where undef or poison would have been undefined behaviour. A value that cannot
    /// vary is the same for every choice, so its shape then holds with no choice.
    #[inline]
    pub fn without_marks(self) -> Self {
        if self.marks.is_empty() {
            self
        } else {
            self.map(&|part| Self::defined(part.shape).with(part.components))
        }
    }

    /// Forgets what a pointer is based on, if `is_lost` accepts one of its objects.
    pub fn without_objects_if(self, is_lost: &impl Fn(Object) -> bool) -> Self {
        self.map(&|part| match part.shape {
            Shape::Pointer(mut pointer) => {
                pointer.retain_if(|targets| !targets.iter().any(|target| is_lost(target.object)));
                Self::new(Shape::pointer(pointer), part.marks).with(part.components)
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
        self.map(&|part| match part.shape {
            Shape::Int(width, mut values) => {
                Arc::make_mut(&mut values).limit(max_values);
                Self::new(
                    if values.is_full(width.into()) {
                        Shape::Any
                    } else {
                        Shape::Int(width, values)
                    },
                    part.marks,
                )
                .with(part.components)
            }
            Shape::Pointer(mut pointer) => {
                pointer.retain_if(|targets| targets.len() <= max_values.max(1));
                Self::new(Shape::pointer(pointer), part.marks).with(part.components)
            }
            _ => part,
        })
    }

    /// The shape, unless it rests on a choice.
    #[inline]
    pub fn certain(&self) -> Option<&Shape> {
        (!self.marks.contains(Marks::CHOICE)).then_some(&self.shape)
    }

    /// What holds of a pointer for every choice.
    #[inline]
    pub fn certain_pointer(&self) -> &Pointer {
        match self.certain() {
            Some(Shape::Nothing) => const { &Pointer::NONE },
            shape => shape.unwrap_or(&Shape::Any).as_pointer(),
        }
    }

    /// The constant that the value may be replaced by.
    pub fn literal(&self) -> Option<Literal> {
        match &self.shape {
            Shape::Pointer(pointer) => pointer.literal(),
            Shape::Float(float) => float.bits.map(Literal::Float),
            &Shape::Constant(constant) | &Shape::Fields(_, Some(constant)) => {
                Some(Literal::Constant(constant))
            }
            shape => shape.as_int().map(Literal::Int),
        }
    }

    /// The domain in which `newer` is not covered.
    pub fn rising_domain(&self, newer: &Self) -> &'static str {
        fn find(older: &Abs, joined: &Abs) -> Option<&'static str> {
            let Shape::Fields(fields, _) = &joined.shape else {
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
        let mut raised = match (&self.shape, &other.shape) {
            (Shape::Any, _) | (_, Shape::Any) => Self::new(Shape::Any, self.marks | other.marks),
            _ if self.is_bottom() => other.clone(),
            _ if other.is_bottom() || self == other => return false,
            (Shape::Fields(fields, _), Shape::Fields(..) | Shape::Nothing)
            | (Shape::Nothing, Shape::Fields(fields, _)) => {
                Self::fields((0..fields.len()).map(|index| {
                    let mut field = self.field(index);
                    field.raise(&other.field(index), how);
                    field
                }))
            }
            (own, shape) => Self::new(own.rise(shape, how), self.marks | other.marks),
        };
        if !self.components.is_empty() || !other.components.is_empty() {
            raised = raised.with(self.raised_components(other, how));
        }
        std::mem::replace(self, raised) != *self
    }

    fn raised_components(&self, other: &Self, how: Rise) -> Components {
        match (self.certain(), other.certain()) {
            (Some(Shape::Nothing), _) => other.components.clone(),
            (_, Some(Shape::Nothing)) => self.components.clone(),
            _ => self.components.rise(&other.components, how),
        }
    }

    /// What two true descriptions of one value say together.
    pub fn both(&self, other: &Self) -> Self {
        if self == other || other.is_top() {
            return self.clone();
        }
        if let (Shape::Fields(fields, _), _) | (_, Shape::Fields(fields, _)) =
            (&self.shape, &other.shape)
        {
            if self.shape == Shape::Nothing || other.shape == Shape::Nothing {
                return if self.shape == Shape::Nothing { self.clone() } else { other.clone() };
            }
            let both = Self::fields(
                (0..fields.len()).map(|index| self.field(index).both(&other.field(index))),
            );
            let is_same = |whole: &&Self| matches!((&whole.shape, &both.shape), (Shape::Fields(a, _), Shape::Fields(b, _)) if a == b);
            return [self, other].into_iter().find(is_same).cloned().unwrap_or(both);
        }
        self.both_shapes(other).with(self.components.meet(&other.components))
    }

    fn both_shapes(&self, other: &Self) -> Self {
        let marks = self.marks & other.marks;
        if !marks.contains(Marks::UNDEF) {
            return Self::new(self.shape.meet(&other.shape), marks);
        }
        match (self.certain(), other.certain()) {
            (Some(own), Some(other)) => Self::new(own.meet(other), marks),
            (None, Some(Shape::Any)) => Self::new(self.shape.clone(), marks | Marks::CHOICE),
            (Some(Shape::Any), None) => Self::new(other.shape.clone(), marks | Marks::CHOICE),
            (Some(shape), None) | (None, Some(shape)) => Self::new(shape.clone(), marks),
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
        matches!(self.shape, Shape::Nothing) && self.marks.is_empty()
    }

    #[inline]
    fn is_top(&self) -> bool {
        matches!(self.shape, Shape::Any)
            && self.marks == Marks::UNKNOWN
            && self.components.is_empty()
    }
}

impl fmt::Display for Abs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.shape {
            Shape::Nothing => f.write_str("no value")?,
            Shape::Any if !self.components.is_empty() => {}
            Shape::Any => f.write_str("any value")?,
            &Shape::Small(width, bits) => write!(f, "{}", Int::new(width.into(), bits.into()))?,
            Shape::Int(_, values) => write!(f, "{values}")?,
            Shape::Pointer(pointer) if pointer.is_null() => f.write_str("null")?,
            Shape::Pointer(pointer) => {
                f.write_str(if pointer.is_nonnull { "a nonnull pointer" } else { "a pointer" })?;
                pointer.targets().map_or(Ok(()), |targets| {
                    write!(f, " into {} known object(s)", targets.len())
                })?;
            }
            Shape::Float(float) => write!(f, "one of {}", float.classes)?,
            Shape::Fields(fields, _) => {
                return write!(
                    f,
                    "({})",
                    fields.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
                );
            }
            Shape::Constant(_) => f.write_str("a constant")?,
        }
        if !self.components.is_empty() && self.literal().is_none() {
            let separator = if self.shape == Shape::Any { "" } else { ", " };
            write!(f, "{separator}{}", self.components)?;
        }
        [(Marks::UNDEF, " or undef"), (Marks::POISON, " or poison")]
            .iter()
            .filter(|(mark, _)| self.marks.contains(*mark))
            .try_for_each(|(_, text)| f.write_str(text))
    }
}
