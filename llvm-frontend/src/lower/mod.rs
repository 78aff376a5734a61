//! Lowers an LLVM module to a [`Program`]. What is not modelled becomes an unknown effect.

mod assembly;
mod attributes;
mod body;
mod call;
mod constant;
mod fixed;
mod gep;
mod implicit;
mod intrinsic;
mod known_names;
mod metadata;
mod operation;
mod symbol;
mod types;

use rustc_hash::FxHashMap;
use tarski_ir::{BlockId, ConstId, FunctionId, Program, ProgramBuilder, Symbol, TypeId};

pub(crate) use body::kept_operands;
pub(crate) use fixed::may_call;
pub(crate) use intrinsic::volatile_flag;
pub(crate) use symbol::catches_asynchronously;

use crate::llvm::version::{self, misc};
use crate::llvm::{Api, Block, Context, Layout, RawModule, Ty, Val};
use crate::tables::Tables;

/// The state of one lowering. LLVM makes each type and constant once, so they are cached by address.
struct Lowering {
    api: &'static Api,
    module: RawModule,
    context: Context,
    layout: Layout,
    program: ProgramBuilder,
    tables: Tables,
    /// Whether the ways to make poison that no check judges are left out.
    is_for_checking: bool,
    index_widths: types::IndexWidths,
    types: FxHashMap<Ty, types::Lowered>,
    constants: FxHashMap<Val, ConstId>,
    symbols: FxHashMap<Val, Symbol>,
    /// The blocks of the functions that a `blockaddress` names.
    addressed_blocks: FxHashMap<Block, BlockId>,
    signatures: FxHashMap<(Ty, u32), u32>,
    /// The intrinsics that become operations.
    operations: FxHashMap<Val, intrinsic::Operation>,
    attributes: attributes::Cache,
    metadata: metadata::Cache,
    assembly: assembly::Mentions,
    /// The values of the current function that no edit may be planned to replace.
    fixed: Vec<Val>,
    /// For calls with many operands, those that they take as `inalloca` or `swifterror`.
    reserved_operands: FxHashMap<Val, Vec<Val>>,
}

pub(crate) fn lower(
    api: &'static Api,
    module: RawModule,
    is_for_checking: bool,
) -> (Program, Tables) {
    let (context, layout) = (api.context_of(module), api.layout(module));
    let index_widths = types::IndexWidths::new(api.layout_string(module));
    let mut program = ProgramBuilder::new(index_widths.of(0));
    program.set_big_endian(api.byte_order(layout) == misc::BIG_ENDIAN);
    program.set_dialect(version::dialect(api.major));
    let mut tables = Tables::default();
    tables.stack_address_space = types::stack_address_space(api.layout_string(module));
    program.set_stack_address_space(tables.stack_address_space);
    let mut lowering = Lowering {
        api,
        module,
        context,
        layout,
        program,
        tables,
        is_for_checking,
        index_widths,
        types: FxHashMap::default(),
        constants: FxHashMap::default(),
        symbols: FxHashMap::default(),
        addressed_blocks: FxHashMap::default(),
        signatures: FxHashMap::default(),
        operations: FxHashMap::default(),
        attributes: attributes::Cache::new(api, context),
        metadata: metadata::Cache::new(api, context),
        assembly: assembly::Mentions::default(),
        fixed: Vec::new(),
        reserved_operands: FxHashMap::default(),
    };
    lowering.declare_symbols();
    lowering.define_symbols();
    let mut scratch = body::Scratch::default();
    for index in 0..lowering.tables.functions.len() {
        lowering.body(FunctionId::new(index), &mut scratch);
    }
    lowering.find_implicit_uses();
    (lowering.program.finish(), lowering.tables)
}

impl Lowering {
    /// A number for a function type under a calling convention.
    fn signature(&mut self, ty: Ty, convention: u32) -> u32 {
        let next = self.signatures.len() as u32;
        *self.signatures.entry((ty, convention)).or_insert(next)
    }

    #[inline]
    fn type_of(&mut self, value: Val) -> TypeId {
        self.ty(self.api.type_of(value)).id
    }
}
