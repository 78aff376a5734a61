//! Globals, functions and constants: the part of linker and loader.

use tarski_ir::{ConstId, Constant, FunctionId, Global, GlobalId, Linkage, Symbol};

use super::memory::{Origin, encode_scalar};
use super::outside::Handle;
use super::value::{Scalar, Val};
use super::{Machine, Stop};
use crate::choices::mix;

impl Machine<'_> {
    pub(super) fn load_symbols(&mut self) -> Result<(), Stop> {
        let program = self.program;
        if program.is_big_endian() || program.index_width() != 64 {
            return Err(Stop::unsupported("this data layout"));
        }
        self.allocate(Origin::Null, 0, 0)?;
        self.objects[0].base = 0;
        self.foreign_code = self.allocate(Origin::ForeignCode, 0, 0)?;
        let globals = program.globals().map(|id| (Symbol::Global(id), program.global(id)));
        let globals =
            globals.map(|(symbol, it)| (symbol, it.size.unwrap_or(0), it.align_log2, it.linkage));
        let functions = program
            .functions()
            .map(|id| (Symbol::Function(id), 0, 0, program.function(id).linkage));
        for (symbol, size, align_log2, linkage) in globals.chain(functions) {
            // With none stated, a global has the alignment of its type.
            let align_log2 =
                if align_log2 == 0 { size.max(1).ilog2().min(3) as u8 } else { align_log2 };
            let address = self.allocate(Origin::Symbol(symbol), size, align_log2)?;
            let is_missing = linkage == Linkage::Optional && self.is_left_to_linker(symbol);
            self.symbols.push(if is_missing { 0.into() } else { address });
        }
        for id in program.globals().filter(|&id| program.global(id).is_alias) {
            self.symbols[id.index()] = self.target_of(id)?;
        }
        self.constants = program.constants().map(|constant| self.evaluate(constant)).collect();

        for id in program.globals() {
            let (global, address) = (program.global(id), self.symbols[id.index()]);
            if address.bits == 0 || global.is_alias {
                continue;
            }
            let is_replaced = global.linkage == Linkage::Replaceable
                && !self.world.is_whole_program
                && self.is_left_to_linker(Symbol::Global(id));
            match global.initializer.filter(|_| !is_replaced) {
                Some(initializer) => {
                    let bytes = self
                        .encode(program.constant_type(initializer), &self.constant(initializer)?)?;
                    self.object_mut(address).bytes = bytes;
                }
                None => {
                    self.object_mut(address).bytes.fill(encode_scalar(&Val::bits(0), 1).remove(0))
                }
            }
            self.object_mut(address).is_constant = global.is_constant;
            if self.is_shared(global) {
                self.kept.push(Handle::unrestricted(address));
            }
        }
        Ok(())
    }

    /// What an alias stands for. Only an internal one for a function is played.
    fn target_of(&self, alias: GlobalId) -> Result<Scalar, Stop> {
        let alias = self.program.global(alias);
        match (alias.linkage, alias.initializer.map(|it| self.program.constant(it))) {
            (Linkage::Internal, Some(&Constant::Address(target @ Symbol::Function(_), 0))) => {
                Ok(self.base_of(target))
            }
            _ => Err(Stop::unsupported(alias)),
        }
    }

    /// Whether the world outside can name a global.
    pub(super) fn is_shared(&self, global: &Global) -> bool {
        global.initializer.is_none() || self.can_name(&global.name, global.linkage)
    }

    /// Whether, in this run, the linker takes its freedom to replace or leave out a symbol.
    fn is_left_to_linker(&self, symbol: Symbol) -> bool {
        mix(self.seed, self.name_hash(symbol)) & 1 == 0
    }

    pub(super) fn runs_own_body(&self, id: FunctionId) -> bool {
        let function = self.program.function(id);
        let is_open = function.linkage == Linkage::Replaceable && !self.world.is_whole_program;
        function.body().is_some() && !(is_open && self.is_left_to_linker(Symbol::Function(id)))
    }

    /// Stands for a symbol in a way that a rewrite does not change.
    pub(super) fn name_hash(&self, symbol: Symbol) -> u64 {
        let name = match symbol {
            Symbol::Function(function) => &self.program.function(function).name,
            Symbol::Global(global) => &self.program.global(global).name,
        };
        name.iter().fold(0, |hash, &byte| mix(hash, byte.into()))
    }

    pub(super) fn base_of(&self, symbol: Symbol) -> Scalar {
        self.symbols[match symbol {
            Symbol::Global(global) => global.index(),
            Symbol::Function(function) => self.program.globals().len() + function.index(),
        }]
    }

    pub(super) fn address(&self, symbol: Symbol, offset: i64) -> Val {
        let base = self.base_of(symbol);
        Val::One(Scalar { bits: base.bits.wrapping_add_signed(offset), ..base })
    }

    pub(super) fn constant(&self, constant: ConstId) -> Result<Val, Stop> {
        self.constants[constant.index()].clone()
    }

    fn evaluate(&self, constant: ConstId) -> Result<Val, Stop> {
        let ty = self.program.constant_type(constant);
        match self.program.constant(constant) {
            Constant::Int(int) => self.width(ty).map(|_| Val::bits(int.unsigned() as u64)),
            Constant::Float { bits, .. } => self.width(ty).map(|_| Val::bits(*bits as u64)),
            Constant::Zero => self.build(ty, 0, &|_, _| Val::bits(0)),
            Constant::Undef => self.build(ty, 0, &|width, _| Val::undef(width)),
            Constant::Poison => Ok(Val::Poison),
            Constant::Address(symbol, offset) => Ok(self.address(*symbol, *offset)),
            Constant::Aggregate(fields) => Ok(Val::Fields(
                fields.iter().map(|&field| self.evaluate(field)).collect::<Result<_, _>>()?,
            )),
            Constant::Data(data) => {
                let bytes = data.iter().flat_map(|&byte| encode_scalar(&Val::bits(byte.into()), 1));
                self.decode(ty, &bytes.collect::<Vec<_>>())
            }
            other => Err(Stop::unsupported(other)),
        }
    }
}
