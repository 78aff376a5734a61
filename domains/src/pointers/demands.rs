//! What a function demands of its arguments: where that is not met, entering it is undefined.
//!
//! It comes from the instructions that must run once the function is entered. That is proved
//! inductively: only the demands of deeper callees count.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tarski_ir::{
    Access, BlockId, FunctionFlags, InstId, Intrinsic, Location, Op, Ordering, Position, Site, Use,
    Value,
};
use tarski_lattice::{BinaryOp, Predicate};
use tarski_solver::{Role, View};

use super::Demand;
use crate::deductions::{Memory, NoUnwind, WillReturn};
use crate::positions::scope;
use crate::queries::{Queries, call_has};
use crate::{Cx, Env, Values};

/// How many blocks are searched for instructions that must run.
const MAX_BLOCKS: usize = 48;

/// A demand for each argument.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ArgumentDemands(Option<Arc<[Demand]>>);

impl ArgumentDemands {
    pub fn of(&self, index: u32) -> Demand {
        self.0.as_ref().and_then(|all| all.get(index as usize)).copied().unwrap_or_default()
    }
}

pub(crate) struct Demands;

type Row = SmallVec<[Demand; 8]>;

impl View<Env> for Demands {
    type Value = ArgumentDemands;
    const NAME: &'static str = "demands";
    const ROLE: Role = Role::Table;

    fn initial(&self, _: &Env, _: Position) -> ArgumentDemands {
        ArgumentDemands::default()
    }

    fn fallback(&self, _: &Env, _: Position) -> ArgumentDemands {
        ArgumentDemands::default()
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> ArgumentDemands {
        let function = cx.world().program().function(scope(at));
        let values = cx.values(at);
        if !values.is_entered() || function.catches_asynchronously || function.parameters.is_empty()
        {
            return ArgumentDemands::default();
        }
        let mut search = Paths {
            cx,
            values: &values,
            count: function.parameters.len(),
            rows: FxHashMap::default(),
        };
        let row = search
            .from(BlockId::ENTRY)
            .filter(|row| row.iter().all(|it| it.align_log2 != Demand::ALL_BUT_BYTES.align_log2))
            .filter(|row| row.iter().any(|&demand| demand != Demand::default()));
        ArgumentDemands(row.map(|row| row.as_slice().into()))
    }
}

struct Paths<'p, 'a, 's> {
    cx: &'p mut Cx<'a, 's>,
    values: &'p Values<'s>,
    count: usize,
    rows: FxHashMap<BlockId, Option<Row>>,
}

