//! A whole program.

use rustc_hash::FxHashMap;
use tarski_lattice::Int;
use tarski_solver::{Calls, Ids};

use crate::{
    AllocFamilyId, ConstId, Constant, Function, FunctionAttributes, FunctionAttributesId,
    FunctionId, Global, GlobalId, InstId, Symbol, Type, TypeId, Value, ValueAttributes,
    ValueAttributesId, ValueKind,
};

/// The id types of a [`Program`], for the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ProgramIds {}

impl Ids for ProgramIds {
    type Function = FunctionId;
    type Value = Value;
    type Call = InstId;
}

/// A place in a [`Program`] that a fact can be about.
pub type Position = tarski_solver::Position<ProgramIds>;
/// A call in a [`Program`].
pub type Site = tarski_solver::Site<ProgramIds>;

const _: () = assert!(size_of::<Position>() <= 16);

/// Functions, globals and the tables that they refer to. Made by a [`ProgramBuilder`](crate::ProgramBuilder).
#[derive(Debug)]
pub struct Program {
    pub(crate) functions: Vec<Function>,
    pub(crate) globals: Vec<Global>,
    pub(crate) constants: Vec<(TypeId, Constant)>,
    pub(crate) types: Vec<Type>,
    pub(crate) value_attributes: Vec<ValueAttributes>,
    pub(crate) function_attributes: Vec<FunctionAttributes>,
    pub(crate) alloc_families: FxHashMap<Box<[u8]>, AllocFamilyId>,
    pub(crate) absolute_addresses: FxHashMap<ConstId, u64>,
    pub(crate) index_width: u32,
    pub(crate) is_big_endian: bool,
    pub(crate) dialect: crate::Dialect,
    pub(crate) stack_address_space: u32,
}

impl Program {
    /// Every function.
    pub fn functions(
        &self,
    ) -> impl ExactSizeIterator<Item = FunctionId> + DoubleEndedIterator + use<> {
        (0..self.functions.len()).map(FunctionId::new)
    }

    /// Every global.
    pub fn globals(&self) -> impl ExactSizeIterator<Item = GlobalId> + use<> {
        (0..self.globals.len()).map(GlobalId::new)
    }

    /// Every constant.
    pub fn constants(&self) -> impl ExactSizeIterator<Item = ConstId> + use<> {
        (0..self.constants.len()).map(ConstId::new)
    }

    /// Every type.
    pub fn types(&self) -> impl ExactSizeIterator<Item = TypeId> + use<> {
        (0..self.types.len()).map(TypeId::new)
    }

    /// A function.
    #[inline]
    pub fn function(&self, function: FunctionId) -> &Function {
        &self.functions[function.index()]
    }

    /// The function with this symbol name.
    pub fn function_named(&self, name: impl AsRef<[u8]>) -> Option<FunctionId> {
        self.functions().find(|&function| *self.function(function).name == *name.as_ref())
    }

    /// A global.
    #[inline]
    pub fn global(&self, global: GlobalId) -> &Global {
        &self.globals[global.index()]
    }

    /// A constant.
    #[inline]
    pub fn constant(&self, constant: ConstId) -> &Constant {
        &self.constants[constant.index()].1
    }

    /// The number that an opaque constant is, if it is a pointer that is made from one.
    #[doc(hidden)] // Not part of the API.
    pub fn absolute_address(&self, constant: ConstId) -> Option<u64> {
        self.absolute_addresses.get(&constant).copied()
    }

    /// The type of a constant.
    #[inline]
    pub fn constant_type(&self, constant: ConstId) -> TypeId {
        self.constants[constant.index()].0
    }

    /// A type.
    #[inline]
    pub fn ty(&self, ty: TypeId) -> &Type {
        &self.types[ty.index()]
    }

    /// The attributes of a parameter or result.
    #[inline]
    pub fn value_attributes(&self, id: ValueAttributesId) -> &ValueAttributes {
        &self.value_attributes[id.index()]
    }

    /// The attributes of a function or call.
    #[inline]
    pub fn function_attributes(&self, id: FunctionAttributesId) -> &FunctionAttributes {
        &self.function_attributes[id.index()]
    }

    pub(crate) fn intern_alloc_family(&mut self, name: &[u8]) -> AllocFamilyId {
        let next = AllocFamilyId::new(self.alloc_families.len());
        *self.alloc_families.entry(name.into()).or_insert(next)
    }

    /// The width in bits of offsets in address space zero.
    pub fn index_width(&self) -> u32 {
        self.index_width
    }

    /// What its attributes and instructions mean.
    #[doc(hidden)] // Not part of the API.
    pub fn dialect(&self) -> crate::Dialect {
        self.dialect
    }

    /// Whether an integer's high byte comes first in memory.
    pub fn is_big_endian(&self) -> bool {
        self.is_big_endian
    }

    /// The type of a value of `function`.
    ///
    /// # Panics
    /// If the function has no such value.
    #[inline]
    pub fn type_of(&self, function: FunctionId, value: Value) -> TypeId {
        match value.kind() {
            ValueKind::Argument(index) => self.function(function).parameters[index as usize].ty,
            ValueKind::Inst(inst) => {
                self.function(function).body().expect("only a body has instructions").inst(inst).ty
            }
            ValueKind::Const(constant) => self.constant_type(constant),
        }
    }

    /// The integer that a value is, if it is an integer constant.
    #[inline]
    pub fn as_int(&self, value: Value) -> Option<Int> {
        if let Constant::Int(int) = self.constant(value.as_const()?) { Some(*int) } else { None }
    }

    /// The function that a value is, if it is the address of one.
    #[inline]
    pub fn as_function(&self, value: Value) -> Option<FunctionId> {
        if let Constant::Address(Symbol::Function(function), 0) = self.constant(value.as_const()?) {
            Some(*function)
        } else {
            None
        }
    }
}

impl Calls<ProgramIds> for Program {
    #[inline]
    fn callee(&self, site: Site) -> Option<FunctionId> {
        self.function(site.caller).body()?.call(site.call)?.callee
    }

    #[inline]
    fn operand(&self, site: Site, index: u32) -> Option<Value> {
        self.function(site.caller).body()?.arguments(site.call).get(index as usize).copied()
    }

    fn result(&self, site: Site) -> Value {
        site.call.into()
    }

    fn parameter(&self, function: FunctionId, index: u32) -> Option<Value> {
        ((index as usize) < self.function(function).parameters.len())
            .then_some(Value::argument(index))
    }

    fn callback_parameter(&self, site: Site, index: u32) -> Option<(FunctionId, u32)> {
        self.function(self.callee(site)?).callbacks.iter().find_map(|callback| {
            let target = self.as_function(self.operand(site, callback.callee)?)?;
            let parameter =
                callback.arguments.iter().position(|&argument| argument == Some(index))? as u32;
            self.parameter(target, parameter).map(|_| (target, parameter))
        })
    }
}
