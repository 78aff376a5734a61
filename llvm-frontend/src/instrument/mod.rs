//! Adds a run-time check for each fact that can be seen while the program runs.

mod condition;
mod defined;
mod runtime;

use std::collections::BTreeMap;

use tarski_ir::{
    Body, Claim, ClaimKind, Fact, FunctionFlags, FunctionId, InstId, Op, Position, Program,
    Relation, SourceMap, Value, ValueKind,
};
use tarski_lattice::relational::Constraint;

use self::condition::{Conditions, Test};
use self::defined::Definedness;
use self::runtime::Runtime;
use crate::llvm::version::opcode;
use crate::llvm::{Api, Builder};
use crate::tables::Tables;
use crate::{Error, Module};

impl Module {
    /// Adds run-time checks of facts about the program that [`lower`](Self::lower) last gave, and
    /// says how many. A failed check prints the fact and its source line to standard error, and
    /// aborts. The module must then be lowered anew.
    ///
    /// These claims are checked: `Range`, `Values`, `KnownBits`, `Congruence`, `Constant` (of an
    /// integer or pointer), `NonNull`, `Align`, `Returned`, `Targets`, `Relation`, `Dead`,
    /// `DeadEdge` and `NoReturn`. Other facts, and those under a context, are skipped.
    ///
    /// A fact allows a value to be poison, which no test can tell. So a value is checked only where
    /// it cannot be: it is `noundef` by an attribute or by one of `facts`, or the next instruction
    /// would have undefined behaviour if it were poison.
    pub fn instrument(&mut self, facts: &[Fact]) -> Result<usize, Error> {
        self.tables.as_ref().ok_or(Error::NotLowered)?;
        let (program, tables) = crate::lower::lower(self.api, self.raw, false);
        self.tables = None;
        let sources = self.source_map();

        let mut by_function = BTreeMap::<_, Vec<_>>::new();
        for fact in facts {
            if let Some(function) = fact.position.scope()
                && fact.position.context() == Position::function(function).context()
                && tables.at(self.api, fact.position).is_some()
            {
                by_function.entry(function).or_default().push(fact);
            }
        }
        by_function.retain(|&function, _| takes_checks(self.api, &program, &tables, function));

        let builder = Builder::new(self.api, self.context);
        let (mut runtime, mut count) = (None, 0);
        for (&function, facts) in &by_function {
            let Some(body) = program.function(function).body() else { continue };
            let defined = Definedness::new(&program, function, body, facts);
            let planner = Planner { body, defined };
            let conditions =
                Conditions { api: self.api, builder: &builder, tables: &tables, function };
            for fact in facts {
                let mut message = None;
                for (before, test) in planner.plan(fact) {
                    let Some(holds) = conditions.build(before, &test) else { continue };
                    let runtime = runtime.get_or_insert_with(|| Runtime::add(self));
                    let message = *message.get_or_insert_with(|| {
                        runtime.message(&builder, &failure(&program, &sources, function, fact))
                    });
                    runtime.check(&builder, holds, message);
                    count += 1;
                }
            }
        }
        if let Some(runtime) = runtime {
            runtime.drop_broken_attributes(&tables.functions);
        }
        self.verify_after("adding checks")?;
        Ok(count)
    }
}

/// A naked function has no frame, and a call in a funclet would need that funclet's token.
fn takes_checks(api: &Api, program: &Program, tables: &Tables, function: FunctionId) -> bool {
    let flags = program.function_attributes(program.function(function).attributes).flags;
    let is_funclet = |&it| matches!(api.opcode(it), opcode::CATCH_PAD | opcode::CLEANUP_PAD);
    !flags.contains(FunctionFlags::NAKED)
        && !tables.instructions.get(function.index()).iter().any(is_funclet)
}

/// Whether a run can check facts of a kind. [`Planner::plan`] says where, and [`Conditions`] how.
fn is_checked(kind: ClaimKind) -> bool {
    use ClaimKind::*;
    match kind {
        Liveness | NoReturn | Returned | NonNull | Align | Range | Values | KnownBits
        | Congruence | Constant | Targets | Relation => true,
        UndefinedBehaviour | NoUnwind | NoSync | NoFree | NoRecurse | WillReturn | MustProgress
        | Memory | Captures | Access | Dereferenceable | NoAlias | NoUndef | NoFloatClass
        | Objects | DeadStore | HeapToStack => false,
    }
}

/// Decides where the facts of one function are checked.
struct Planner<'a> {
    body: &'a Body,
    defined: Definedness<'a>,
}

