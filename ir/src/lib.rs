//! The immutable SSA program that Tarski analyses, with facts and edits as plain data.
//!
//! It keeps of LLVM's IR what deductions need, and has [`Op::Unknown`] for the rest. An analyzer
//! that lowers its own language to it gets every deduction.
//!
//! ```
//! use tarski_ir::{BodyBuilder, Function, Op, ProgramBuilder, Type, Value};
//!
//! let mut program = ProgramBuilder::new(64);
//! let byte = program.intern_type(Type::integer(8));
//! let void = program.intern_type(Type::VOID);
//! let identity = program.add_function(Function::new(*b"identity", byte, &[byte]));
//!
//! let mut body = BodyBuilder::default();
//! body.push(Op::Return, void, [Value::argument(0)]);
//! body.end_block([]);
//! program.define(identity, body.finish());
//!
//! let program = program.finish();
//! assert_eq!(program.function(identity).body().unwrap().blocks().len(), 1);
//! ```
//!
//! Later releases add variants, fields and flags. Read an unknown [`Op`] as [`Op::Unknown`], or at
//! the end of a block as [`Op::UnknownTerminator`], and an unknown [`Claim`] as saying nothing.
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations, unnameable_types)]

mod assume;
mod attributes;
mod body;
mod builder;
mod call;
mod cfg;
mod constant;
#[doc(hidden)] // Not part of the API.
pub mod declared;
mod dialect;
mod edit;
mod effects;
mod fact;
mod id;
mod instruction;
mod kind;
mod lists;
mod program;
mod relation;
mod short_lists;
mod source;
mod spelling;
mod symbol;
mod types;

pub use attributes::{
    AllocKind, FloatClasses, FunctionAttributes, FunctionFlags, ValueAttributes, ValueFlags,
};
pub use body::{Body, BodyBuilder, Use};
pub use builder::ProgramBuilder;
pub use call::{Bundle, BundleKind, Call, TailCall};
pub use cfg::Cfg;
pub use constant::{Constant, Literal};
#[doc(hidden)] // Not part of the API.
pub use dialect::Dialect;
pub use edit::{Edit, Edits, FunctionEdits};
pub use effects::{Access, Captures, Components, Location, MemoryEffects};
pub use fact::{Claim, Fact, Object};
pub use id::{
    AllocFamilyId, BlockId, CallId, ConstId, FunctionAttributesId, FunctionId, GepId, GlobalId,
    InstId, TypeId, Value, ValueAttributesId, ValueKind,
};
pub use instruction::{FloatFlags, FloatOp, Gep, GepFlags, Instruction, MemoryOp, Op, Ordering};
#[doc(hidden)] // Not part of the API.
pub use kind::ClaimKind;
#[doc(hidden)] // Not part of the API.
pub use lists::Lists;
pub use program::{Position, Program, ProgramIds, Site};
pub use relation::{Reading, Relation};
pub use short_lists::{ArgumentAttributes, Strides};
pub use source::{FunctionSource, IrName, SourceFile, SourceLine, SourceMap, ValueSource};
pub use symbol::{Callback, Function, Global, Intrinsic, Linkage, Parameter, Symbol};
pub use types::{FloatFormat, Type, TypeKind};
