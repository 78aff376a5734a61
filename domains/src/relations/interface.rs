//! The items of a function that its callers can name: parameters, results, and places behind those.

use smallvec::SmallVec;
use tarski_ir::{FunctionId, InstId, Op, Position, Site, TypeKind, Value, ValueFlags};
use tarski_lattice::IntDomain;
use tarski_lattice::relational::{Bounds, Var};

use super::driver::Function;
use super::items::{Base, Item, Place, Sign};
use crate::values::Marks;

const MAX_PARAMETERS: usize = 6;
const MAX_PLACES: usize = 4;
const MAX_FIELDS: usize = 3;

/// The variable that stands for a port in a summary or a precondition. No pack has so many.
pub(super) fn port(index: usize) -> Var {
    Var((1 << 30) + index as u32)
}

pub(super) fn port_index(var: Var) -> Option<usize> {
    var.0.checked_sub(port(0).0).map(|index| index as usize)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Port {
    pub item: Item,
    pub sign: Sign,
    pub width: u32,
    pub bounds: Bounds,
    pub is_defined: bool,
}

#[derive(Debug, Default)]
pub(super) struct Interface {
    /// What a precondition relates.
    pub inputs: Vec<Port>,
    /// What a summary relates: inputs that are not poison, the places that are written, and then the result.
    pub summed: Vec<Port>,
    /// The fields of the result, which are the last of those.
    pub results: SmallVec<[Option<u32>; 2]>,
    /// The first of those, if it is one of a few constants.
    pub tag: Option<Var>,
}

impl Interface {
    pub fn new(function: &Function) -> Self {
        let (terms, id, layout) = (&function.terms, function.id(), function.layout);
        let (env, signature) = (terms.env(), terms.program().function(id));
        let port = |item| {
            let term = terms.term(item).filter(|term| term.constant.is_none())?;
            let is_defined = !term.marks.contains(Marks::POISON);
            let sign = layout.sign(terms, item);
            Some(Port { item, sign, width: term.width, bounds: term.bounds(sign), is_defined })
        };
        let is_plain = |value: Value| {
            let special = ValueFlags::BY_VALUE | ValueFlags::RESERVED;
            value.as_argument().is_some_and(|it| {
                !env.value_attributes(Position::argument(id, it)).flags.intersects(special)
            })
        };
        let parameters = (0..signature.parameters.len().min(32) as u32).map(Value::argument);
        let parameters =
            parameters.filter(|&it| is_plain(it) && !terms.body().users(it).is_empty());
        let is_number = |&it: &Value| {
            !terms.type_of(it).is_pointer() || !layout.tests_of(Item::Value(it)).is_empty()
        };
        let mut inputs: Vec<_> = parameters
            .clone()
            .filter(is_number)
            .filter_map(|it| port(Item::Value(it)))
            .take(MAX_PARAMETERS)
            .collect();
        let mut summed: Vec<_> = inputs.iter().copied().filter(|it| it.is_defined).collect();
        let pointers = parameters.filter(|&it| terms.is_judging && terms.type_of(it).is_pointer());
        inputs.extend(pointers.filter_map(|it| port(Item::Room(Base::Value(it)))).take(MAX_PLACES));

        let is_named = |place: &&Place| {
            !place.is_pointer
                && match place.base {
                    Base::Value(base) => is_plain(base),
                    Base::Global(global) => !terms.program().global(global).is_constant,
                }
        };
        let mut places: Vec<_> = layout.places.keys().filter(is_named).copied().collect();
        places.sort_unstable_by_key(|&place| (std::cmp::Reverse(layout.places[&place].1), place));
        places.truncate(MAX_PLACES);
        inputs.extend(places.iter().filter_map(|&place| port(Item::Place(place))));
        let Some(last) =
            terms.values.live_returns().next().filter(|_| function.driver.is_summed(id))
        else {
            return Self { inputs, ..Self::default() };
        };
        let accesses = terms
            .body()
            .insts()
            .filter_map(|it| Some((terms.body().inst(it).op, terms.access(it)?.0)));
        let accesses: Vec<_> = accesses.collect();
        let is_stored = |place: &&Place| {
            accesses.iter().any(|it| matches!(it.0, Op::Store(_)) && it.1 == **place)
        };
        let is_loaded = |place: &&Place| {
            accesses.iter().any(|it| matches!(it.0, Op::Load(..)) && it.1 == **place)
        };
        summed.extend(
            places.iter().filter(is_loaded).filter_map(|&place| port(Item::Initial(place))),
        );
        summed
            .extend(places.iter().filter(is_stored).filter_map(|&place| port(Item::Place(place))));

        let fields = match &terms.program().ty(signature.result).kind {
            TypeKind::Struct(fields) => {
                (0..fields.len().min(MAX_FIELDS) as u32).map(Some).collect()
            }
            TypeKind::Int(_) => vec![None],
            _ => Vec::new(),
        };
        let mut results = SmallVec::new();
        for field in fields {
            let is_variable = |&it: &Item| terms.constant(it).is_none();
            let item = terms
                .values
                .live_returns()
                .map(|it| returned(function, it, field))
                .find(is_variable);
            let item = item.unwrap_or(returned(function, last, field));
            if let Some(term) = terms.term(item).filter(|term| !term.is_pointer) {
                let sign = layout.sign(terms, item);
                summed.push(Port {
                    item,
                    sign,
                    width: term.width,
                    bounds: Bounds::ALL,
                    is_defined: false,
                });
                results.push(field);
            }
        }
        let is_tag = |&field: &Option<u32>| {
            let result = &terms.values.outcome().value;
            let first = field.map_or(result.clone(), |field| result.field(field as usize));
            let width = summed[summed.len() - results.len()].width;
            first
                .certain()
                .and_then(|set| set.ints(width).to_range())
                .map_or(width == 1, |range| range.span() < 3)
        };
        let tag = results
            .first()
            .filter(|field| is_tag(field))
            .map(|_| self::port(summed.len() - results.len()));
        Self { inputs, summed, results, tag }
    }

    /// The ports of a summary that are no result.
    pub fn others(&self) -> &[Port] {
        &self.summed[..self.summed.len() - self.results.len()]
    }
}

/// What a `ret` gives back.
pub(super) fn returned(function: &Function, ret: InstId, field: Option<u32>) -> Item {
    let (terms, value) = (&function.terms, function.terms.body().operands(ret)[0]);
    field.map_or_else(|| terms.item(value), |field| terms.field(value, field))
}

/// A call whose callee has a summary.
pub(super) struct Call<'f> {
    pub caller: &'f Function<'f>,
    pub inst: InstId,
    pub callee: FunctionId,
    pub interface: &'f Interface,
}

