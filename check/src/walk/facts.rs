//! Meets each new value with its attributes, and with what the value analysis has proved of it.

use tarski_domains::Marks;
use tarski_ir::{Object, Op, Symbol, Value, ValueAttributes, ValueFlags};
use tarski_lattice::{IntDomain, Integers};

use super::Scope;
use crate::Cause;
use crate::state::{Base, Data, Life, Pointer, State, Undefined, Unknown, Val};

impl Scope<'_> {
    /// Gives a value its register, and says whether a run can go on with it.
    pub(super) fn define(&self, state: &mut State, value: Value, val: Val) -> bool {
        let val = self.with_facts(value, val);
        let goes_on = self.is_possible(&val);
        state.registers.push(val);
        goes_on
    }

    /// In optimised code, no value at all is poison that may never be used.
    pub(super) fn is_possible(&self, val: &Val) -> bool {
        !val.is_impossible() || self.world.plan.checks.is_optimized
    }

    pub(super) fn with_facts(&self, value: Value, mut val: Val) -> Val {
        let op = value.as_inst().map(|inst| self.body.inst(inst).op);
        let is_fetched = matches!(op, None | Some(Op::Load(..) | Op::Call(_) | Op::Invoke(_)));
        let is_doubtful = val.undefined.is_possible() && !val.undefined.is_certain();
        if is_fetched && is_doubtful && !self.values.marks(value).contains(Marks::UNDEF) {
            val = val.initialized();
        }
        match &val.data {
            Data::Int(own) if own.as_constant().is_none() => {
                if let Some(known) =
                    self.values.integers(value).filter(|it| !it.is_full(it.width()))
                {
                    val.data = Data::int(if own.is_full(own.width()) {
                        known
                    } else {
                        own.intersect(&known)
                    });
                }
            }
            Data::Pointer(own) if is_fetched && own.unknown.is_some() => {
                let known = self.values.pointer(value).expect("it is a pointer");
                if known.is_null() && self.is_null_invalid(value) {
                    val.data = Data::pointer(Pointer::to(Base::Null, 0));
                } else if known.is_nonnull() || known.targets().is_some() {
                    let facts = own.unknown.map(|own| own.both(self.extent(&known)));
                    let facts = facts.map(|it| if known.is_nonnull() { it.nonnull() } else { it });
                    val.data =
                        Data::pointer(Pointer { targets: own.targets.clone(), unknown: facts });
                }
            }
            _ => {}
        }
        if val.as_constant().is_some() && !val.undefined.is_possible() {
            val.cause = Cause::Paths;
        }
        val
    }

    /// What holds of all the objects that the value analysis knows a pointer to be based on.
    fn extent(&self, known: &tarski_domains::Pointer) -> Unknown {
        let each = known.targets().into_iter().flatten().filter_map(|target| {
            let offsets = target.offsets.low().zip(target.offsets.high());
            let size = self.env.object_size(target.object);
            Some(match (target.object, size.zip(offsets)) {
                (Object::Null, _) if offsets == Some((0, 0)) => return None,
                // An allocation that fails gives null, and that plus an offset is in no object.
                (Object::Heap(..), _) if offsets != Some((0, 0)) => Unknown::ANY,
                (object, Some((size, (low, high)))) => {
                    let is_global = matches!(object, Object::Symbol(Symbol::Global(_)));
                    Unknown::inside(
                        size,
                        (low.into(), high.into()),
                        if is_global { Life::Forever } else { Life::Unknown },
                    )
                }
                _ => Unknown::ANY,
            })
        });
        let all = each.reduce(|mut all, one| {
            all.join(&one, false);
            all
        });
        Unknown { is_nonnull: false, is_moved: false, ..all.unwrap_or(Unknown::ANY) }
    }

    /// A value that is known to keep some attributes.
    pub(super) fn promised(&self, value: Value, mut val: Val, attributes: &ValueAttributes) -> Val {
        if attributes.is_noundef() {
            val = val.initialized();
        }
        match (&val.data, attributes.range) {
            (Data::Int(own), Some(range)) if range.first.width() == own.width() => {
                val.data = Data::int(own.intersect(&Integers::from_range(range)));
            }
            (Data::Pointer(own), _) if let Some(mut facts) = own.unknown => {
                let size = attributes.dereferenceable.max(attributes.dereferenceable_or_null);
                if attributes.flags.contains(ValueFlags::NON_NULL) {
                    facts = facts.nonnull();
                }
                if size > 0 {
                    let is_nonnull = attributes.dereferenceable > 0 && self.is_null_invalid(value);
                    let life =
                        if value.as_argument().is_some() { Life::Older } else { Life::Alive };
                    facts =
                        facts.both(Unknown { is_nonnull, ..Unknown::inside(size, (0, 0), life) });
                }
                val.data =
                    Data::pointer(Pointer { targets: own.targets.clone(), unknown: Some(facts) });
            }
            _ => {}
        }
        val
    }
}

impl Val {
    /// The value in the runs where it is initialised.
    pub(super) fn initialized(self) -> Self {
        match &self.data {
            _ if !self.undefined.is_possible() => self,
            Data::Fields(fields) => {
                Self::fields(fields.iter().cloned().map(Self::initialized).collect())
            }
            _ => Self { undefined: Undefined::NONE, ..self },
        }
    }
}
