//! Constants, and the other operands that belong to no function.

use std::num::FpCategory;

use rustc_hash::FxHashSet;
use tarski_ir::{BlockId, ConstId, Constant, FloatClasses, Linkage, Symbol};

use super::Lowering;
use crate::llvm::Val;
use crate::llvm::version::{opcode, type_kind, value_kind::*};

/// The most elements that packed floats or vectors are spelt out for. Each costs an LLVM constant.
const MAX_UNPACKED: u32 = 1024;

impl Lowering {
    #[inline]
    pub(super) fn constant(&mut self, value: Val) -> ConstId {
        self.constants.get(&value).copied().unwrap_or_else(|| self.new_constant(value))
    }

    /// Lowers a constant after its elements, without recursion.
    fn new_constant(&mut self, root: Val) -> ConstId {
        let api = self.api;
        let is_aggregate = |value| matches!(api.value_kind(value), ARRAY | STRUCT | VECTOR);
        if !is_aggregate(root) {
            let constant = self.leaf(root);
            return self.add_constant(root, constant);
        }
        let mut stack = vec![(root, Vec::new())];
        while let Some((aggregate, elements)) = stack.last_mut() {
            if elements.len() as u32 == api.operand_count(*aggregate) {
                self.add_constant(*aggregate, Constant::Aggregate(std::mem::take(elements)));
                stack.pop();
                continue;
            }
            let element = api.operand(*aggregate, elements.len() as u32);
            match self.constants.get(&element) {
                Some(&id) => elements.push(id),
                None if is_aggregate(element) => stack.push((element, Vec::new())),
                None => elements.push(self.new_constant(element)),
            }
        }
        self.constants[&root]
    }

    fn add_constant(&mut self, value: Val, constant: Constant) -> ConstId {
        let ty = self.type_of(value);
        let id = if let Constant::Address(symbol, offset) = constant {
            let id = self.program.intern_constant(ty, constant);
            if self.api.value_kind(value) == EXPRESSION {
                self.tables.addresses.insert(id, (symbol, offset));
            }
            id
        } else {
            self.program.add_constant(ty, constant)
        };
        if self.api.value_kind(value) == EXPRESSION
            && self.api.constant_opcode(value) == opcode::INT_TO_PTR
            && self.api.value_kind(self.api.operand(value, 0)) == INT
            && let Some(address) = self.api.int_value(self.api.operand(value, 0))
            && let Ok(address) = address.unsigned().try_into()
        {
            self.program.set_absolute_address(id, address);
        }
        if id.index() == self.tables.constants.len() {
            self.tables.constants.push(value);
        }
        self.constants.insert(value, id);
        id
    }

    fn leaf(&mut self, value: Val) -> Constant {
        let api = self.api;
        let kind = api.value_kind(value);
        let modelled =
            match kind {
                // One number may stand for all the lanes of a vector.
                INT | FLOAT if api.kind_of_type(value) == type_kind::VECTOR => {
                    if api.is_null(value) { Some(Constant::Zero) } else { self.packed(value, kind) }
                }
                INT => api.int_value(value).map(Constant::Int),
                FLOAT => self.float(value),
                NULL | ZERO => Some(Constant::Zero),
                UNDEF => Some(Constant::Undef),
                POISON if self.is_for_checking => Some(Constant::Undef),
                POISON => Some(Constant::Poison),
                DATA_ARRAY | DATA_VECTOR => self.packed(value, kind),
                BLOCK_ADDRESS => self.block_address(value),
                INLINE_ASM => {
                    self.assembly.add(api.assembly(value));
                    None
                }
                _ if api.is_constant(value) => self.address(value),
                _ => None,
            };
        modelled.unwrap_or_else(|| Constant::Opaque {
            id: self.tables.constants.len() as u32,
            symbols: self.mentioned_symbols(value),
            is_plain: matches!(kind, INT | BYTE | FLOAT | DATA_ARRAY | DATA_VECTOR),
        })
    }

