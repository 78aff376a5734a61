//! Where each function and global is mentioned.

use rayon::prelude::*;
use tarski_ir::{
    ConstId, Constant, FunctionId, GlobalId, InstId, Intrinsic, Lists, Program, Site, Symbol, Use,
};
use tarski_solver::Calls;

/// One mention of a symbol, other than as the callee of a call with its own signature.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mention {
    /// An operand is its address, plus these bytes.
    Operand(FunctionId, Use, i64),
    /// The initializer of a global holds its address.
    Initializer(GlobalId),
    /// Its address is part of something that is not followed.
    Hidden,
}

pub(crate) struct SymbolUses {
    function_count: usize,
    calls: Lists<Site>,
    mentions: Lists<Mention>,
}

#[derive(Default)]
struct Found {
    calls: Vec<(u32, Site)>,
    mentions: Vec<(Symbol, Mention)>,
}

impl SymbolUses {
    pub fn new(program: &Program) -> Self {
        let functions: Vec<_> = program.functions().collect();
        let parts: Vec<_> = (functions.par_iter().with_min_len(64))
            .fold(Found::default, |mut found, &function| {
                found.scan(program, function);
                found
            })
            .collect();
        let mut all = Found::default();
        for part in parts {
            all.calls.extend(part.calls);
            all.mentions.extend(part.mentions);
        }
        for id in program.globals() {
            let global = program.global(id);
            if let Some(initializer) = global.initializer {
                all.scan_constant(
                    program,
                    initializer,
                    if global.is_alias { Mention::Hidden } else { Mention::Initializer(id) },
                );
            }
        }
        let function_count = functions.len();
        let mentions: Vec<_> = all
            .mentions
            .iter()
            .map(|&(symbol, mention)| (index(function_count, symbol) as u32, mention))
            .collect();
        Self {
            function_count,
            calls: Lists::group(function_count, &all.calls),
            mentions: Lists::group(function_count + program.globals().len(), &mentions),
        }
    }

    /// The direct calls to a function.
    #[inline]
    pub fn calls(&self, function: FunctionId) -> &[Site] {
        self.calls.get(function.index())
    }

    pub fn mentions(&self, symbol: Symbol) -> &[Mention] {
        self.mentions.get(index(self.function_count, symbol))
    }
}

/// The variable of which an instruction gives the running thread's copy.
pub(crate) fn thread_local(
    program: &Program,
    caller: FunctionId,
    call: InstId,
) -> Option<GlobalId> {
    let body = program.function(caller).body()?;
    let callee = body.call(call).and_then(|_| program.callee(Site { caller, call }))?;
    (program.function(callee).intrinsic == Some(Intrinsic::ThreadLocalAddress)).then_some(())?;
    per_thread(program, body.operands(call)[0].as_const()?)
}

/// The variable that the operand of such an instruction names.
pub(crate) fn per_thread(program: &Program, constant: ConstId) -> Option<GlobalId> {
    let Constant::Opaque { symbols, .. } = program.constant(constant) else { return None };
    let [Symbol::Global(global)] = symbols[..] else { return None };
    program.global(global).is_per_thread.then_some(global)
}

fn index(function_count: usize, symbol: Symbol) -> usize {
    match symbol {
        Symbol::Function(function) => function.index(),
        Symbol::Global(global) => function_count + global.index(),
    }
}

impl Found {
    fn scan(&mut self, program: &Program, function: FunctionId) {
        for &attachment in &program.function(function).attachments {
            self.scan_constant(program, attachment, Mention::Hidden);
        }
        let Some(body) = program.function(function).body() else { return };
        for user in body.insts() {
            let operands = body.operands(user);
            for (operand, constant) in operands
                .iter()
                .enumerate()
                .filter_map(|(index, value)| Some((index, value.as_const()?)))
            {
                match *program.constant(constant) {
                    Constant::Int(_) => {}
                    Constant::Address(Symbol::Function(callee), 0)
                        if operand + 1 == operands.len()
                            && body.call(user).is_some_and(|call| {
                                call.signature == program.function(callee).signature
                            }) =>
                    {
                        self.calls
                            .push((callee.index() as u32, Site { caller: function, call: user }));
                    }
                    Constant::Address(symbol, offset) => self.mentions.push((
                        symbol,
                        Mention::Operand(function, Use { user, operand: operand as u32 }, offset),
                    )),
                    _ => match thread_local(program, function, user) {
                        Some(global) => {
                            let at = Use { user, operand: 0 };
                            self.mentions
                                .push((Symbol::Global(global), Mention::Operand(function, at, 0)))
                        }
                        None => self.scan_constant(program, constant, Mention::Hidden),
                    },
                }
            }
        }
    }

    fn scan_constant(&mut self, program: &Program, root: ConstId, mention: Mention) {
        let mut stack: smallvec::SmallVec<[_; 8]> = smallvec::smallvec![root];
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(constant) = stack.pop() {
            match program.constant(constant) {
                &Constant::Address(symbol, _) => self.mentions.push((symbol, mention)),
                Constant::Aggregate(elements) if constant == root || seen.insert(constant) => {
                    stack.extend_from_slice(elements)
                }
                Constant::Opaque { symbols, .. } => {
                    self.mentions.extend(symbols.iter().map(|&symbol| (symbol, Mention::Hidden)))
                }
                _ => {}
            }
        }
    }
}