impl Planner<'_> {
    /// The tests for a fact, each with the instruction that it goes before.
    fn plan<'a>(&self, Fact { position, claim }: &'a Fact) -> Vec<(InstId, Test<'a>)> {
        if !claim.built_in_kind().is_some_and(is_checked) {
            return Vec::new();
        }
        let body = self.body;
        let one = |before: Option<InstId>, test| Vec::from_iter(before.map(|it| (it, test)));
        let returns = || {
            body.blocks().map(|it| body.terminator(it)).filter(|&it| body.inst(it).op == Op::Return)
        };
        let results = || returns().filter_map(|it| Some((it, self.defined.operand(it, 0)?)));
        let inst = match *position {
            Position::Floating(_, value, _) => value.as_inst(),
            _ => position.site().map(|site| site.call),
        };
        let of_value = |value| one(self.place_for(value), Test::Value(value, claim));
        match (*position, claim, inst) {
            (Position::Return(..), Claim::Relation(relation), _) => results()
                .flat_map(|(it, result)| self.relation(relation, it, Some(result)))
                .collect(),
            (_, Claim::Relation(relation), _) => {
                self.relation(relation, inst.unwrap_or(InstId::new(0)), None)
            }
            (Position::Function(..), Claim::Dead, _) => one(Some(InstId::new(0)), Test::Unreached),
            (Position::Function(..), Claim::NoReturn, _) => {
                returns().map(|it| (it, Test::Unreached)).collect()
            }
            (Position::Floating(..) | Position::CallSite(_), Claim::Dead, _) => {
                one(inst, Test::Unreached)
            }
            (Position::Floating(..), &Claim::DeadEdge(target), _) => {
                one(inst, Test::Avoids(target))
            }
            (Position::CallSite(_), Claim::NoReturn, Some(call)) => {
                one(self.after(call), Test::Unreached)
            }
            (Position::CallSite(_), Claim::Targets(_), Some(call)) if body.call(call).is_some() => {
                let operands = body.operands(call);
                one(inst, Test::Value(operands[operands.len() - 1], claim))
            }
            (Position::Argument(_, index, _), Claim::Returned, _) => results()
                .map(|(it, result)| (it, Test::Equal(result, Value::argument(index))))
                .collect(),
            (Position::Return(..), ..) => {
                results().map(|(it, result)| (it, Test::Value(result, claim))).collect()
            }
            (Position::CallSiteArgument(_, index), _, Some(call)) => Vec::from_iter(
                self.defined.operand(call, index).map(|it| (call, Test::Value(it, claim))),
            ),
            (Position::Argument(_, index, _), ..) => of_value(Value::argument(index)),
            (Position::Floating(_, value, _), ..) => of_value(value),
            (Position::CallSiteReturn(site), ..) => of_value(site.call.into()),
            _ => Vec::new(),
        }
    }

    /// Values never change, so a constraint can be tested later too, once none of them can be poison.
    fn relation<'a>(
        &self,
        relation: &'a Relation,
        start: InstId,
        result: Option<Value>,
    ) -> Vec<(InstId, Test<'a>)> {
        let by = |earlier, later| {
            earlier == later || self.body.cfg().precedes(self.body, earlier, later)
        };
        let test = |constraint: &'a Constraint| {
            let readings =
                constraint.expression().variables().map(|var| relation.readings()[var.0 as usize]);
            let values: Vec<_> = readings
                .map(|it| Some((it.value.or(result)?, it.is_signed)))
                .collect::<Option<_>>()?;
            let doubtful =
                values.iter().filter(|it| Some(it.0) != result && !self.defined.always(it.0));
            let demands: Vec<_> =
                doubtful.map(|it| self.defined.first_demand(it.0)).collect::<Option<_>>()?;
            let mut places = std::iter::once(start).chain(demands.iter().copied());
            let place = places
                .find(|&place| by(start, place) && demands.iter().all(|&it| by(it, place)))?;
            Some((place, Test::Constraint(constraint, values)))
        };
        relation.constraints().iter().filter_map(test).collect()
    }

    /// The first instruction before which a value exists and is not poison.
    fn place_for(&self, value: Value) -> Option<InstId> {
        let definition = match value.kind() {
            ValueKind::Argument(_) => Some(InstId::new(0)),
            ValueKind::Inst(inst) => self.after(inst),
            ValueKind::Const(_) => None,
        };
        definition
            .filter(|_| self.defined.always(value))
            .or_else(|| self.defined.first_demand(value))
    }

    /// The instruction that is reached exactly when this one has given its result.
    fn after(&self, inst: InstId) -> Option<InstId> {
        let (body, block) = (self.body, self.body.inst(inst).block);
        if inst != body.terminator(block) {
            return Some(InstId::new(inst.index() + 1));
        }
        body.call(inst)?;
        let normal = body.successors(block)[0];
        (body.cfg().predecessors(normal).len() == 1 && body.cfg().is_reachable(block))
            .then(|| body.first(normal))
    }
}

/// What a failed check prints.
fn failure(program: &Program, sources: &SourceMap, function: FunctionId, fact: &Fact) -> String {
    let name = String::from_utf8_lossy(&program.function(function).name);
    let value = |value: Value| {
        let source = sources.value(function, value);
        match source.map(|it| (&it.variable, &it.name)) {
            Some((Some(variable), _)) => format!("`{variable}`"),
            Some((_, Some(name))) => format!("%{name}"),
            _ => format!("instruction {}", value.as_inst().map_or(0, InstId::index)),
        }
    };
    let subject = match fact.position {
        Position::Function(..) => String::new(),
        Position::Return(..) => "the result of ".to_owned(),
        Position::Argument(_, index, _) => format!("{} in ", value(Value::argument(index))),
        Position::Floating(_, it, _) => format!("{} in ", value(it)),
        Position::CallSite(site) | Position::CallSiteReturn(site) => {
            format!("{} in ", value(site.call.into()))
        }
        Position::CallSiteArgument(site, index) => {
            format!("argument {index} of {} in ", value(site.call.into()))
        }
    };
    let (subject, claim) = match &fact.claim {
        Claim::Relation(it) => {
            (String::new(), it.describe(|it| it.value.map_or("the result".into(), value)))
        }
        claim => (subject, condition::describe(claim, program)),
    };
    let line = sources.line(fact.position).or(sources.line(Position::function(function)));
    let place =
        line.map(|it| format!("{}:{}: ", sources.file(it).name, it.line)).unwrap_or_default();
    let text = format!("tarski: {place}false fact about {subject}{name}: {claim}");
    text.replace(char::is_control, "\u{fffd}") + "\n"
}
