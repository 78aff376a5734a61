//! What a load gives: the writes that can reach it, and what its object held at first.
//!
//! The pass and explanations both run this rule. Only the second takes note of its steps.

use tarski_ir::{FunctionId, InstId, Object, Site, Symbol, TypeId, Use};
use tarski_lattice::{Bounded, Lattice};

use super::abs::{Abs, Target, ValueSet};
use super::product::Product;
use super::stored::{initial_value, written_value};
use crate::Env;
use crate::memory::{Footprint, Offsets, Reaching};

/// Something that a load may see.
#[derive(Clone, Copy)]
pub(crate) enum Write {
    /// This operand, which its own function stores there or has a callee store.
    Operand(Use),
    /// What the object holds at first.
    Initial(Object),
    /// Anything, since the writes to the object are not all known.
    Untracked(Object),
    /// Anything, since the object or the size is not known.
    Unknown,
}

/// Where the rule gets values from.
pub(crate) trait Memory {
    /// Whether the rule goes on once the load may give anything.
    const IS_EXHAUSTIVE: bool = false;

    /// The value of a store in the load's function, or bottom if it is dead.
    fn stored(&self, store: InstId) -> Abs;

    /// An operand of a call in the load's function.
    fn operand(&self, at: Use) -> Abs;

    /// What the load gets from a group of writes, by [`Part::read`].
    fn group(&mut self, part: &Part) -> Abs;

    /// Hears of everything else that the load may see.
    #[inline]
    fn note(&mut self, _write: Write, _value: &Abs) {}
}

pub(crate) struct Load<'e> {
    pub env: &'e Env,
    pub product: &'e Product,
    pub function: FunctionId,
    pub inst: InstId,
    /// The writes that it may see, if fewer than all.
    pub reaching: Option<&'e Reaching>,
}

/// A group of writes to an object, and the bytes of that object which a load reads.
pub(crate) struct Part<'e> {
    load: &'e Load<'e>,
    pub object: Object,
    pub footprint: &'e Footprint,
    pub group: usize,
    offsets: Offsets,
    size: u64,
    pub ty: TypeId,
}

impl Part<'_> {
    /// What the load gets, where the group's stores store this.
    #[inline]
    pub fn read(&self, stored: impl FnOnce() -> Abs) -> Abs {
        let (env, product) = (self.load.env, self.load.product);
        written_value(
            env,
            &self.footprint.groups[self.group],
            product,
            self.offsets,
            self.size,
            self.ty,
            stored,
        )
    }
}

/// What memory keeps of a value. The slot that a pointer is based on may be gone by the time of a load.
#[inline]
pub(crate) fn kept(stored: Abs) -> Abs {
    stored.without_slots(&|_| true)
}

#[inline]
fn noted(memory: &mut impl Memory, write: Write, value: Abs) -> Abs {
    memory.note(write, &value);
    value
}

impl Load<'_> {
    /// What the writes that can reach it through a pointer have left.
    #[inline]
    pub fn written<M: Memory>(&self, pointer: &Abs, memory: &mut M) -> Abs {
        let targets = match &pointer.set {
            ValueSet::Pointer(pointer) if let Some(targets) = pointer.targets() => targets,
            ValueSet::Nothing if pointer.is_bottom() => return Abs::BOTTOM,
            _ => return noted(memory, Write::Unknown, Abs::TOP),
        };
        let (env, program, body) = (self.env, self.env.program(), self.env.body(self.function));
        let (ty, address) = (body.inst(self.inst).ty, body.operands(self.inst)[0]);
        let null_is_invalid =
            env.null_is_invalid(self.function, program.type_of(self.function, address));
        let anything = Reaching::ANYTHING;
        let reaching = self.reaching.unwrap_or(&anything);
        let mut value = Abs::BOTTOM;
        for &user in &reaching.stores {
            let stored = kept(memory.stored(user));
            value.join(&noted(memory, Write::Operand(Use { user, operand: 0 }), stored));
        }
        for &at in &reaching.passed {
            let site = Site { caller: self.function, call: at.user };
            // Where the operand is forbidden, the call is undefined and nothing is stored.
            let constrain =
                |value: Abs, attributes| value.constrained(attributes, &program.ty(ty).kind, false);
            let attributes = env.operand_attributes(site, at.operand).into_iter();
            let stored = kept(attributes.fold(memory.operand(at), constrain));
            value.join(&noted(memory, Write::Operand(at), stored));
        }
        for &target in targets.iter().filter(|it| it.object != Object::Null || !null_is_invalid) {
            if value.is_top() && !M::IS_EXHAUSTIVE {
                break;
            }
            value.join(&self.written_to(target, ty, reaching, memory));
        }
        value.limited(env.settings.max_values)
    }

    fn written_to<M: Memory>(
        &self,
        Target { object, offsets }: Target,
        ty: TypeId,
        reaching: &Reaching,
        memory: &mut M,
    ) -> Abs {
        let (env, program) = (self.env, self.env.program());
        let Some(size) = program.ty(ty).size.filter(|&size| size > 0) else {
            return noted(memory, Write::Unknown, Abs::TOP);
        };
        let initial = |memory: &mut M| {
            noted(
                memory,
                Write::Initial(object),
                initial_value(env, self.product, object, offsets, ty),
            )
        };
        if matches!(object, Object::Symbol(Symbol::Global(id)) if program.global(id).is_constant) {
            return initial(memory);
        }
        let Some(footprint) = Footprint::of(env, object) else {
            return noted(memory, Write::Untracked(object), Abs::TOP);
        };
        let mut value = if reaching.sees_initial { initial(memory) } else { Abs::BOTTOM };
        for group in (0..footprint.groups.len()).filter(|group| reaching.groups >> group & 1 == 1) {
            let part = Part { load: self, object, footprint, group, offsets, size, ty };
            value.join(&memory.group(&part));
            if value.is_top() && !M::IS_EXHAUSTIVE {
                break;
            }
        }
        value
    }
}
