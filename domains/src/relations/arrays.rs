//! The contents of a local or global array, after Monniaux and Alberti (SAS 2015).
//!
//! One variable is an index that nothing tests, and another is the element there. What holds of the two
//! then holds at every index, so a load may take the bounds that the element has at its own.

use tarski_ir::{InstId, Op, Value};
use tarski_lattice::relational::{Constraint, Linear, Var};

use super::items::{Base, Item, Place, Sign};
use super::pack::Pack;
use super::state::State;
use super::terms::Terms;

impl Terms<'_> {
    /// How many elements an array has, if that is a constant and more than one.
    pub fn length(&self, array: Place) -> Option<i128> {
        let room = self.sum(Item::Room(array.base), 64)?;
        let bytes = super::readings::add_up(&room, Sign::Unsigned, |item, _| {
            Some(Sign::Unsigned.read(self.constant(item)?).into())
        });
        Some(bytes?.as_constant()? / i128::from(array.size)).filter(|&length| length > 1)
    }

    /// The array that a simple load or store indexes, with its pointer.
    pub fn element(&self, inst: InstId) -> Option<(Place, Value)> {
        let (own, pointer) = (
            self.access(inst).filter(|it| !it.0.is_pointer)?.0,
            *self.body().operands(inst).last()?,
        );
        let inner = |it: &Value| {
            it.as_inst()
                .filter(|&it| matches!(self.body().inst(it).op, Op::Gep(_)))
                .map(|it| self.body().operands(it)[0])
        };
        let root = std::iter::successors(Some(pointer), inner).take(4).last()?;
        let base = match root.as_inst() {
            Some(slot) => matches!(self.body().inst(slot).op, Op::Alloca { .. })
                .then_some(Base::Value(root))?,
            None => self.split(root).map(|it| it.0).filter(
                |&it| matches!(it, Base::Global(id) if !self.program().global(id).is_constant),
            )?,
        };
        let array = Place { base, offset: 0, is_element: true, ..own };
        self.length(array).map(|_| (array, pointer))
    }
}

impl Pack<'_> {
    /// The array's index, minus that which an access goes to.
    pub fn distance(&self, state: &State, array: Place, pointer: Value) -> Option<Linear> {
        let (offset, size) =
            (self.offset(state, Item::Value(pointer), array.base, 0)?, i128::from(array.size));
        let is_whole = offset
            .terms()
            .iter()
            .map(|term| term.1)
            .chain([offset.constant()])
            .all(|it| it % size == 0);
        let bounds = self.defined_bounds(&offset).intersection(state.bounds(&offset));
        (is_whole
            && bounds.is_within(Sign::Signed.all(self.function.terms.program().index_width())))
        .then_some(())?;
        let index = Linear::new(
            offset.terms().iter().map(|&(var, factor)| (var, factor / size)),
            offset.constant() / size,
        )?;
        Linear::from(self.of(Item::Index(array))?).checked_sub(&index)
    }

    pub fn store_element(&self, state: &mut State, element: Var, store: InstId) -> Option<()> {
        let (terms, (array, pointer)) = (&self.function.terms, self.function.terms.element(store)?);
        let distance = self.distance(state, array, pointer)?;
        let mut here = state.clone();
        here.assume(&Constraint::equal(&distance, 0)?);
        match self.reading(
            &here,
            terms.item(terms.body().operands(store)[0]),
            self.get(element).sign,
        ) {
            Some(reading) => here.assign(element, reading),
            None => self.refresh(&mut here, element),
        }
        state.assume_either(&[
            vec![Constraint::less(&distance, 0)?],
            vec![Constraint::less(0, &distance)?],
        ]);
        state.join(&here);
        Some(())
    }

    /// Bounds a variable that has just been loaded.
    pub fn load_element(
        &self,
        state: &mut State,
        loaded: Var,
        element: Var,
        load: InstId,
    ) -> Option<()> {
        let (array, pointer) = self.function.terms.element(load)?;
        let mut here = state.clone();
        here.assume(&Constraint::equal(self.distance(state, array, pointer)?, 0)?);
        let own = self.get(loaded);
        let content =
            self.reading(&here, self.get(element).item, own.sign).filter(|_| !here.is_bottom())?;
        let bounds =
            Some(here.bounds(&content).intersection(own.bounds())).filter(|it| !it.is_empty())?;
        state.assume_within(loaded, bounds);
        Some(())
    }
}
