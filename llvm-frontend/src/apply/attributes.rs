//! Writes claims as attributes.

use tarski_ir::{Access, Claim, ClaimKind, Location, Position};

use super::{Editor, require};
use crate::llvm::version::{self, type_kind};
use crate::llvm::{Holder, Slot, Ty};
use crate::tables::{is_data, is_float};

/// Where an attribute goes.
#[derive(Clone, Copy)]
struct Place {
    holder: Holder,
    slot: Slot,
    /// The type of the value, unless the place is a whole function or call.
    ty: Option<Ty>,
}

impl Editor<'_> {
    fn place(&self, position: Position) -> Option<Place> {
        let (api, tables) = (self.api, self.tables);
        require(position.context() == Position::function(position.scope()?).context())?;
        let holder = match position.site() {
            Some(site) => Holder::Call(tables.call(api, site)?),
            None => Holder::Function(tables.function(position.scope()?)?),
        };
        let (slot, ty) = match position {
            Position::Function(..) | Position::CallSite(_) => (Slot::FUNCTION, None),
            Position::Return(..) | Position::CallSiteReturn(_) => {
                (Slot::RESULT, Some(self.result_type(holder)))
            }
            Position::Argument(_, index, _) | Position::CallSiteArgument(_, index) => {
                (Slot::parameter(index), Some(api.type_of(tables.at(api, position)?)))
            }
            Position::Floating(..) => return None,
        };
        Some(Place { holder, slot, ty })
    }

    fn result_type(&self, holder: Holder) -> Ty {
        match holder {
            Holder::Function(function) => self.api.return_type(self.api.value_type(function)),
            Holder::Call(call) => self.api.type_of(call),
        }
    }

    /// The kind of a claim's attribute and the number in it.
    fn encode(&self, claim: &Claim) -> Option<(u32, u64)> {
        use ClaimKind::*;
        let kinds = &self.kinds;
        let number = match *claim {
            Claim::Memory(effects) => version::pack_memory(effects),
            Claim::Captures(captures) => version::pack_captures(captures),
            Claim::Align(log2) => 1 << log2.min(32),
            Claim::Dereferenceable(bytes) | Claim::DereferenceableOrNull(bytes) => bytes,
            Claim::NoFloatClass(classes) => classes.bits().into(),
            _ => 0,
        };
        let kind = match (claim.built_in_kind()?, claim) {
            (NoReturn, _) => kinds.noreturn,
            (NoUnwind, _) => kinds.nounwind,
            (NoSync, _) => kinds.nosync,
            (NoFree, _) => kinds.nofree,
            (NoRecurse, _) => kinds.norecurse,
            (WillReturn, _) => kinds.willreturn,
            (MustProgress, _) => kinds.mustprogress,
            (Memory, _) => kinds.memory,
            (Returned, _) => kinds.returned,
            (Captures, _) => kinds.captures,
            (Access, Claim::Access(it)) => *self.access_kinds().get(usize::from(it.bits()))?,
            (NonNull, _) => kinds.nonnull,
            (Align, _) => kinds.align,
            (Dereferenceable, Claim::DereferenceableOrNull(_)) => kinds.dereferenceable_or_null,
            (Dereferenceable, _) => kinds.dereferenceable,
            (NoAlias, _) => kinds.noalias,
            (NoUndef, _) => kinds.noundef,
            (NoFloatClass, _) => kinds.nofpclass,
            (Range, _) => kinds.range,
            (
                Access | Liveness | UndefinedBehaviour | Values | KnownBits | Congruence | Constant
                | Objects | Targets | DeadStore | HeapToStack | Relation,
                _,
            ) => return None,
        };
        Some((kind, number))
    }

    /// The attribute for each [`Access`] short of all, by its bits.
    fn access_kinds(&self) -> [u32; 3] {
        [self.kinds.readnone, self.kinds.readonly, self.kinds.writeonly]
    }

    /// Whether LLVM allows a claim's attribute at a place.
    fn allows(&self, Place { holder, slot, ty }: Place, claim: &Claim) -> bool {
        use Claim::*;
        let (api, kinds) = (self.api, &self.kinds);
        let Some(ty) = ty else { return claim.is_function_attribute() };
        let has = |kinds: &[u32]| self.has_any(holder, slot, kinds);
        // The alignment of what is passed in memory is part of the calling convention.
        let in_memory = [kinds.byval, kinds.byref, kinds.inalloca, kinds.preallocated];
        let is_parameter = slot != Slot::RESULT;
        let is_pointer = api.type_kind(ty) == type_kind::POINTER;
        let lane = match api.type_kind(ty) {
            type_kind::VECTOR | type_kind::SCALABLE_VECTOR => api.element_type(ty),
            _ => ty,
        };
        match *claim {
            NonNull | NoAlias => is_pointer,
            NoFree | Captures(_) => is_pointer && is_parameter,
            Access(_) => is_pointer && is_parameter && !has(&[kinds.inalloca]),
            Dereferenceable(bytes) | DereferenceableOrNull(bytes) => is_pointer && bytes > 0,
            Align(_) => is_pointer && !has(&in_memory),
            _ if !is_pointer && has(&[kinds.immarg]) => false,
            Range(range) => api.scalar_width(lane) == Some(range.first.width()),
            NoUndef => is_data(api.type_kind(ty)) && !self.is_memory_sanitized(holder),
            Returned => is_parameter && ty == self.result_type(holder) && !self.must_match(holder),
            NoFloatClass(classes) => is_float(api.type_kind(lane)) && !classes.is_empty(),
            _ => false,
        }
    }

    /// Whether a `musttail` call ties the parameters' `returned` to that of another function.
    fn must_match(&self, holder: Holder) -> bool {
        let api = self.api;
        match holder {
            Holder::Call(call) => api.is_must_tail(call),
            Holder::Function(function) => {
                let calls =
                    api.users(function).filter(|&it| api.is_call(it) && api.callee(it) == function);
                api.body(function).chain(calls).any(|it| api.is_must_tail(it))
            }
        }
    }

    /// Under MemorySanitizer `noundef` is part of the calling convention.
    fn is_memory_sanitized(&self, holder: Holder) -> bool {
        let function = match holder {
            Holder::Function(function) => function,
            Holder::Call(call) => self.api.function_of(call),
        };
        self.api.has_attribute(
            Holder::Function(function),
            Slot::FUNCTION,
            self.kinds.sanitize_memory,
        )
    }

    /// Whether a slot has one of these attributes, itself or through the function that is called.
    fn has_any(&self, holder: Holder, slot: Slot, kinds: &[u32]) -> bool {
        let has = |holder| kinds.iter().any(|&kind| self.api.has_attribute(holder, slot, kind));
        match holder {
            Holder::Function(_) => has(holder),
            Holder::Call(call) => self.api.call_and_callee(call).any(has),
        }
    }

    pub(super) fn set_attribute(&self, position: Position, claim: &Claim) -> Option<()> {
        let (api, kinds) = (self.api, &self.kinds);
        let place @ Place { holder, slot, .. } = self.place(position)?;
        let (kind, number) = self.encode(claim)?;
        require(self.allows(place, claim))?;
        let attribute = match *claim {
            Claim::Range(range) => self.builder.range_attribute(kind, range)?,
            _ => api.create_attribute(self.builder.context, kind, number),
        };
        let remove = |slot, kind| api.remove_attribute(holder, slot, kind);
        let forbid_writes = |slot| [kinds.writable, kinds.initializes].map(|it| remove(slot, it));
        let stated = |kind| api.attribute(holder, slot, kind).map(|it| api.attribute_number(it));
        match *claim {
            Claim::Memory(effects) if !effects.at(Location::Argument).contains(Access::WRITE) => {
                api.parameter_slots(holder).for_each(|slot| _ = forbid_writes(slot));
            }
            Claim::Access(access) => {
                self.access_kinds().into_iter().for_each(|kind| remove(slot, kind));
                if !access.contains(Access::WRITE) {
                    forbid_writes(slot);
                }
            }
            Claim::Returned => api.parameter_slots(holder).for_each(|slot| remove(slot, kind)),
            Claim::Dereferenceable(bytes)
                if stated(kinds.dereferenceable_or_null) <= Some(bytes) =>
            {
                remove(slot, kinds.dereferenceable_or_null);
            }
            Claim::DereferenceableOrNull(bytes) => {
                require(stated(kinds.dereferenceable) < Some(bytes))?
            }
            _ => {}
        }
        api.add_attribute(holder, slot, attribute);
        Some(())
    }

    pub(super) fn drop_initializes(&self, position: Position) -> Option<()> {
        let Place { holder, slot, .. } = self.place(position)?;
        self.api.remove_attribute(holder, slot, self.kinds.initializes);
        Some(())
    }

    pub(super) fn remove_attribute(&self, position: Position, claim: &Claim) -> Option<()> {
        let Place { holder, slot, .. } = self.place(position)?;
        let remove = |kind| self.api.remove_attribute(holder, slot, kind);
        match claim {
            Claim::Access(_) => self.access_kinds().into_iter().for_each(remove),
            _ => remove(self.encode(claim)?.0),
        }
        Some(())
    }
}
