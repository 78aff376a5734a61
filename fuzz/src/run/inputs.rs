//! The values that the world outside passes in.

use tarski_ir::{FunctionId, Linkage, TypeId, TypeKind, ValueAttributes, ValueFlags};

use super::call::Request;
use super::floats::{class_of, encode};
use super::library::HEAP_ALIGN_LOG2;
use super::memory::{Life, Origin, encode_scalar};
use super::outside::Handle;
use super::value::{Scalar, Val, mask};
use super::{Machine, Stop};
use crate::choices::Choices;
use crate::generate::RECORD_SIZE;

/// In a whole program, the names that start so are the exports.
pub const EXPORT_PREFIX: &[u8] = b"export";

impl Machine<'_> {
    pub(super) fn can_name(&self, name: &[u8], linkage: Linkage) -> bool {
        linkage != Linkage::Internal
            && (!self.world.is_whole_program || name.starts_with(EXPORT_PREFIX))
    }

    /// The definitions that can be called by name.
    pub(super) fn entries(&self) -> Vec<FunctionId> {
        let is_entry = |&id: &FunctionId| {
            let function = self.program.function(id);
            let is_main = self.world.is_strict && *function.name == *b"main";
            !is_main && function.body().is_some() && self.can_name(&function.name, function.linkage)
        };
        self.program.functions().filter(is_entry).collect()
    }

    /// Calls a function from outside, making up the arguments that are not `given`.
    pub(super) fn call_in(
        &mut self,
        callee: FunctionId,
        given: &[Option<Val>],
        choices: &mut Choices,
    ) -> Result<(), Stop> {
        let program = self.program;
        let function = program.function(callee);
        let original = self.world.original;
        let as_given = original.function(
            original.function_named(&function.name).expect("a rewrite adds no definition"),
        );
        let mut arguments = Vec::new();
        for (index, parameter) in function.parameters.iter().enumerate() {
            let known: Vec<_> =
                self.kept.iter().filter(|it| it.may_spread).map(|it| it.pointer).collect();
            let promised = original.value_attributes(as_given.parameters[index].attributes);
            let value = match given.get(index) {
                Some(Some(value)) => value.clone(),
                _ => self.invent(parameter.ty, promised, &known, true, choices)?,
            };
            arguments.push((parameter.ty, value));
        }
        let result = function.result;
        let value = self.call(Request {
            callee: Some(callee),
            site: None,
            is_tail: false,
            arguments,
            result,
        })?;
        if !program.ty(result).is_void() {
            self.publish(&self.encode(result, &value)?)?;
        }
        if program.ty(result).is_pointer() {
            let pointer = self.pointer_in(&value);
            self.kept.extend(pointer.map(Handle::unrestricted));
        }
        Ok(())
    }

    /// Whether a pointer is what generated programs expect of one.
    pub(super) fn is_record(&self, pointer: Scalar) -> bool {
        let object = self.object(pointer);
        object.life == Life::Alive
            && !object.is_constant
            && object.offset_of(pointer.bits, RECORD_SIZE).is_some()
    }

    /// A value that mostly keeps what is `promised`. A pointer may be one of those `known`.
    pub(super) fn invent(
        &mut self,
        ty: TypeId,
        promised: &ValueAttributes,
        known: &[Scalar],
        may_keep: bool,
        choices: &mut Choices,
    ) -> Result<Val, Stop> {
        if self.program.ty(ty).is_void() {
            return Ok(Val::VOID);
        }
        if let Some(fields) = self.fields(ty) {
            let fields = fields
                .into_iter()
                .map(|(ty, _)| self.invent(ty, promised, known, may_keep, choices));
            return Ok(Val::Fields(fields.collect::<Result<_, _>>()?));
        }
        let width = self.width(ty)?;
        if !promised.is_noundef() && choices.one_in(80) && !self.world.is_strict {
            return Ok(if choices.one_in(2) { Val::Poison } else { Val::undef(width) });
        }
        Ok(match (&self.program.ty(ty).kind, promised.range) {
            (TypeKind::Pointer(_), _) => {
                let may_be_null = !promised.flags.contains(ValueFlags::NON_NULL)
                    && promised.dereferenceable == 0
                    && !(self.world.is_strict && promised.copied_size > 0);
                let may_alias = !promised.flags.contains(ValueFlags::NO_ALIAS) && choices.one_in(2);
                match choices.pick_any(known).filter(|&it| may_alias && self.is_record(it)) {
                    _ if may_be_null && choices.one_in(10) => Val::bits(0),
                    Some(pointer) => Val::One(pointer),
                    None => self.new_record(
                        may_keep && !promised.flags.contains(ValueFlags::NO_ALIAS),
                        choices,
                    )?,
                }
            }
            (TypeKind::Float(_), _) => {
                let mut number = || match choices.below(12) {
                    0 => encode(width, f64::INFINITY) | 1,
                    1 => 1,
                    _ => encode(width, choices.float()),
                };
                let allowed = (0..4)
                    .map(|_| number())
                    .find(|&it| !promised.excluded_classes.intersects(class_of(width, it)));
                Val::bits(allowed.unwrap_or(0))
            }
            (_, Some(range)) => {
                let (first, last) = (range.first.unsigned() as u64, range.last.unsigned() as u64);
                let step = choices.integer(width).min(last.wrapping_sub(first) & mask(width));
                Val::bits(first.wrapping_add(step) & mask(width))
            }
            _ => Val::bits(choices.integer(width)),
        })
    }

    fn new_record(&mut self, is_kept: bool, choices: &mut Choices) -> Result<Val, Stop> {
        let record =
            self.allocate(Origin::Heap, RECORD_SIZE, choices.pick(&[3, HEAP_ALIGN_LOG2]))?;
        let code = if choices.one_in(2) { Val::One(self.foreign_code) } else { Val::bits(0) };
        let fields = [Val::bits(choices.integer(64)), Val::bits(0), code];
        self.object_mut(record).bytes =
            fields.iter().flat_map(|field| encode_scalar(field, 8)).collect();
        self.kept.extend(is_kept.then_some(Handle::unrestricted(record)));
        Ok(Val::One(record))
    }
}
