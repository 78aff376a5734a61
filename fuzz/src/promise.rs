//! Attributes and facts in one form, filed where the interpreter meets them.
//!
//! Both are checked by the same code. Breaking an attribute gives poison or undefined behaviour;
//! breaking a fact refutes it.

use tarski_ir::{
    Access, Captures, Claim, ClaimKind, Fact, FunctionAttributesId, FunctionId, InstId,
    MemoryEffects, Op, Position, Program, ProgramIds, Site, ValueAttributesId, ValueFlags,
    ValueKind,
};
use tarski_lattice::Int;
use tarski_solver::Contexts;

use crate::judges::is_judged;

/// Who made a promise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Attribute,
    /// The fact with this index.
    Fact(usize),
}

/// Which part of a function or instruction a promise is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Whole,
    Result,
    Argument(usize),
}

/// Says whether an element of a user's domain allows an integer, an address or the bits of a float.
pub type Membership = Box<dyn Fn(Int) -> bool>;

pub struct Promise {
    pub subject: Subject,
    pub claim: Claim,
    pub source: Source,
    /// The calls that the stack must end with, innermost first.
    pub context: Vec<Site>,
    pub membership: Option<Membership>,
}

/// In each list, attributes come before facts, so facts see the poison that attributes make.
pub struct Promises {
    functions: Vec<Vec<Promise>>,
    insts: Vec<Vec<Vec<Promise>>>,
    pub fact_count: usize,
}

fn declared(
    subject: Subject,
    claims: impl IntoIterator<Item = Option<Claim>>,
) -> impl Iterator<Item = Promise> {
    claims.into_iter().flatten().map(move |claim| Promise {
        subject,
        claim,
        source: Source::Attribute,
        context: Vec::new(),
        membership: None,
    })
}

fn of_value(
    program: &Program,
    subject: Subject,
    id: ValueAttributesId,
) -> impl Iterator<Item = Promise> {
    let it = program.value_attributes(id);
    let flag = |flag, claim| it.flags.contains(flag).then_some(claim);
    declared(
        subject,
        [
            flag(ValueFlags::NON_NULL, Claim::NonNull),
            (it.align_log2 > 0).then_some(Claim::Align(it.align_log2)),
            it.range.map(Claim::Range),
            (!it.excluded_classes.is_empty()).then_some(Claim::NoFloatClass(it.excluded_classes)),
            flag(ValueFlags::NO_UNDEF, Claim::NoUndef),
            (it.dereferenceable > 0).then_some(Claim::Dereferenceable(it.dereferenceable)),
            (it.dereferenceable_or_null > 0)
                .then_some(Claim::DereferenceableOrNull(it.dereferenceable_or_null)),
            flag(ValueFlags::NO_ALIAS, Claim::NoAlias),
            flag(ValueFlags::NO_FREE, Claim::NoFree),
            flag(ValueFlags::RETURNED, Claim::Returned),
            (it.access != Access::all()).then_some(Claim::Access(it.access)),
            (it.captures != Captures::ANY).then_some(Claim::Captures(it.captures)),
        ],
    )
}

fn of_signature(
    program: &Program,
    whole: FunctionAttributesId,
    result: ValueAttributesId,
    arguments: impl Iterator<Item = ValueAttributesId>,
) -> Vec<Promise> {
    let it = program.function_attributes(whole);
    let flags = Claim::FUNCTION_FLAGS.iter();
    let flags = flags.map(|(flag, claim)| it.flags.contains(*flag).then(|| claim.clone()));
    let memory = (it.memory != MemoryEffects::ANY).then_some(Claim::Memory(it.memory));
    let mut promises: Vec<_> = declared(Subject::Whole, flags.chain([memory])).collect();
    let values = arguments.enumerate().map(|(index, id)| (Subject::Argument(index), id));
    for (subject, id) in values.chain([(Subject::Result, result)]) {
        if id != ValueAttributesId::NONE {
            promises.extend(of_value(program, subject, id));
        }
    }
    promises
}

/// Whether a claim at a call is about what the callee does, and not about the result.
fn is_about_conduct(claim: &Claim) -> bool {
    claim.is_function_attribute() || claim.built_in_kind().is_some_and(ClaimKind::is_event)
}

impl Promises {
    /// What the attributes of a program promise.
    pub fn declared(program: &Program) -> Self {
        let mut promises = Self { functions: Vec::new(), insts: Vec::new(), fact_count: 0 };
        for function in program.functions().map(|id| program.function(id)) {
            let parameters = function.parameters.iter().map(|parameter| parameter.attributes);
            promises.functions.push(match function.intrinsic {
                // Their attributes leave out what a volatile operand adds.
                Some(_) => Vec::new(),
                None => of_signature(
                    program,
                    function.attributes,
                    function.result_attributes,
                    parameters,
                ),
            });
            let insts = function.body().into_iter().flat_map(|body| {
                body.insts().map(|inst| match (body.call(inst), body.inst(inst).op) {
                    (Some(call), _) => of_signature(
                        program,
                        call.attributes,
                        call.result_attributes,
                        call.arguments.iter().copied(),
                    ),
                    (_, Op::Load(_, id)) => of_value(program, Subject::Result, id).collect(),
                    _ => Vec::new(),
                })
            });
            promises.insts.push(insts.collect());
        }
        promises
    }

    /// Adds a fact, and says whether it is more than an attribute restated. `None` means that no
    /// run would judge it.
    pub fn add(
        &mut self,
        program: &Program,
        fact: &Fact,
        contexts: &Contexts<ProgramIds>,
        membership: Option<Membership>,
    ) -> Option<bool> {
        let of_inst = if is_about_conduct(&fact.claim) { Subject::Whole } else { Subject::Result };
        let (inst, subject) = match fact.position {
            Position::Function(..) => (None, Subject::Whole),
            Position::Return(..) => (None, Subject::Result),
            Position::Argument(_, index, _) => (None, Subject::Argument(index as usize)),
            Position::Floating(_, value, _) => match value.kind() {
                ValueKind::Argument(index) => (None, Subject::Argument(index as usize)),
                ValueKind::Inst(inst) => (Some(inst), of_inst),
                ValueKind::Const(_) => return None,
            },
            Position::CallSite(site) | Position::CallSiteReturn(site) => (Some(site.call), of_inst),
            Position::CallSiteArgument(site, index) => {
                (Some(site.call), Subject::Argument(index as usize))
            }
        };
        let function = fact.position.scope()?;
        let is_known = fact.claim.built_in_kind().is_some() || membership.is_some();
        if !is_known
            || !is_judged(&fact.claim, program.function(function).body().zip(inst), subject)
        {
            return None;
        }
        let function = function.index();
        let list = match inst {
            Some(inst) => &mut self.insts[function][inst.index()],
            None => &mut self.functions[function],
        };
        let is_new =
            !list.iter().any(|known| known.subject == subject && known.claim == fact.claim);
        list.push(Promise {
            subject,
            claim: fact.claim.clone(),
            source: Source::Fact(self.fact_count),
            context: contexts.sites(fact.position.context()).collect(),
            membership,
        });
        self.fact_count += 1;
        Some(is_new)
    }

    pub fn of_function(&self, function: FunctionId) -> &[Promise] {
        &self.functions[function.index()]
    }

    pub fn of_inst(&self, function: FunctionId, inst: InstId) -> &[Promise] {
        &self.insts[function.index()][inst.index()]
    }
}
