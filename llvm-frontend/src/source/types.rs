//! The types of debug information, as far as they give names to the parts of a variable.

use rustc_hash::FxHashMap;
use tarski_ir::declared::{Member, Shape, SourceType, TypeIndex};

use super::Nodes;
use crate::llvm::Metadata;
use crate::llvm::version::{member_flag, node_kind, operand};

/// DWARF's tags.
mod tag {
    pub const ARRAY: u16 = 0x01;
    pub const CLASS: u16 = 0x02;
    pub const MEMBER: u16 = 0x0d;
    pub const POINTER: u16 = 0x0f;
    pub const REFERENCE: u16 = 0x10;
    pub const STRUCTURE: u16 = 0x13;
    pub const UNION: u16 = 0x17;
    pub const INHERITANCE: u16 = 0x1c;
    pub const RVALUE_REFERENCE: u16 = 0x42;
    /// `typedef`, `const`, `volatile`, `restrict` and `_Atomic`.
    pub const ALIASES: [u16; 5] = [0x16, 0x26, 0x35, 0x37, 0x47];
}

/// The verifier accepts an alias of itself.
const MOST_ALIASES: usize = 64;

/// Numbers types when they are first met, and reads them later, since they may refer to themselves.
pub(super) struct Types {
    nodes: Nodes,
    met: Vec<Metadata>,
    indices: FxHashMap<Metadata, TypeIndex>,
}

impl Types {
    pub(super) fn new(nodes: Nodes) -> Self {
        Self { nodes, met: Vec::new(), indices: FxHashMap::default() }
    }

    /// The index of the type that a node stands for. `void` has none.
    pub(super) fn index(&mut self, node: Option<Metadata>) -> Option<TypeIndex> {
        let mut node = node?;
        for _ in 0..MOST_ALIASES {
            if !tag::ALIASES.contains(&self.tag(node)?) {
                return Some(*self.indices.entry(node).or_insert_with(|| {
                    self.met.push(node);
                    self.met.len() - 1
                }));
            }
            node = self.nodes.operand(node, operand::TYPE_BASE)?;
        }
        None
    }

    pub(super) fn finish(mut self) -> Vec<SourceType> {
        let mut types = Vec::new();
        while let Some(&node) = self.met.get(types.len()) {
            let size = self.nodes.api.declared_bits(node) / 8;
            types.push(SourceType { size, shape: self.shape(node).unwrap_or_default() });
        }
        types
    }

    fn shape(&mut self, node: Metadata) -> Option<Shape> {
        Some(match self.tag(node)? {
            tag::POINTER => Shape::Pointer(self.base(node)),
            tag::REFERENCE | tag::RVALUE_REFERENCE => Shape::Reference(self.base(node)),
            tag::ARRAY => Shape::Array(self.base(node)?, self.elements(node).len()),
            tag::STRUCTURE | tag::CLASS | tag::UNION => Shape::Record(
                self.elements(node).into_iter().filter_map(|it| self.member(it)).collect(),
            ),
            _ => Shape::Scalar,
        })
    }

    fn member(&mut self, node: Metadata) -> Option<Member> {
        let api = self.nodes.api;
        self.tag(node).filter(|&it| it == tag::MEMBER || it == tag::INHERITANCE)?;
        if api.member_flags(node) & (member_flag::STATIC | member_flag::BIT_FIELD) != 0 {
            return None;
        }
        Some(Member {
            name: self.nodes.text(node, operand::TYPE_NAME).unwrap_or_default().into(),
            offset: api.member_bit_offset(node) / 8,
            ty: self.base(node)?,
        })
    }

    /// The tag of a node that is a type or a member.
    fn tag(&self, node: Metadata) -> Option<u16> {
        use node_kind::{BASIC_TYPE, COMPOSITE_TYPE, DERIVED_TYPE};
        let api = self.nodes.api;
        matches!(api.node_kind(node), BASIC_TYPE | DERIVED_TYPE | COMPOSITE_TYPE)
            .then(|| api.node_tag(node))
    }

    fn base(&mut self, node: Metadata) -> Option<TypeIndex> {
        self.index(self.nodes.operand(node, operand::TYPE_BASE))
    }

    fn elements(&self, node: Metadata) -> Vec<Metadata> {
        let Nodes { api, context } = self.nodes;
        let list = self.nodes.operand(node, operand::TYPE_ELEMENTS);
        let list = list.filter(|&it| api.node_kind(it) == node_kind::TUPLE);
        let elements = list.map(|it| api.node_operands(context, it)).unwrap_or_default();
        elements.into_iter().flatten().map(|it| api.value_metadata(it)).collect()
    }
}
