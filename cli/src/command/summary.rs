//! Spells what holds of a module's exports as `declare` lines.
//!
//! Each line stands by itself, and the lines are sorted. So a build can pick some with `grep`, and the text
//! changes only if a fact does.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::ir::{
    Access, Captures, Constant, FloatFormat, FunctionFlags, FunctionId, Linkage, Literal,
    MemoryEffects, Symbol, TypeId, TypeKind, ValueAttributes, ValueFlags,
};
use crate::lattice::{Int, WrappedRange};
use crate::{Claim, Position, Program, Solution};

/// A module with no exports still gives a valid file.
const HEADER: &str = "source_filename = \"tarski summarize\"\n";

type Facts = FxHashMap<Position, Vec<Claim>>;

pub fn write(solution: &Solution) -> String {
    let program = solution.program();
    let mut facts = Facts::default();
    solution
        .facts()
        .into_iter()
        .for_each(|it| facts.entry(it.position).or_default().push(it.claim));
    let lines: BTreeMap<_, _> = exports(program)
        .filter_map(|(name, function)| Some((name, declaration(program, &facts, name, function)?)))
        .collect();
    lines.into_values().fold(HEADER.into(), |text, line| text + &line)
}

/// The names whose definition here is the one that will run. C++ calls constructors by an alias.
fn exports(program: &Program) -> impl Iterator<Item = (&[u8], FunctionId)> {
    let functions = program.functions().map(|id| (program.function(id), id));
    let functions = functions.map(|(it, id)| (&*it.name, it.linkage, id));
    let aliases = program.globals().map(|id| program.global(id)).filter(|it| it.is_plain_alias);
    let aliases = aliases.filter_map(|it| match *program.constant(it.initializer?) {
        Constant::Address(Symbol::Function(id), 0) => Some((&*it.name, it.linkage, id)),
        _ => None,
    });
    functions.chain(aliases).filter_map(|(name, linkage, id)| {
        let function = program.function(id);
        let flags = program.function_attributes(function.attributes).flags;
        let is_final = linkage == Linkage::External
            && matches!(function.linkage, Linkage::External | Linkage::Internal)
            && !flags.contains(FunctionFlags::LOADER_REPLACEABLE);
        (is_final && function.body().is_some() && !name.is_empty()).then_some((name, id))
    })
}

/// There is none for a function with a type that cannot be spelt.
fn declaration(program: &Program, facts: &Facts, name: &[u8], id: FunctionId) -> Option<String> {
    let function = program.function(id);
    let at = |position, declared| attributes(facts.get(&position).map_or(&[], |it| it), declared);
    let mut parameters = Vec::new();
    for (index, parameter) in (0..).zip(&function.parameters) {
        let declared = stated(program.value_attributes(parameter.attributes));
        parameters
            .push(spell(program, parameter.ty)? + &at(Position::argument(id, index), declared));
    }
    parameters.extend(function.is_variadic.then(|| "...".to_owned()));

    let own = program.function_attributes(function.attributes);
    let flags = Claim::FUNCTION_FLAGS.iter().filter(|(flag, _)| own.flags.contains(*flag));
    let memory = (own.memory != MemoryEffects::ANY).then_some(Claim::Memory(own.memory));
    let effects = at(Position::function(id), flags.map(|it| it.1.clone()).chain(memory).collect());
    let result =
        at(Position::returned(id), stated(program.value_attributes(function.result_attributes)));
    let (ty, name) = (spell(program, function.result)?, quoted(name));
    Some(format!("declare{result} {ty} @{name}({}){effects}\n", parameters.join(", ")))
}

/// The attributes, each after a space. A new fact takes the place of what was declared of its kind.
fn attributes(facts: &[Claim], declared: Vec<Claim>) -> String {
    let constant = facts.iter().filter_map(|claim| match *claim {
        Claim::Constant(Literal::Int(value)) => Some(Claim::Range(only(value))),
        _ => None,
    });
    let claims = declared.into_iter().chain(facts.iter().cloned()).chain(constant);
    let by_kind: BTreeMap<_, _> =
        claims.filter_map(|it| Some((it.kind(), it.attribute()?))).collect();
    by_kind.values().map(|attribute| format!(" {attribute}")).collect()
}

fn only(value: Int) -> WrappedRange {
    WrappedRange { first: value, last: value }
}

/// What a definition declares, which a caller's own declaration may not.
fn stated(it: &ValueAttributes) -> Vec<Claim> {
    let has = |flag| it.flags.contains(flag);
    let claims = [
        (has(ValueFlags::NON_NULL), Claim::NonNull),
        (has(ValueFlags::NO_UNDEF), Claim::NoUndef),
        (has(ValueFlags::NO_ALIAS), Claim::NoAlias),
        (has(ValueFlags::NO_FREE), Claim::NoFree),
        (has(ValueFlags::RETURNED), Claim::Returned),
        (it.align_log2 > 0, Claim::Align(it.align_log2)),
        (it.dereferenceable_or_null > 0, Claim::DereferenceableOrNull(it.dereferenceable_or_null)),
        (it.dereferenceable > 0, Claim::Dereferenceable(it.dereferenceable)),
        (it.access != Access::all(), Claim::Access(it.access)),
        (it.captures != Captures::ANY, Claim::Captures(it.captures)),
        (!it.excluded_classes.is_empty(), Claim::NoFloatClass(it.excluded_classes)),
    ];
    let held = claims.into_iter().filter_map(|(holds, claim)| holds.then_some(claim));
    held.chain(it.range.map(Claim::Range)).collect()
}

/// Only types that callers pass in registers: scalars, and short lists of them.
fn spell(program: &Program, ty: TypeId) -> Option<String> {
    match &program.ty(ty).kind {
        TypeKind::Struct(fields) if !fields.is_empty() => {
            let fields: Option<Vec<_>> = fields.iter().map(|it| scalar(program, it.0)).collect();
            Some(format!("{{ {} }}", fields?.join(", ")))
        }
        TypeKind::Array { element, count, .. } => {
            Some(format!("[{count} x {}]", scalar(program, *element)?))
        }
        _ => scalar(program, ty),
    }
}

fn scalar(program: &Program, ty: TypeId) -> Option<String> {
    Some(match program.ty(ty).kind {
        TypeKind::Void => "void".into(),
        TypeKind::Int(width) => format!("i{width}"),
        TypeKind::Pointer(0) => "ptr".into(),
        TypeKind::Pointer(space) => format!("ptr addrspace({space})"),
        TypeKind::Float(FloatFormat::Single) => "float".into(),
        TypeKind::Float(FloatFormat::Double) => "double".into(),
        _ => return None,
    })
}

fn quoted(name: &[u8]) -> String {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.$-".contains(byte);
    let spell = |it: &u8| if is_plain(it) { char::from(*it).into() } else { format!("\\{it:02X}") };
    let text: String = name.iter().map(spell).collect();
    if name.iter().all(is_plain) && !name[0].is_ascii_digit() {
        text
    } else {
        format!("\"{text}\"")
    }
}