impl<'f> Function<'f> {
    pub fn call(&'f self, inst: InstId) -> Option<Call<'f>> {
        let (values, site) = (self.terms.values, Site { caller: self.id(), call: inst });
        values.body().call(inst).filter(|call| !call.has_unknown_bundle())?;
        let callee = match *values.callees(site.call)? {
            [callee] if self.driver.is_summed(callee) => callee,
            _ => return None,
        };
        let interface = self.driver.interface(callee);
        (!interface.summed.is_empty()).then_some(Call { caller: self, inst, callee, interface })
    }

    /// What an item of a callee is to a call of it.
    pub fn passed(&self, call: InstId, item: Item) -> Option<Item> {
        let argument = |value: Value| {
            self.terms.body().arguments(call).get(value.as_argument()? as usize).copied()
        };
        match item {
            Item::Value(value) => Some(self.terms.item(argument(value)?)),
            Item::Place(place) | Item::Initial(place) => {
                let Base::Value(base) = place.base else { return Some(Item::Place(place)) };
                let site = Site { caller: self.id(), call };
                (!self
                    .terms
                    .env()
                    .operand_flags(site, base.as_argument()?)
                    .contains(ValueFlags::BY_VALUE))
                .then_some(())?;
                let (base, offset) = self.terms.split(argument(base)?)?;
                let offset = i32::try_from(offset.checked_add(place.offset.into())?)
                    .ok()
                    .filter(|it| it.unsigned_abs() < 1 << 30)?;
                Some(Item::Place(Place { base, offset, ..place }))
            }
            _ => None,
        }
    }
}

impl Call<'_> {
    /// The caller's items that the summary reads.
    pub fn inputs(&self) -> impl Iterator<Item = Item> {
        let inputs =
            self.interface.others().iter().filter(|port| !matches!(port.item, Item::Place(_)));
        inputs.filter_map(|port| self.caller.passed(self.inst, port.item))
    }

    pub fn writes(&self, place: Place) -> bool {
        let mut outputs =
            self.interface.others().iter().filter(|port| matches!(port.item, Item::Place(_)));
        outputs.any(|port| self.caller.passed(self.inst, port.item) == Some(Item::Place(place)))
    }
}