    fn float(&self, value: Val) -> Option<Constant> {
        let api = self.api;
        // Going through a double would quieten a signalling NaN.
        let bits = |width| {
            api.unsigned_value(api.constant_bitcast(value, api.int_type(self.context, width)))
        };
        let (class, bits) = match api.kind_of_type(value) {
            type_kind::FLOAT => {
                let bits = bits(32);
                let number = f32::from_bits(bits as u32);
                (class(number.classify(), number.is_sign_negative(), bits >> 22 & 1 == 1), bits)
            }
            type_kind::DOUBLE => {
                let bits = bits(64);
                let number = f64::from_bits(bits);
                (class(number.classify(), number.is_sign_negative(), bits >> 51 & 1 == 1), bits)
            }
            type_kind::VECTOR | type_kind::SCALABLE_VECTOR => return None,
            _ if api.is_null(value) => (FloatClasses::PZERO, 0),
            _ => (FloatClasses::all(), self.tables.constants.len() as u64 + 1),
        };
        Some(Constant::Float { class, bits: bits.into() })
    }

    fn packed(&mut self, value: Val, kind: u32) -> Option<Constant> {
        let api = self.api;
        let width = api.scalar_width(api.element_type(api.type_of(value)));
        if let (DATA_ARRAY, Some(width)) = (kind, width) {
            let mut bytes = Box::<[u8]>::from(api.data(value));
            if cfg!(target_endian = "big") {
                bytes.chunks_mut(width as usize / 8).for_each(<[u8]>::reverse);
            }
            return Some(Constant::Data(bytes));
        }
        api.element(value, MAX_UNPACKED).is_none().then(|| {
            let elements = (0..).map_while(|index| api.element(value, index));
            Constant::Aggregate(elements.map(|element| self.constant(element)).collect())
        })
    }

    fn block_address(&mut self, value: Val) -> Option<Constant> {
        let api = self.api;
        let (function, block) = (api.addressed_function(value), api.addressed_block(value));
        if !self.addressed_blocks.contains_key(&block) {
            self.addressed_blocks.extend(api.blocks(function).zip((0..).map(BlockId::new)));
        }
        let Symbol::Function(function) = *self.symbols.get(&function)? else { return None };
        Some(Constant::BlockAddress(function, *self.addressed_blocks.get(&block)?))
    }

    /// A symbol under any number of `getelementptr`s, if none of them can be poison.
    fn address(&mut self, mut value: Val) -> Option<Constant> {
        let api = self.api;
        let mut steps = Vec::new();
        while api.value_kind(value) == EXPRESSION && api.constant_opcode(value) == opcode::GEP {
            steps.push(self.gep(value).filter(|gep| gep.strides.is_empty())?);
            value = api.operand(value, 0);
        }
        let symbol = *self.symbols.get(&value)?;
        let size = match symbol {
            Symbol::Function(_) => None,
            Symbol::Global(_) if api.is_thread_local(value) => return None,
            Symbol::Global(global) => {
                let global = self.program.program().global(global);
                global.size.filter(|_| global.linkage != Linkage::Optional)
            }
        };
        let is_inside = |offset| u64::try_from(offset).is_ok_and(|it| it <= size.unwrap_or(0));
        let offset = steps.iter().try_rfold(0i64, |before, step| {
            let after = before.checked_add(step.offset).filter(|&it| self.fits_index(it))?;
            (step.flags.is_empty() || is_inside(before) && is_inside(after)).then_some(after)
        })?;
        Some(Constant::Address(symbol, offset))
    }

    pub(super) fn mentioned_symbols(&self, root: Val) -> Vec<Symbol> {
        let api = self.api;
        let (mut symbols, mut seen, mut stack) = (Vec::new(), FxHashSet::default(), vec![root]);
        while let Some(value) = stack.pop() {
            if !api.is_constant(value) || !seen.insert(value) {
                continue;
            }
            match self.symbols.get(&value) {
                Some(&symbol) => symbols.push(symbol),
                None if api.value_kind(value) == BLOCK_ADDRESS => {
                    stack.push(api.addressed_function(value));
                }
                None => stack.extend(api.operands(value)),
            }
        }
        symbols
    }
}

fn class(category: FpCategory, is_negative: bool, is_quiet: bool) -> FloatClasses {
    let signed = |negative, positive| if is_negative { negative } else { positive };
    match category {
        FpCategory::Nan if is_quiet => FloatClasses::QNAN,
        FpCategory::Nan => FloatClasses::SNAN,
        FpCategory::Infinite => signed(FloatClasses::NINF, FloatClasses::PINF),
        FpCategory::Zero => signed(FloatClasses::NZERO, FloatClasses::PZERO),
        FpCategory::Subnormal => signed(FloatClasses::NSUB, FloatClasses::PSUB),
        FpCategory::Normal => signed(FloatClasses::NNORM, FloatClasses::PNORM),
    }
}