impl Paths<'_, '_, '_> {
    /// What every path from a block demands, or `None` if every path is undefined anyway.
    fn from(&mut self, block: BlockId) -> Option<Row> {
        let mut row: Row = smallvec::smallvec![Demand::default(); self.count];
        if let Some(known) = self.rows.get(&block) {
            return known.clone();
        }
        if self.rows.len() >= MAX_BLOCKS {
            return Some(row);
        }
        let (values, body) = (self.values, self.values.body());
        let mut may_have_grown = false;
        let is_crossed = body.insts_in(block).all(|inst| {
            self.add(inst, &mut row, may_have_grown);
            let goes_on = values.is_live(inst) && self.goes_on(inst);
            may_have_grown = may_have_grown || goes_on && self.may_grow(inst);
            goes_on
        });
        if !is_crossed {
            return Some(row);
        }
        self.rows.insert(block, Some(row.clone()));
        let mut rest: Option<Row> = None;
        for next in values.live_successors(block) {
            // A path that goes round a loop and then ends has all that the path without it has.
            let is_back = body.cfg().rank(next) <= body.cfg().rank(block);
            let demands = match is_back {
                false => self.from(next),
                true if body.cfg().dominates(next, block)
                    && self.cx.get::<WillReturn>(Position::function(values.function())).holds() =>
                {
                    None
                }
                true => Some(smallvec::smallvec![Demand::default(); self.count]),
            };
            rest = match (rest, demands) {
                (Some(rest), Some(demands)) => {
                    Some(rest.into_iter().zip(demands).map(|(a, b)| a.or(b)).collect())
                }
                (rest, demands) => rest.or(demands),
            };
            if rest
                .as_ref()
                .is_some_and(|rest| rest.iter().all(|&demand| demand == Demand::default()))
            {
                break;
            }
        }
        if may_have_grown {
            let all =
                rest.get_or_insert_with(|| smallvec::smallvec![Demand::ALL_BUT_BYTES; self.count]);
            all.iter_mut().for_each(|demand| *demand = demand.without_bytes());
        }
        let all = rest.map(|rest| row.into_iter().zip(rest).map(|(a, b)| a.and(b)).collect());
        self.rows.insert(block, all.clone());
        all
    }

    /// Whether control is certain to get from an instruction to one of its successors.
    fn goes_on(&mut self, inst: InstId) -> bool {
        let (cx, values) = (&mut *self.cx, self.values);
        match values.body().inst(inst).op {
            Op::Call(_) | Op::Invoke(_) => {
                !cx.world().is_volatile_transfer(Site { caller: values.function(), call: inst })
                    && call_has::<WillReturn>(cx, values, inst, FunctionFlags::WILL_RETURN)
                    && call_has::<NoUnwind>(cx, values, inst, FunctionFlags::NO_UNWIND)
            }
            op if cx.world().may_trap(op) => false,
            op => !matches!(op, Op::Return | Op::Resume | Op::Unknown | Op::UnknownTerminator),
        }
    }

    /// Whether an instruction may make an object larger, as `mmap` can, or wait for a thread that
    /// does. An access after it shows nothing of the size on entry.
    fn may_grow(&mut self, inst: InstId) -> bool {
        let (env, site) = (self.cx.world(), Site { caller: self.values.function(), call: inst });
        match self.values.body().inst(inst).op {
            Op::Call(_) | Op::Invoke(_) => {
                env.intrinsic(site).is_none()
                    && env.heap_attributes(site).is_none()
                    && Memory::of_call(self.cx, self.values, site)
                        .at(Location::Inaccessible)
                        .contains(Access::WRITE)
            }
            Op::Load(access, _) | Op::AtomicUpdate(access) => {
                access.ordering >= Ordering::Synchronizing
            }
            op => matches!(op, Op::Fence(_)),
        }
    }

    fn add(&mut self, user: InstId, row: &mut Row, may_have_grown: bool) {
        let (env, body, function) = (self.cx.world(), self.values.body(), self.values.function());
        if !self.values.is_live(user)
            || !matches!(
                body.inst(user).op,
                Op::Load(..)
                    | Op::Store(_)
                    | Op::AtomicUpdate(_)
                    | Op::Branch
                    | Op::Switch
                    | Op::Return
                    | Op::Call(_)
                    | Op::Invoke(_)
            )
        {
            return;
        }
        for (operand, &value) in (0..).zip(body.operands(user)) {
            let mut geps = SmallVec::<[_; 4]>::new();
            let mut base = value;
            while let Some((inst, Op::Gep(gep))) =
                base.as_inst().map(|inst| (inst, body.inst(inst).op)).filter(|_| geps.len() < 8)
            {
                geps.push(body.gep(gep));
                base = body.operands(inst)[0];
            }
            if let Some(index) = base.as_argument() {
                let null_is_invalid =
                    env.null_is_invalid(function, env.program().type_of(function, base));
                let demand = geps.iter().fold(
                    Demand::of_use(self.cx, self.values, Use { user, operand }),
                    |demand, gep| demand.of_base(gep, null_is_invalid),
                );
                let demand = if may_have_grown { demand.without_bytes() } else { demand };
                row[index as usize] = row[index as usize].and(demand);
            } else if let Some(index) = self.assumed_nonnull(user, value).filter(|_| operand == 0) {
                row[index as usize].is_nonnull = true;
            } else if let Some(index) = self
                .varies_with(value)
                .filter(|_| Demand::of_use(self.cx, self.values, Use { user, operand }).is_defined)
            {
                row[index as usize].is_defined = true;
            }
        }
    }

    /// The argument that `llvm.assume(argument != null)` is about.
    fn assumed_nonnull(&self, user: InstId, condition: Value) -> Option<u32> {
        let (env, body) = (self.cx.world(), self.values.body());
        let compare = condition.as_inst()?;
        let (Op::Compare(Predicate::Ne, _), &[left, right]) =
            (body.inst(compare).op, body.operands(compare))
        else {
            return None;
        };
        let is_assumed = body.call(user).is_some()
            && env.intrinsic(Site { caller: self.values.function(), call: user })
                == Some(Intrinsic::Assume);
        left.as_argument().filter(|_| {
            is_assumed
                && right.as_const().is_some()
                && self.values.value(right).set.as_pointer().is_null()
        })
    }

    /// The argument that a value differs for each value of.
    fn varies_with(&self, value: Value) -> Option<u32> {
        let (body, inst) = (self.values.body(), value.as_inst()?);
        let is_injective = matches!(
            body.inst(inst).op,
            Op::Cast(tarski_lattice::CastOp::ZExt | tarski_lattice::CastOp::SExt, _)
                | Op::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Xor, _)
        );
        body.operands(inst).first()?.as_argument().filter(|_| is_injective)
    }
}
