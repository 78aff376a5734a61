//! Seeded edits of every kind, with no regard for what the program means or LLVM allows.

use fastrand::Rng;
use tarski_ir::*;
use tarski_lattice::{Int, WrappedRange};

fn literal(program: &Program, ty: TypeId, rng: &mut Rng) -> Literal {
    let function =
        rng.choice(program.functions()).filter(|&it| program.function(it).intrinsic.is_none());
    let constant = rng.choice(program.constants());
    match (rng.u8(..4), program.ty(ty).int_width(), function, constant) {
        (0.., Some(width), ..) => Literal::Int(Int::new(width, rng.u128(..))),
        (0, _, Some(function), _) => Literal::Address(Symbol::Function(function), rng.i64(0..2)),
        (1, .., Some(constant)) if program.as_function(constant.into()).is_none() => {
            Literal::Constant(constant)
        }
        (2, ..) => Literal::Float(rng.u32(..).into()),
        _ => Literal::Zero,
    }
}

fn claim(rng: &mut Rng) -> Claim {
    let access = Access::from_bits_truncate(rng.u8(..));
    let width = [1, 8, 32, 64, 128][rng.usize(..5)];
    let claims = [
        Claim::NoReturn,
        Claim::NoUnwind,
        Claim::NoSync,
        Claim::NoFree,
        Claim::NoRecurse,
        Claim::WillReturn,
        Claim::MustProgress,
        Claim::Memory(MemoryEffects::everywhere(access)),
        Claim::Returned,
        Claim::Captures(Captures::NONE),
        Claim::Access(access),
        Claim::NonNull,
        Claim::Align(rng.u8(..40)),
        Claim::Dereferenceable(rng.u64(..9)),
        Claim::DereferenceableOrNull(rng.u64(..9)),
        Claim::NoAlias,
        Claim::NoUndef,
        Claim::NoFloatClass(FloatClasses::from_bits_truncate(rng.u16(..))),
        Claim::Range(WrappedRange {
            first: Int::new(width, rng.u128(..)),
            last: Int::new(width, 1),
        }),
    ];
    rng.choice(claims).unwrap()
}

/// Every position of a function.
pub fn positions(program: &Program, caller: FunctionId) -> Vec<Position> {
    let function = program.function(caller);
    let mut positions = vec![Position::function(caller), Position::returned(caller)];
    positions
        .extend((0..function.parameters.len() as u32).map(|at| Position::argument(caller, at)));
    if let Some(body) = function.body() {
        positions.extend(body.insts().map(|inst| Position::floating(caller, inst.into())));
        for &call in body.calls() {
            let site = Site { caller, call };
            positions.extend([Position::CallSite(site), Position::CallSiteReturn(site)]);
            let arguments = 0..body.arguments(call).len() as u32;
            positions.extend(arguments.map(|at| Position::CallSiteArgument(site, at)));
        }
    }
    positions
}

fn code_edits(program: &Program, function: FunctionId, inst: InstId, rng: &mut Rng) -> Vec<Edit> {
    let body = program.function(function).body().unwrap();
    let mut edits = vec![
        Edit::ReplaceValue(inst.into(), literal(program, body.inst(inst).ty, rng)),
        Edit::SetCallee(inst, rng.choice(program.functions()).unwrap()),
        Edit::MoveToStack { allocation: inst, size: 8, align_log2: 3, is_zeroed: rng.bool() },
        Edit::Delete(inst),
        Edit::DropUnwindEdge(inst),
        Edit::DropNormalEdge(inst),
    ];
    for (operand, &value) in (0..).zip(body.operands(inst)) {
        let literal = literal(program, program.type_of(function, value), rng);
        edits.push(Edit::ReplaceUse(Use { user: inst, operand }, literal));
    }
    let successors = body.successors(body.inst(inst).block);
    edits.extend(rng.choice(successors).map(|&target| Edit::JumpTo(inst, target)));
    edits.extend(rng.choice(successors).map(|&target| Edit::DropCases(inst, vec![target])));
    edits.extend((rng.u8(..4) == 0).then_some(Edit::Unreachable(inst)));
    edits
}

/// Edits for a program. The seed also sets how many there are.
pub fn edits(program: &Program, seed: u64) -> Edits {
    let mut rng = Rng::with_seed(seed);
    let rarity = [2, 5, 12, 40][seed as usize % 4];
    let mut all = Edits::default();
    for function in program.functions() {
        let mut edits = Vec::new();
        // LLVM gives an intrinsic its own attributes anew whenever it reads one.
        if program.function(function).intrinsic.is_none() {
            for position in positions(program, function) {
                edits.extend((0..8).map(|_| Edit::SetAttribute(position, claim(&mut rng))));
                edits.push(Edit::RemoveAttribute(position, claim(&mut rng)));
            }
        }
        for (index, parameter) in (0..).zip(&program.function(function).parameters) {
            let literal = literal(program, parameter.ty, &mut rng);
            edits.push(Edit::ReplaceValue(Value::argument(index), literal));
        }
        for inst in program.function(function).body().into_iter().flat_map(Body::insts) {
            edits.extend(code_edits(program, function, inst, &mut rng));
        }
        edits.retain(|_| rng.u8(..rarity) == 0);
        rng.shuffle(&mut edits);
        all.functions.push(FunctionEdits { function, edits });
        all.deleted.extend((rng.u8(..rarity) == 0).then_some(function));
    }
    all
}
