//! A function's values as items, with what the built-in domain knows of each.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tarski_ir::{Body, Constant, InstId, Op, Program, Symbol, Type, TypeKind, Value};
use tarski_lattice::relational::Bounds;
use tarski_lattice::{Bounded, Flags, Int, IntDomain};

use super::items::{Base, Item, Place, Sign};
use super::sums::Sum;
use crate::values::{Abs, Marks};
use crate::{Env, Values};

/// How many steps a chain of copies or constant offsets is followed for.
const MAX_STEPS: usize = 16;

/// What is worked out once about an item that is a number.
pub(super) struct Term {
    pub width: u32,
    pub constant: Option<Int>,
    pub marks: Marks,
    pub is_pointer: bool,
    /// Whether it is a minimum or a maximum.
    pub is_extreme: bool,
    /// Of its unsigned and its signed reading, unless it is poison. They are never empty.
    bounds: [Bounds; 2],
    pub sum: Option<Sum>,
}

impl Term {
    /// Whether it is one of a few neighbouring constants.
    pub fn is_tag(&self) -> bool {
        self.bounds
            .iter()
            .any(|it| it.lower.zip(it.upper).is_some_and(|(first, last)| last - first < 3))
    }

    pub fn bounds(&self, sign: Sign) -> Bounds {
        self.bounds[sign as usize]
    }
}

pub(super) struct Terms<'v> {
    pub values: &'v Values<'v>,
    /// Whether obligations are judged, for which no object lies in the upper half of the addresses.
    pub is_judging: bool,
    known: RefCell<FxHashMap<Item, Option<Rc<Term>>>>,
}

impl<'v> Terms<'v> {
    pub fn new(values: &'v Values<'v>, is_judging: bool) -> Self {
        Self { values, is_judging, known: RefCell::default() }
    }

