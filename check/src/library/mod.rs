//! Library functions, as data. A model counts only where the module does not define the function.

mod formats;
mod table;
mod touches;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use tarski_ir::{AllocKind, Function, FunctionFlags, FunctionId, Site, TypeId, ValueFlags};

use crate::plan::Plan;

/// A number of bytes, by the arguments of a call.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Length {
    Operand(u32),
    Product(u32, u32),
    Unbounded,
}

/// One use of memory. Numbers are those of arguments.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Touch {
    /// What it does depends on these bytes.
    Reads(u32, Length),
    /// It only passes them on, so padding may be among them.
    Sends(u32, Length),
    /// It reads a string, or at most so many bytes of it.
    Scans(u32, Option<u32>),
    /// As `Scans` with a limit, but it may stop at any byte.
    Compares(u32, u32),
    Fills(u32, Length),
    Copies {
        to: u32,
        from: u32,
        length: u32,
    },
    Sets {
        to: u32,
        byte: Option<u32>,
        length: u32,
    },
    /// From the second argument to the first.
    CopiesString {
        limit: Option<u32>,
        appends: bool,
    },
    /// As `strncpy`.
    PadsString,
    /// As `strtol`: it stores a pointer into the first argument at the second, unless that is null.
    StoresEnd,
    /// As `printf`, perhaps to a buffer and up to its size.
    Prints {
        format: u32,
        to: Option<(u32, Option<u32>)>,
    },
    /// As `scanf`.
    Parses(u32),
}

/// The result of a call. Strings and pointers are those of its first argument.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Gives {
    Anything,
    Between(i64, i64),
    /// From a number up to an argument.
    UpTo(i64, u32),
    /// As for `read`, unless `recv` has flags: with `MSG_TRUNC` it gives more than it stored.
    Received,
    Argument,
    /// Null, or a pointer into so many bytes or into the string.
    Within(Option<u32>),
    StringLength,
    PrefixLength,
    Duplicate,
    /// Null, or the argument with a string in it that fits in so many bytes.
    Line(Option<u32>),
    Errno,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fresh {
    Undefined,
    Zeroed,
    Unknown,
}

/// What a call does to the heap. One that does both moves a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heap {
    pub allocates: Option<(Length, Fresh)>,
    pub frees: Option<u32>,
    pub may_fail: bool,
}

#[derive(Debug)]
pub(crate) struct Model {
    names: &'static str,
    types: &'static str,
    pub touches: &'static [Touch],
    pub gives: Gives,
    heap: Option<Heap>,
    pub synchronizes: bool,
}

impl Model {
    pub fn named(function: &Function) -> Option<&'static Self> {
        static BY_NAME: LazyLock<FxHashMap<&[u8], &Model>> = LazyLock::new(|| {
            let names = |model: &'static Model| {
                model.names.split(' ').map(move |it| (it.as_bytes(), model))
            };
            table::MODELS.iter().flat_map(names).collect()
        });
        BY_NAME.get(&*function.name).copied().filter(|_| function.body().is_none())
    }

    pub fn allocates(&self) -> bool {
        self.heap.is_some_and(|heap| heap.allocates.is_some())
    }

    pub fn frees(&self) -> bool {
        self.synchronizes || self.heap.is_some_and(|heap| heap.frees.is_some())
    }

    /// The model of a call, if its types fit and it is not `nobuiltin`.
    pub fn of(plan: &Plan, site: Site, callee: FunctionId) -> Option<&'static Self> {
        let (model, function) = (plan.models[callee.index()]?, plan.program.function(callee));
        let fits = |letter, ty: TypeId| match letter {
            b'p' => plan.program.ty(ty).is_pointer(),
            b'i' => plan.program.ty(ty).int_width().is_some_and(|width| (8..=64).contains(&width)),
            _ => true,
        };
        let types =
            std::iter::once(function.result).chain(function.parameters.iter().map(|it| it.ty));
        let has_types = model.types.len() <= function.parameters.len() + 1
            && model.types.bytes().zip(types).all(|(letter, ty)| fits(letter, ty));
        (has_types && is_built_in(plan, site, callee)).then_some(model)
    }
}

fn is_built_in(plan: &Plan, site: Site, callee: FunctionId) -> bool {
    let flags = plan.env.call_attributes(site).flags | plan.env.function_attributes(callee).flags;
    flags.contains(FunctionFlags::BUILTIN) || !flags.contains(FunctionFlags::NO_BUILTIN)
}

impl Heap {
    /// What a call of a declared function does, by its model or its `allockind`.
    pub fn of(plan: &Plan, site: Site, callee: FunctionId) -> Option<Self> {
        let (program, function) = (plan.program, plan.program.function(callee));
        if let Some(heap) = Model::of(plan, site, callee).and_then(|model| model.heap) {
            return Some(heap);
        }
        let attributes = plan.env.function_attributes(callee);
        let kind = attributes.alloc_kind;
        (!kind.is_empty() && function.body().is_none() && is_built_in(plan, site, callee))
            .then_some(())?;
        let frees = (0..).zip(&function.parameters).find(|(_, it)| {
            program.value_attributes(it.attributes).flags.contains(ValueFlags::ALLOC_POINTER)
                && program.ty(it.ty).is_pointer()
        });
        let frees = if kind.intersects(AllocKind::FREE | AllocKind::REALLOC) {
            Some(frees?.0)
        } else {
            None
        };
        let size = match attributes.alloc_size {
            Some((size, None)) => Length::Operand(size),
            Some((size, Some(count))) => Length::Product(size, count),
            None => Length::Unbounded,
        };
        let fresh = match kind {
            _ if kind.contains(AllocKind::ZEROED) => Fresh::Zeroed,
            _ if kind.intersects(AllocKind::UNINITIALIZED | AllocKind::REALLOC) => Fresh::Undefined,
            _ => Fresh::Unknown,
        };
        let allocates =
            kind.intersects(AllocKind::ALLOC | AllocKind::REALLOC).then_some((size, fresh));
        let result = program.value_attributes(function.result_attributes);
        let may_fail = !result.flags.contains(ValueFlags::NON_NULL);
        (allocates.is_none() || program.ty(function.result).is_pointer()).then_some(Self {
            allocates,
            frees,
            may_fail,
        })
    }
}
