//! Turns states into relations that people can read: loop invariants, summaries and preconditions.

use tarski_ir::{BlockId, InstId, Op, Position, Reading, Relation};
use tarski_lattice::relational::{Constraint, Var};

use super::driver::{Function, Strength};
use super::interface::port_index;
use super::items::{Item, Sign};
use super::pack::Pack;
use super::preconditions::MAX_HEIGHT;
use super::state::{Cases, State};

/// A constraint with a larger number in it only tells of the limits of a type.
const MAX_NUMBER: u128 = 1 << 24;
/// How many tests a relation names as its grounds.
const MAX_GROUNDS: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub position: Position,
    pub relation: Relation,
    /// Tests of its values that it may rest on.
    pub grounds: Vec<InstId>,
}

/// What a state says of the variables that have a reading, if it relates any two.
fn readable(state: &State, reading: impl Fn(Var) -> Option<Reading>) -> Option<Relation> {
    let mut state = state.clone();
    state.project(&|var| reading(var).is_some());
    let is_short = |it: &Constraint| {
        let numbers =
            it.expression().terms().iter().map(|term| term.1).chain([it.expression().constant()]);
        numbers.into_iter().all(|number| number.unsigned_abs() < MAX_NUMBER)
    };
    let mut constraints: Vec<_> = state.constraints().into_iter().filter(is_short).collect();
    let related = constraints.iter().filter(|it| it.expression().terms().len() > 1);
    let mut vars: Vec<_> = related.flat_map(|it| it.expression().variables()).collect();
    vars.sort_unstable();
    vars.dedup();
    constraints.retain(|it| it.expression().variables().all(|var| vars.contains(&var)));
    let number = |var| Var(vars.binary_search(&var).expect("it is listed") as u32);
    let constraints = constraints.iter().filter_map(|it| it.renamed(number)).collect();
    let readings = vars.iter().filter_map(|&var| reading(var)).collect();
    (!vars.is_empty()).then(|| Relation::new(readings, constraints))
}

fn grounds(function: &Function, relation: &Relation) -> Vec<InstId> {
    let items = relation.readings().iter().filter_map(|it| it.value).map(Item::Value);
    let mut tests: Vec<_> =
        items.flat_map(|item| function.layout.tests_of(item)).copied().collect();
    tests.sort_unstable();
    tests.dedup();
    tests.retain(|&test| {
        !super::questions::is_check(function.terms.values, test)
            && function.terms.body().call(test).is_none()
    });
    tests.truncate(MAX_GROUNDS);
    tests
}

/// What holds each time that control comes to a block, if that is the head of a loop.
pub(super) fn invariant(pack: &Pack, head: BlockId, state: &State) -> Option<Found> {
    let (function, body) = (pack.function, pack.function.terms.body());
    let is_head = body.cfg().predecessors(head).iter().any(|it| body.cfg().dominates(head, it.0));
    let phis = &pack.block(head).filter(|_| is_head && !state.is_bottom())?.phis;
    let reading = |var: Var| match pack.variables.get(var.0 as usize)? {
        own if own.term.is_pointer => None,
        own => {
            if let Item::Value(value) = own.item {
                Some(Reading::new(Some(value), own.sign == Sign::Signed))
            } else {
                None
            }
        }
    };
    let relation = readable(state, reading)?;
    relation
        .readings()
        .iter()
        .any(|it| phis.iter().any(|&phi| reading(phi) == Some(*it)))
        .then_some(())?;
    let first = body.insts_in(head).find(|&inst| !matches!(body.inst(inst).op, Op::Phi(_)))?;
    Some(Found {
        position: Position::floating(function.id(), first.into()),
        grounds: grounds(function, &relation),
        relation,
    })
}

impl Function<'_> {
    /// Its precondition and its summary.
    pub(super) fn contract(&self) -> impl Iterator<Item = Found> {
        let (driver, id) = (self.driver, self.id());
        let interface = driver.interface(id);
        let found = |position, cases: &Cases, reading: &dyn Fn(usize) -> Option<Reading>| {
            let mut state = driver.domains.strong.unwrap_or(driver.domains.cheap).top();
            state.assume_either(cases);
            let relation =
                readable(&state, |var| reading(port_index(var)?)).filter(|_| !state.is_bottom())?;
            let grounds = if let Position::Return(..) = position {
                grounds(self, &relation)
            } else {
                Vec::new()
            };
            Some(Found { position, relation, grounds })
        };
        let parameter = |port: &super::interface::Port| match port.item {
            Item::Value(value) if !self.terms.type_of(value).is_pointer() => {
                Some(Reading::new(Some(value), port.sign == Sign::Signed))
            }
            _ => None,
        };
        let parameters = self
            .inputs()
            .iter()
            .rev()
            .fold(0u32, |bits, it| bits << 1 | u32::from(parameter(it).is_some()));
        let precondition = (parameters.count_ones() > 1)
            .then(|| driver.precondition(id, parameters, Strength::Cheap, MAX_HEIGHT));
        let precondition = precondition.and_then(|it| {
            found(Position::function(id), &it, &|at| parameter(&interface.inputs[at]))
        });
        let has_result = interface.results[..] == [None]
            && interface.others().iter().any(|it| parameter(it).is_some());
        let summary = has_result.then(|| {
            let strength =
                if driver.cycle(id).recurses { Strength::Strong } else { Strength::Cheap };
            found(Position::returned(id), driver.summary(id, strength), &|at| match interface
                .others()
                .get(at)
            {
                Some(port) => parameter(port),
                None => Some(Reading::new(None, interface.summed[at].sign == Sign::Signed)),
            })
        });
        let summary = summary
            .flatten()
            .filter(|it| it.relation.readings().iter().any(|it| it.value.is_none()));
        precondition.into_iter().chain(summary)
    }
}
