//! Which source variable each value and global stands for.

use rustc_hash::FxHashMap;
use tarski_ir::declared::{Holding, SourceType, Variable};

use super::Nodes;
use super::types::Types;
use crate::llvm::version::{node_kind, operand, record_kind};
use crate::llvm::{Metadata, Record, Val};

pub(super) struct Variables {
    nodes: Nodes,
    types: Types,
    declarations: FxHashMap<Metadata, Option<Variable>>,
    expressions: FxHashMap<Metadata, Option<Holding>>,
}

impl Variables {
    pub(super) fn new(nodes: Nodes) -> Self {
        Self {
            nodes,
            types: Types::new(nodes),
            declarations: FxHashMap::default(),
            expressions: FxHashMap::default(),
        }
    }

    /// The types that the variables so far refer to.
    pub(super) fn into_types(self) -> Vec<SourceType> {
        self.types.finish()
    }

    /// The first variable of each value. Whole ones go before parts, and the function's own before
    /// those that were inlined.
    pub(super) fn of_function(&mut self, function: Val) -> FxHashMap<Val, Variable> {
        let api = self.nodes.api;
        let mut ranks = FxHashMap::default();
        let mut variables = FxHashMap::default();
        for record in api.body(function).flat_map(|instruction| api.records(instruction)) {
            let Some((value, variable)) = self.of_record(record) else { continue };
            let rank = (matches!(variable.holding, Holding::Part(_)), variable.is_inlined);
            if ranks.get(&value).is_none_or(|&best| rank < best) {
                ranks.insert(value, rank);
                variables.insert(value, variable);
            }
        }
        variables
    }

    pub(super) fn of_global(&mut self, global: Val) -> Option<Variable> {
        let api = self.nodes.api;
        let mut attached = api.symbol_attachments(global).into_iter().map(|(_, node)| node);
        let node = attached.find(|&it| api.node_kind(it) == node_kind::GLOBAL_EXPRESSION)?;
        let variable = self.declaration(self.nodes.operand(node, operand::EXPRESSION_VARIABLE)?)?;
        Some(Variable { holding: Holding::Address, ..variable })
    }

    /// The value and variable of a record, unless a computation stands between the two.
    fn of_record(&mut self, record: Record) -> Option<(Val, Variable)> {
        let api = self.nodes.api;
        let kind = Some(api.record_kind(record)).filter(|&kind| kind != record_kind::LABEL)?;
        let holding = match (self.holding(api.record_expression(record))?, kind) {
            (Holding::Whole, record_kind::DECLARE) => Holding::Address,
            (_, record_kind::DECLARE) => return None,
            (holding, _) => holding,
        };
        let value = api.record_value(record, 0)?;
        let is_inlined = api.inlined_at(api.record_location(record)).is_some();
        Some((
            value,
            Variable { holding, is_inlined, ..self.declaration(api.record_variable(record))? },
        ))
    }

    /// The C API gives an expression only as text.
    fn holding(&mut self, expression: Metadata) -> Option<Holding> {
        let Nodes { api, context } = self.nodes;
        *self.expressions.entry(expression).or_insert_with(|| {
            let text = api.take_string(api.print_value(api.metadata_value(context, expression)));
            let operations = text.rsplit_once('(')?.1.strip_suffix(')')?;
            match operations.split(", ").collect::<Vec<_>>()[..] {
                [""] => Some(Holding::Whole),
                ["DW_OP_LLVM_fragment", bits, _] => {
                    bits.parse::<u64>().ok().map(|bits| Holding::Part(bits / 8))
                }
                _ => None,
            }
        })
    }

    fn declaration(&mut self, node: Metadata) -> Option<Variable> {
        let (nodes, types) = (self.nodes, &mut self.types);
        let read = || {
            Some(Variable {
                name: nodes.text(node, operand::VARIABLE_NAME)?.into(),
                ty: types.index(nodes.operand(node, operand::VARIABLE_TYPE)),
                line: Some(nodes.api.variable_line(node)).filter(|&line| line > 0),
                is_inlined: false,
                holding: Holding::Whole,
            })
        };
        self.declarations.entry(node).or_insert_with(read).clone()
    }
}
