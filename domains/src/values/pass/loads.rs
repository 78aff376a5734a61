//! What a load gives: the stores that can reach it, and what its object held at first.

use tarski_ir::{InstId, Object, Site, Symbol, TypeId};
use tarski_lattice::{Bounded, Lattice};

use super::Pass;
use crate::memory::Reaching;
use crate::values::abs::Target;
use crate::values::abs::{Abs, Shape};

impl Pass<'_, '_, '_> {
    pub(super) fn load(&mut self, inst: InstId) -> Abs {
        let written = self.written(inst);
        match self.graph.repeats.get(&inst) {
            Some((earlier, crossing)) if self.table.allows(crossing) => {
                written.both(&self.get(*earlier))
            }
            _ => written,
        }
    }

    /// What the writes that can reach a load have left.
    fn written(&mut self, inst: InstId) -> Abs {
        let pointer = match &self.operand(inst, 0).shape {
            Shape::Pointer(pointer) if pointer.targets().is_some() => pointer.clone(),
            Shape::Nothing if self.operand(inst, 0).is_bottom() => return Abs::BOTTOM,
            _ => return Abs::TOP,
        };
        let ty = self.body.inst(inst).ty;
        let reaching = self.graph.reaching.get(&inst).filter(|it| self.table.allows(&it.crossing));
        let null_is_invalid = self.env.null_is_invalid(self.function, self.operand_type(inst, 0));
        let mut value = Abs::BOTTOM;
        for &store in reaching.iter().flat_map(|reaching| &reaching.stores) {
            // The slot that a stored pointer is based on may be gone by the time of the load.
            value.join(
                &self
                    .get(self.graph.definitions[store.index()])
                    .into_owned()
                    .without_slots(&|_| true),
            );
        }
        for at in reaching.iter().flat_map(|reaching| &reaching.passed) {
            let site = Site { caller: self.function, call: at.user };
            let operand = self.operand(at.user, at.operand as usize).into_owned();
            let constrain = |value: Abs, attributes| {
                value.constrained(attributes, &self.program.ty(ty).kind, false)
            };
            let stored =
                self.env.operand_attributes(site, at.operand).into_iter().fold(operand, constrain);
            // Where the operand is forbidden, the call is undefined and nothing is stored.
            value.join(&stored.without_slots(&|_| true));
        }
        for &target in pointer
            .targets()
            .into_iter()
            .flatten()
            .filter(|target| target.object != Object::Null || !null_is_invalid)
        {
            if value.is_top() {
                break;
            }
            value.join(&self.load_from(inst, target, ty, reaching.unwrap_or(&Reaching::ANYTHING)));
        }
        value.limited(self.env.settings.max_values)
    }

    fn load_from(
        &mut self,
        inst: InstId,
        Target { object, offsets }: Target,
        ty: TypeId,
        reaching: &Reaching,
    ) -> Abs {
        let Some(size) = self.program.ty(ty).size.filter(|&size| size > 0) else { return Abs::TOP };
        if let Object::Symbol(Symbol::Global(global)) = object
            && self.program.global(global).is_constant
        {
            return self.env.read_initializer(self.product, global, offsets, ty);
        }
        let Some(footprint) = self.env.footprint(object) else { return Abs::TOP };
        let mut value = if reaching.sees_initial {
            self.env.initial_value(self.product, object, offsets, ty)
        } else {
            Abs::BOTTOM
        };
        let (env, product, mut contents) = (self.env, self.product, None);
        for (index, group) in footprint
            .groups
            .iter()
            .enumerate()
            .filter(|(index, _)| reaching.groups >> index & 1 == 1)
        {
            let stored = || {
                let at = self.env.object_position(object);
                self.cx.visit(self.place(inst), "it loads");
                let all = contents.get_or_insert_with(|| (self.inputs.contents)(self.cx, at));
                all.field(index)
            };
            value.join(&group.read(env, product, offsets, size, ty, stored));
            if value.is_top() {
                break;
            }
        }
        value
    }
}
