//! What the analysis finds: objects, sets of targets, accesses and calls.

use std::collections::BTreeMap;

use smallvec::SmallVec;
use tarski_ir::{FunctionId, InstId, Object, Site, Value, ValueKind};

use crate::memory::Offsets;

pub(crate) type ObjectId = u32;
pub(crate) type NodeId = u32;

/// A length that reaches past the end of any object.
pub(crate) const WHOLE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub object: ObjectId,
    pub offsets: Offsets,
}

/// Where a value gets its targets. Field `k` of a struct is in the `k`th node after the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// It has none: it is null or undef, or is never computed.
    Nothing,
    Unknown,
    /// Those of a node, moved by so much.
    Node(NodeId, Offsets),
}

impl Source {
    /// Whether it may point to any byte of its objects.
    pub fn is_anywhere(self) -> bool {
        matches!(self, Self::Node(_, by) if by == Offsets::ANY)
    }
}

/// What an instruction does that makes a value unknown, or an object escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// It computes a number, or computes with the bits of a pointer.
    Number,
    /// It calls code that is not seen, or is not modelled.
    Outside,
    Volatile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    At(FunctionId, InstId, Why),
    /// That this object escaped.
    Escape(ObjectId),
    /// Other modules can name it, or it is named in a way that is not followed.
    Exported,
    /// A constant number stands in its place.
    Constant,
    /// A set had too many targets.
    Limit,
}

#[derive(Debug)]
pub(crate) struct Allocation {
    pub origin: Object,
    /// The instance that makes it, unless it is a symbol.
    pub instance: Option<u32>,
    /// Its size, if no access can lie beyond.
    pub size: Option<u32>,
    pub is_constant: bool,
    pub escape: Option<Reason>,
    /// Whether a library calls it, or hands it to another thread, though it has not escaped.
    pub is_lent: bool,
    /// Whether unseen code gets it for the time of a call, and may hand it back as an unknown pointer.
    pub is_shown: bool,
    /// Whether code can reach it without being passed it: from a global, from outside or as a thread.
    pub is_shared: bool,
    /// Whether it also stands for a copy that is passed by value.
    pub is_copied: bool,
}

impl Allocation {
    /// Whether it is part of what unknown stands for, and so in no set.
    pub fn is_absorbed(&self) -> bool {
        self.escape.is_some() && !self.is_constant
    }

    /// The offsets at which so many bytes lie inside it.
    pub fn inside(&self, offsets: Offsets, least: u32) -> Option<Offsets> {
        // Prefix data lies before a function's address.
        if matches!(self.origin, Object::Symbol(tarski_ir::Symbol::Function(_))) {
            return Some(offsets);
        }
        offsets.within(0, self.size.map(|size| i64::from(size) - i64::from(least)))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Set {
    /// Sorted by object.
    pub targets: SmallVec<[Target; 1]>,
    pub unknown: Option<Reason>,
}

/// A function's values, for all of its calls or for one.
#[derive(Debug)]
pub(crate) struct Instance {
    pub function: FunctionId,
    /// The one call, with the instance that makes it.
    pub caller: Option<(u32, InstId)>,
    pub parameters: Vec<Source>,
    pub result: Source,
    pub values: Vec<Source>,
}

/// How many bytes an access touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Length {
    pub least: u32,
    pub most: u32,
    /// It is a multiple of two to this power.
    pub granule_log2: u8,
}

impl Length {
    pub const ANY: Self = Self { least: 0, most: WHOLE, granule_log2: 0 };

    pub fn exactly(size: Option<u64>) -> Self {
        size.and_then(|size| u32::try_from(size).ok()).map_or(Self::ANY, |size| Self {
            least: size,
            most: size,
            granule_log2: size.trailing_zeros() as u8,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Read,
    /// A `store` of its first operand.
    Store,
    /// A `memset` to its second operand.
    Fill,
    Copy(Source),
    /// A write of anything.
    Overwrite,
    /// A lifetime marker, or an attribute that lets a call leave poison.
    Poison,
    /// A `realloc`, which may add bytes that are undef.
    Resize,
    /// Passing by value. The callee's copy counts as the object itself.
    PassCopy,
}

impl Action {
    pub fn writes(self) -> bool {
        !matches!(self, Self::Read | Self::PassCopy)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Access {
    pub function: FunctionId,
    pub inst: InstId,
    pub pointer: Source,
    pub length: Length,
    pub action: Action,
}

/// Where a call may go.
#[derive(Debug, Default)]
pub(crate) struct Callees {
    pub functions: SmallVec<[FunctionId; 2]>,
    pub is_unknown: bool,
    /// Whether it is a library's, which calls back.
    pub calls_back: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Graph {
    pub objects: Vec<Allocation>,
    pub sets: Vec<Set>,
    pub instances: Vec<Instance>,
    /// By function. One that is never called has none.
    pub instances_of: Vec<SmallVec<[u32; 1]>>,
    /// By constant, for those that are used.
    pub constants: Vec<Option<Source>>,
    /// By function, and then by global.
    pub symbols: Vec<Option<ObjectId>>,
    /// In the order of functions and instructions, once the analysis is done.
    pub accesses: Vec<Access>,
    /// Where those of each function start, and where the last end.
    pub access_starts: Vec<usize>,
    /// Of the calls that name no function, or that call back.
    pub calls: BTreeMap<Site, Callees>,
}

impl Graph {
    pub fn object(&self, object: ObjectId) -> &Allocation {
        &self.objects[object as usize]
    }

    /// Where a value gets its targets, in each instance of its function.
    pub fn sources(&self, function: FunctionId, value: Value) -> impl Iterator<Item = Source> {
        self.instances_of[function.index()].iter().map(move |&instance| {
            let instance = &self.instances[instance as usize];
            match value.kind() {
                ValueKind::Argument(index) => instance.parameters[index as usize],
                ValueKind::Inst(inst) => instance.values[inst.index()],
                ValueKind::Const(id) => self.constants[id.index()].unwrap_or(Source::Unknown),
            }
        })
    }

    pub fn is_unknown(&self, source: Source) -> bool {
        match source {
            Source::Node(node, _) => self.sets[node as usize].unknown.is_some(),
            _ => source == Source::Unknown,
        }
    }

    pub fn targets(&self, source: Source) -> impl Iterator<Item = Target> {
        let (targets, by) = match source {
            Source::Node(node, by) => (&self.sets[node as usize].targets[..], by),
            _ => (&[][..], Offsets::ZERO),
        };
        targets.iter().map(move |it| Target { offsets: it.offsets.plus(by, false), ..*it })
    }

    /// The targets at which an access of this length is defined.
    pub fn accessed(&self, pointer: Source, length: Length) -> impl Iterator<Item = Target> {
        self.targets(pointer).filter_map(move |Target { object, offsets }| {
            Some(Target { object, offsets: self.object(object).inside(offsets, length.least)? })
        })
    }

    pub fn accesses_in(&self, function: FunctionId) -> &[Access] {
        &self.accesses
            [self.access_starts[function.index()]..self.access_starts[function.index() + 1]]
    }

    pub fn accesses_at(&self, function: FunctionId, inst: InstId) -> &[Access] {
        let all = self.accesses_in(function);
        let rest = &all[all.partition_point(|it| it.inst < inst)..];
        &rest[..rest.iter().take_while(|it| it.inst == inst).count()]
    }
}