    pub fn env(&self) -> &'v Env {
        self.values.env()
    }

    pub fn program(&self) -> &'v Program {
        self.env().program()
    }

    pub fn body(&self) -> &'v Body {
        self.values.body()
    }

    pub fn item(&self, value: Value) -> Item {
        match value.as_inst().map(|inst| (self.body().inst(inst).op, self.body().operands(inst))) {
            Some((Op::ExtractValue(index), &[whole]))
                if self.field_type(whole, index).is_some() =>
            {
                self.field(whole, index)
            }
            _ => Item::Value(value),
        }
    }

    pub fn field(&self, mut whole: Value, index: u32) -> Item {
        for _ in 0..MAX_STEPS {
            match whole
                .as_inst()
                .map(|inst| (self.body().inst(inst).op, self.body().operands(inst)))
            {
                Some((Op::InsertValue(at), &[_, field])) if at == index => {
                    return Item::Value(field);
                }
                Some((Op::InsertValue(_), &[rest, _])) => whole = rest,
                _ => break,
            }
        }
        Item::Field(whole, index)
    }

    pub fn type_of(&self, value: Value) -> &'v Type {
        self.program().ty(self.program().type_of(self.values.function(), value))
    }

    fn field_type(&self, whole: Value, index: u32) -> Option<&'v Type> {
        let TypeKind::Struct(fields) = &self.type_of(whole).kind else { return None };
        Some(self.program().ty(fields.get(index as usize)?.0))
    }

    /// The width of an integer of up to 64 bits, or of a pointer that is a plain address.
    pub fn width_of(&self, ty: &Type) -> Option<u32> {
        let address = self.program().index_width();
        match ty.kind {
            TypeKind::Int(width) => Some(width),
            TypeKind::Pointer(0) => {
                Some(address).filter(|_| ty.size == Some(u64::from(address) / 8))
            }
            _ => None,
        }
        .filter(|&width| width <= 64)
    }

    pub fn width(&self, item: Item) -> Option<u32> {
        match item {
            Item::Value(value) => self.width_of(self.type_of(value)),
            Item::Field(whole, index) => self.width_of(self.field_type(whole, index)?),
            Item::Place(place) | Item::Initial(place) => Some(8 * u32::from(place.size)),
            Item::Global(_) | Item::Turns(_) | Item::Index(_) | Item::Room(_) => {
                Some(self.program().index_width()).filter(|&it| it <= 64)
            }
        }
    }

    fn known(&self, item: Item) -> Cow<'v, Abs> {
        match item {
            Item::Value(value) => self.values.value(value),
            Item::Field(whole, index) => Cow::Owned(self.values.value(whole).field(index as usize)),
            Item::Global(_) | Item::Turns(_) => Cow::Owned(Abs::TOP.without_marks()),
            _ => Cow::Owned(Abs::top(())),
        }
    }

    pub fn constant(&self, item: Item) -> Option<Int> {
        match item {
            Item::Value(value) if self.type_of(value).is_pointer() => {
                let is_null = *self.program().constant(value.as_const()?) == Constant::Zero;
                self.width(item).filter(|_| is_null).map(|width| Int::new(width, 0))
            }
            _ => self.known(item).certain()?.as_int(),
        }
    }

    /// It is `None` for what is no number.
    pub fn term(&self, item: Item) -> Option<Rc<Term>> {
        if let Some(known) = self.known.borrow().get(&item) {
            return known.clone();
        }
        let term = self.width(item).map(|width| Rc::new(self.new_term(item, width)));
        self.known.borrow_mut().insert(item, term.clone());
        term
    }

    fn new_term(&self, item: Item, width: u32) -> Term {
        let known = self.known(item);
        let is_pointer = match item {
            Item::Value(value) => self.type_of(value).is_pointer(),
            Item::Field(whole, index) => {
                self.field_type(whole, index).is_some_and(Type::is_pointer)
            }
            Item::Place(place) | Item::Initial(place) => place.is_pointer,
            _ => matches!(item, Item::Global(_)),
        };
        let members = known.certain().filter(|_| !is_pointer).map(|set| set.ints(width));
        let is_object = is_pointer && self.is_judging && width == 64;
        let bounds = match (item, members.filter(|members| !members.is_empty(width))) {
            (Item::Turns(_), _) => [Bounds::at_least(0); 2],
            (Item::Index(array), _) => {
                [Bounds::between(0, self.length(array).map_or(0, |it| it - 1)); 2]
            }
            (Item::Room(_), _) => [Bounds::ALL; 2],
            _ if is_object && self.is_allocation(item) => [Bounds::between(0, 1 << 62); 2],
            (_, Some(members)) => {
                let ((least, greatest), signed) =
                    (members.unsigned_bounds(), members.signed_bounds());
                [
                    Bounds::between(least as i128, greatest as i128),
                    Bounds::between(signed.0, signed.1),
                ]
            }
            (_, None) => [Sign::Unsigned.all(width), Sign::Signed.all(width)],
        };
        let constant = self.constant(item);
        let sum = constant.is_none().then(|| self.sum(item, width)).flatten();
        Term {
            width,
            constant,
            marks: known.marks,
            is_pointer,
            is_extreme: self.extreme(item).is_some(),
            bounds,
            sum,
        }
    }

    fn is_allocation(&self, item: Item) -> bool {
        match item {
            Item::Value(value) => {
                value.as_argument().is_some()
                    && self.values.value(value).certain_pointer().targets().is_some()
                    || self.sum(Item::Room(Base::Value(value)), 64).is_some()
            }
            _ => matches!(item, Item::Global(_)),
        }
    }

    /// The instruction that gives an item its value.
    pub fn definition(&self, item: Item) -> Option<InstId> {
        match item {
            Item::Value(value) | Item::Field(value, _) | Item::Room(Base::Value(value)) => {
                value.as_inst()
            }
            Item::Turns(head) => Some(self.body().first(head)),
            _ => None,
        }
    }

    /// The operation and operands of an item, also of the wrapped result of a checked one.
    pub fn operation(&self, item: Item) -> Option<(Op, SmallVec<[Item; 3]>)> {
        let (Item::Value(value) | Item::Field(value, _)) = item else { return None };
        let (op, operands) =
            (self.body().inst(value.as_inst()?).op, self.body().operands(value.as_inst()?));
        let items = || operands.iter().map(|&operand| self.item(operand)).collect();
        match (item, op) {
            (Item::Field(_, 0), Op::WithOverflow(op, _)) => {
                Some((Op::Binary(op, Flags::empty()), items()))
            }
            (Item::Field(_, index), Op::Phi(_)) => {
                Some((op, operands.iter().map(|&it| self.field(it, index)).collect()))
            }
            (Item::Field(..), _) | (_, Op::Call(_) | Op::Invoke(_) | Op::ExtractValue(_)) => None,
            _ => Some((op, items())),
        }
    }

    /// A pointer as a base and a constant offset.
    pub fn split(&self, mut pointer: Value) -> Option<(Base, i64)> {
        let (body, mut offset) = (self.body(), 0i64);
        for _ in 0..MAX_STEPS {
            let Some(inst) = pointer.as_inst() else { break };
            match body.inst(inst).op {
                Op::Gep(gep) if body.gep(gep).strides.is_empty() => {
                    (pointer, offset) =
                        (body.operands(inst)[0], offset.checked_add(body.gep(gep).offset)?)
                }
                Op::Load(..) if let Some(earlier) = self.values.repeated_value(inst) => {
                    pointer = earlier
                }
                _ => break,
            }
        }
        match pointer.as_const().map(|constant| self.program().constant(constant)) {
            Some(&Constant::Address(Symbol::Global(global), more)) => {
                Some((Base::Global(global), offset.checked_add(more)?))
            }
            Some(_) => None,
            None => Some((Base::Value(pointer), offset)),
        }
    }

    /// What a simple load or store accesses, with the value that it loads or stores.
    pub fn access(&self, inst: InstId) -> Option<(Place, Value)> {
        let (pointer, value) = match (self.body().inst(inst).op, self.body().operands(inst)) {
            (Op::Load(how, attributes), &[pointer]) if how.is_simple() => {
                (!crate::env::makes_poison(self.program().value_attributes(attributes)))
                    .then_some((pointer, inst.into()))?
            }
            (Op::Store(how), &[value, pointer]) if how.is_simple() => (pointer, value),
            _ => return None,
        };
        let (ty, (base, offset)) = (self.type_of(value), self.split(pointer)?);
        let width = self.width_of(ty).filter(|width| width % 8 == 0)?;
        self.width_of(self.type_of(pointer)).filter(|&width| width >= 32)?;
        let offset = i32::try_from(offset).ok().filter(|offset| offset.unsigned_abs() < 1 << 30)?;
        Some((
            Place {
                base,
                offset,
                size: (width / 8) as u8,
                is_pointer: ty.is_pointer(),
                is_element: false,
            },
            value,
        ))
    }
}
