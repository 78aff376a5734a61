//! The solver's facts, as explanations know and show them.

use tarski_ir::ProgramIds;
use tarski_solver::{Deduction, Inspection, Record};

use crate::deductions::{Align, Dereferenceable, PointerAccess};
use crate::kinds::Stage;
use crate::{Env, Error, Solution};

pub(in crate::explain) type FactKey = tarski_solver::FactKey<ProgramIds>;

/// Whether a fact is of this built-in deduction.
pub(in crate::explain) fn is<D: Deduction<Env>>(solution: &Solution, fact: FactKey) -> bool {
    solution.solver.key::<D>(fact.position) == fact
}

pub(super) fn is_built_in(solution: &Solution, fact: FactKey) -> bool {
    let mut kinds = solution.analysis.kinds.iter().filter(|kind| kind.stage != Stage::Custom);
    kinds.any(|kind| {
        kind.name == fact.deduction && (kind.key)(&solution.solver, fact.position) == fact
    })
}

/// A fact as it is shown beside its position: `nounwind`, `align 8`, `access: read`.
pub(in crate::explain) fn label(solution: &Solution, key: FactKey, state: &Inspection) -> String {
    let (kind, is_size) = (key.deduction, is::<Dereferenceable>(solution, key));
    if state.is_bottom && (is_size || is::<Align>(solution, key)) {
        format!("{kind}: any")
    } else if state.value.starts_with(kind) {
        state.value.clone()
    } else if is_size || is::<PointerAccess>(solution, key) || !is_built_in(solution, key) {
        format!("{kind}: {}", state.value)
    } else if state.is_bottom {
        kind.to_owned()
    } else {
        format!("not {kind}")
    }
}

/// What a fact's update does, on the solution.
pub(in crate::explain) fn records(
    solution: &Solution,
    key: FactKey,
) -> Result<Vec<Record<ProgramIds>>, Error> {
    solution.solver.records(&solution.env, key).map_err(fault)
}

pub(super) fn fault(source: tarski_solver::Error<ProgramIds>) -> Error {
    Error::Deduction { source, function: None }
}
