//! Runs the rule for loads on the values that the pass has so far.

use tarski_ir::{InstId, Object, Use};

use super::Pass;
use crate::memory::object_position;
use crate::values::abs::Abs;
use crate::values::load::{Load, Memory, Part};

impl Pass<'_, '_, '_> {
    pub(super) fn load(&mut self, inst: InstId) -> Abs {
        let (env, product, function) = (self.env, self.product, self.function);
        let load =
            Load { env, product, function, inst, reaching: self.table.reaching(self.graph, inst) };
        let pointer = self.operand(inst, 0).into_owned();
        let written = load.written(&pointer, &mut Assumed { pass: self, inst, contents: None });
        match self.table.repeated(self.graph, inst) {
            Some(earlier) => written.both(&self.get(earlier)),
            None => written,
        }
    }
}

struct Assumed<'m, 'p, 'a, 's> {
    pass: &'m mut Pass<'p, 'a, 's>,
    inst: InstId,
    /// Those of the object that was read last.
    contents: Option<(Object, Abs)>,
}

impl Memory for Assumed<'_, '_, '_, '_> {
    #[inline]
    fn stored(&self, store: InstId) -> Abs {
        self.pass.get(self.pass.graph.definitions[store.index()]).into_owned()
    }

    #[inline]
    fn operand(&self, at: Use) -> Abs {
        self.pass.operand(at.user, at.operand as usize).into_owned()
    }

    #[inline]
    fn group(&mut self, part: &Part) -> Abs {
        part.read(|| {
            let pass = &mut *self.pass;
            pass.cx.visit(pass.place(self.inst), "it loads");
            self.contents.take_if(|(object, _)| *object != part.object);
            let (_, contents) = self.contents.get_or_insert_with(|| {
                (
                    part.object,
                    (pass.inputs.contents)(pass.cx, object_position(pass.env, part.object)),
                )
            });
            contents.field(part.group)
        })
    }
}
