//! What the ids of a lowered program stand for.

use std::cell::OnceCell;
use std::ffi::c_void;
use std::ptr::NonNull;

use rustc_hash::{FxHashMap, FxHashSet};
use tarski_ir::{
    BlockId, ConstId, FunctionId, InstId, Lists, Literal, Position, Site, Symbol, Value, ValueKind,
};

use crate::Module;
use crate::llvm::version::type_kind;
use crate::llvm::{Api, Block, Builder, Ty, Val};

/// The LLVM value of each id. Every getter gives `None` for an id that the program does not have.
#[derive(Default)]
pub(crate) struct Tables {
    pub(crate) functions: Vec<Val>,
    pub(crate) globals: Vec<Val>,
    pub(crate) constants: Vec<Val>,
    /// The addresses that are expressions. Several of those, some with `inrange`, may share an id.
    pub(crate) addresses: FxHashMap<ConstId, (Symbol, i64)>,
    /// These three have a list for each function.
    pub(crate) blocks: Lists<Block>,
    pub(crate) instructions: Lists<Val>,
    pub(crate) calls: Lists<InstId>,
    /// The values that nothing can take the place of, apart from stack slots.
    pub(crate) irreplaceable: FxHashSet<Val>,
    pub(crate) stack_address_space: u32,
    positions: OnceCell<FxHashMap<Val, Position>>,
}

fn list<T>(lists: &Lists<T>, function: FunctionId) -> &[T] {
    if function.index() < lists.count() { lists.get(function.index()) } else { &[] }
}

impl Tables {
    pub(crate) fn function(&self, function: FunctionId) -> Option<Val> {
        self.functions.get(function.index()).copied()
    }

    pub(crate) fn symbol(&self, symbol: Symbol) -> Option<Val> {
        match symbol {
            Symbol::Function(function) => self.function(function),
            Symbol::Global(global) => self.globals.get(global.index()).copied(),
        }
    }

    pub(crate) fn block(&self, function: FunctionId, block: BlockId) -> Option<Block> {
        list(&self.blocks, function).get(block.index()).copied()
    }

    pub(crate) fn instruction(&self, function: FunctionId, inst: InstId) -> Option<Val> {
        list(&self.instructions, function).get(inst.index()).copied()
    }

    /// The instruction of a site, if it is a call or an invoke.
    pub(crate) fn call(&self, api: &Api, site: Site) -> Option<Val> {
        self.instruction(site.caller, site.call).filter(|&call| api.is_call(call))
    }

    pub(crate) fn value(&self, api: &Api, scope: Option<FunctionId>, value: Value) -> Option<Val> {
        match value.kind() {
            ValueKind::Argument(index) => {
                let function = self.function(scope?)?;
                (index < api.parameter_count(function)).then(|| api.parameter(function, index))
            }
            ValueKind::Inst(inst) => self.instruction(scope?, inst),
            ValueKind::Const(constant) => self.constants.get(constant.index()).copied(),
        }
    }

    /// The value that a position is about, or else its function or call.
    pub(crate) fn at(&self, api: &Api, position: Position) -> Option<Val> {
        match position {
            Position::Function(function, _) | Position::Return(function, _) => {
                self.function(function)
            }
            Position::Argument(function, index, _) => {
                self.value(api, Some(function), Value::argument(index))
            }
            Position::Floating(scope, value, _) => self.value(api, scope, value),
            Position::CallSite(site) | Position::CallSiteReturn(site) => self.call(api, site),
            Position::CallSiteArgument(site, index) => {
                let call = self.call(api, site)?;
                (index < api.argument_count(call)).then(|| api.operand(call, index))
            }
        }
    }

    /// A literal as a constant, if it can have this type.
    pub(crate) fn literal(
        &self,
        api: &Api,
        builder: &Builder,
        literal: Literal,
        ty: Ty,
    ) -> Option<Val> {
        use type_kind::*;
        let address = |symbol, offset| {
            let base = self.symbol(symbol)?;
            Some(if offset == 0 { base } else { builder.offset(base, offset) })
        };
        let float = |width, bits| {
            api.constant_bitcast(
                api.small_int(api.int_type(builder.context, width), bits, false),
                ty,
            )
        };
        let constant = match (literal, api.type_kind(ty)) {
            (_, kind) if !is_data(kind) => return None,
            (Literal::Int(int), _) => builder.int(int),
            (Literal::Float(bits), FLOAT) => float(32, u32::try_from(bits).ok()?.into()),
            (Literal::Float(bits), DOUBLE) => float(64, bits),
            (Literal::Zero, _) => api.zero(ty),
            (Literal::Address(symbol, offset), _) => address(symbol, offset)?,
            (Literal::Constant(id), _) => match self.addresses.get(&id) {
                Some(&(symbol, offset)) => address(symbol, offset)?,
                None => {
                    self.constants.get(id.index()).copied().filter(|&it| api.is_constant(it))?
                }
            },
            _ => return None,
        };
        (api.type_of(constant) == ty).then_some(constant)
    }

    fn find_positions(&self, api: &Api) -> FxHashMap<Val, Position> {
        let constants = self.constants.iter().enumerate();
        let mut positions: FxHashMap<_, _> = constants
            .map(|(id, &value)| (value, Position::global(ConstId::new(id).into())))
            .collect();
        for (index, &function) in self.functions.iter().enumerate() {
            let caller = FunctionId::new(index);
            positions.insert(function, Position::function(caller));
            for (index, parameter) in (0..).zip(api.parameters(function)) {
                positions.insert(parameter, Position::argument(caller, index));
            }
            let instructions = self.instructions.get(index);
            for (inst, &value) in instructions.iter().enumerate() {
                positions.insert(value, Position::floating(caller, InstId::new(inst).into()));
            }
            for &call in self.calls.get(index) {
                let (value, site) = (instructions[call.index()], Site { caller, call });
                let position = match api.kind_of_type(value) {
                    type_kind::VOID => Position::CallSite(site),
                    _ => Position::CallSiteReturn(site),
                };
                positions.insert(value, position);
            }
        }
        positions
    }
}

/// Whether values of this kind of type may be replaced and annotated.
pub(crate) fn is_data(kind: u32) -> bool {
    use type_kind::*;
    is_float(kind)
        || matches!(kind, INTEGER | BYTE | POINTER | STRUCT | ARRAY | VECTOR | SCALABLE_VECTOR)
}

pub(crate) fn is_float(kind: u32) -> bool {
    use type_kind::*;
    matches!(kind, HALF | BFLOAT | FLOAT | DOUBLE | X86_FP80 | FP128 | PPC_FP128)
}

impl Module {
    /// The position of an `LLVMValueRef` in the program that [`lower`](Self::lower) last gave.
    ///
    /// A call gives its result's position, or its own if it has no result. There is none for a
    /// value that the program does not have, or once the module has changed.
    pub fn position_of(&self, value: NonNull<c_void>) -> Option<Position> {
        let tables = self.tables.as_ref()?;
        tables.positions.get_or_init(|| tables.find_positions(self.api)).get(&Val(value)).copied()
    }

    /// The `LLVMValueRef` that a position is about: for a function or its return the function,
    /// and for a call site the call. There is none once the module has changed.
    pub fn value_at(&self, position: Position) -> Option<NonNull<c_void>> {
        Some(self.tables.as_ref()?.at(self.api, position)?.0)
    }
}
