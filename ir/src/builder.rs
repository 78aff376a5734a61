//! Builds a [`Program`].

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::{
    AllocFamilyId, Body, ConstId, Constant, Function, FunctionAttributes, FunctionAttributesId,
    FunctionId, Global, GlobalId, Program, Type, TypeId, ValueAttributes, ValueAttributesId,
};

/// Builds a [`Program`]. Add all symbols first, so that constants and bodies can name them.
#[derive(Debug)]
pub struct ProgramBuilder {
    program: Program,
    types: FxHashMap<Type, usize>,
    constants: FxHashMap<(TypeId, Constant), usize>,
    value_attributes: FxHashMap<ValueAttributes, usize>,
    function_attributes: FxHashMap<FunctionAttributes, usize>,
}

fn intern<T: Clone + Eq + Hash>(
    indices: &mut FxHashMap<T, usize>,
    table: &mut Vec<T>,
    item: T,
) -> usize {
    *indices.entry(item).or_insert_with_key(|item| {
        table.push(item.clone());
        table.len() - 1
    })
}

impl ProgramBuilder {
    /// An empty program for a little-endian target whose offsets have `index_width` bits.
    pub fn new(index_width: u32) -> Self {
        let mut builder = Self {
            program: Program {
                functions: Vec::new(),
                globals: Vec::new(),
                constants: Vec::new(),
                types: Vec::new(),
                value_attributes: Vec::new(),
                function_attributes: Vec::new(),
                alloc_families: FxHashMap::default(),
                absolute_addresses: FxHashMap::default(),
                index_width,
                is_big_endian: false,
                dialect: Default::default(),
                stack_address_space: 0,
            },
            types: FxHashMap::default(),
            constants: FxHashMap::default(),
            value_attributes: FxHashMap::default(),
            function_attributes: FxHashMap::default(),
        };
        builder.intern_value_attributes(ValueAttributes::default());
        builder.intern_function_attributes(FunctionAttributes::default());
        builder
    }

    /// Says that an opaque constant is a pointer that is made from this number.
    #[doc(hidden)] // Not part of the API.
    pub fn set_absolute_address(&mut self, constant: ConstId, address: u64) {
        self.program.absolute_addresses.insert(constant, address);
    }

    /// Says whether an integer's high byte comes first in memory.
    pub fn set_big_endian(&mut self, is_big_endian: bool) {
        self.program.is_big_endian = is_big_endian;
    }

    /// Says what attributes and instructions mean.
    #[doc(hidden)] // Not part of the API.
    pub fn set_dialect(&mut self, dialect: crate::Dialect) {
        self.program.dialect = dialect;
    }

    /// Says which address space new stack slots lie in. The default is zero.
    pub fn set_stack_address_space(&mut self, space: u32) {
        self.program.stack_address_space = space;
    }

    /// What has been built so far.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The id of a type.
    pub fn intern_type(&mut self, ty: Type) -> TypeId {
        TypeId::new(intern(&mut self.types, &mut self.program.types, ty))
    }

    /// A new id for a type, for one that differs from another in a way that [`Type`] does not show.
    #[doc(hidden)] // Not part of the API.
    pub fn add_type(&mut self, ty: Type) -> TypeId {
        self.program.types.push(ty);
        TypeId::new(self.program.types.len() - 1)
    }

    /// The id of a constant.
    pub fn intern_constant(&mut self, ty: TypeId, constant: Constant) -> ConstId {
        ConstId::new(intern(&mut self.constants, &mut self.program.constants, (ty, constant)))
    }

    /// A new id for a constant, for a frontend that already knows it to differ from all others.
    #[doc(hidden)] // Not part of the API.
    pub fn add_constant(&mut self, ty: TypeId, constant: Constant) -> ConstId {
        self.program.constants.push((ty, constant));
        ConstId::new(self.program.constants.len() - 1)
    }

    /// The id of the attributes of a parameter or result.
    pub fn intern_value_attributes(&mut self, attributes: ValueAttributes) -> ValueAttributesId {
        ValueAttributesId::new(intern(
            &mut self.value_attributes,
            &mut self.program.value_attributes,
            attributes,
        ))
    }

    /// The id of the attributes of a function or call.
    pub fn intern_function_attributes(
        &mut self,
        attributes: FunctionAttributes,
    ) -> FunctionAttributesId {
        FunctionAttributesId::new(intern(
            &mut self.function_attributes,
            &mut self.program.function_attributes,
            attributes,
        ))
    }

    /// The id of a family of allocators, such as `malloc`.
    pub fn intern_alloc_family(&mut self, name: impl AsRef<[u8]>) -> AllocFamilyId {
        self.program.intern_alloc_family(name.as_ref())
    }

    /// Adds a function.
    pub fn add_function(&mut self, function: Function) -> FunctionId {
        self.program.functions.push(function);
        FunctionId::new(self.program.functions.len() - 1)
    }

    /// A function that was added, to fill in.
    pub fn function_mut(&mut self, function: FunctionId) -> &mut Function {
        &mut self.program.functions[function.index()]
    }

    /// Gives a function its code. The functions that it calls must have their signatures by then.
    pub fn define(&mut self, function: FunctionId, mut body: Body) {
        body.resolve_callees(&self.program);
        self.function_mut(function).body = Some(body);
    }

    /// Adds a global.
    pub fn add_global(&mut self, global: Global) -> GlobalId {
        self.program.globals.push(global);
        GlobalId::new(self.program.globals.len() - 1)
    }

    /// A global that was added, to fill in.
    pub fn global_mut(&mut self, global: GlobalId) -> &mut Global {
        &mut self.program.globals[global.index()]
    }

    /// The finished program.
    pub fn finish(self) -> Program {
        self.program
    }
}
