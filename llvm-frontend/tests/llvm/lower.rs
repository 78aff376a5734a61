//! What each construct is lowered to.

use tarski_ir::*;
use tarski_lattice::{BinaryOp, CastOp, Flags, Int, Predicate, UnaryOp, WrappedRange};

use crate::{CONSTRUCTS, lowered, parse};

/// A program whose `f` starts with `instruction`.
fn with_instruction(prelude: &str, instruction: &str) -> (Program, FunctionId) {
    let parameters = "i8 %x, ptr %p, float %a, i128 %wide, <2 x i8> %v";
    let text =
        format!("{prelude}\ndefine void @f({parameters}) {{\n %r = {instruction}\n ret void\n}}");
    let (_, program, f) = lowered(&text);
    (program, f)
}

const FIRST: InstId = InstId::new(0);

fn range(width: u32, first: i128, last: i128) -> Option<WrappedRange> {
    Some(WrappedRange {
        first: Int::from_signed(width, first),
        last: Int::from_signed(width, last),
    })
}

#[test]
fn no_flag_that_makes_poison_is_lost() {
    let call = Op::Call(CallId::new(0));
    for (instruction, op, operands) in [
        ("add nuw nsw i8 %x, 1", Op::Binary(BinaryOp::Add, Flags::NUW | Flags::NSW), 2),
        ("ashr exact i8 %x, 1", Op::Binary(BinaryOp::AShr, Flags::EXACT), 2),
        ("or disjoint i8 %x, 1", Op::Binary(BinaryOp::Or, Flags::DISJOINT), 2),
        ("trunc nuw i8 %x to i1", Op::Cast(CastOp::Trunc, Flags::NUW), 1),
        ("trunc nsw i8 %x to i1", Op::Cast(CastOp::Trunc, Flags::NSW), 1),
        ("zext nneg i8 %x to i9", Op::Cast(CastOp::ZExt, Flags::NNEG), 1),
        ("icmp samesign ult i8 %x, 1", Op::Compare(Predicate::Ult, Flags::SAMESIGN), 2),
        ("uitofp nneg i8 %x to float", Op::Pure, 1),
        ("fpext nnan float %a to double", Op::Float(FloatOp::Extend, FloatFlags::NO_NAN), 1),
        ("fcmp ninf ule float %a, %a", Op::Float(FloatOp::Compare(13), FloatFlags::NO_INFINITY), 2),
        ("select nsz i1 true, float %a, float %a", Op::Select(FloatFlags::INEXACT), 3),
        ("call nnan float @llvm.sqrt(float %a)", Op::Float(FloatOp::Sqrt, FloatFlags::NO_NAN), 1),
        (
            "call noundef i8 @llvm.abs(i8 %x, i1 true)",
            Op::Unary(UnaryOp::Abs, Flags::EDGE_IS_POISON),
            1,
        ),
        (
            "call { i8, i1 } @llvm.umul.with.overflow(i8 %x, i8 %x)",
            Op::WithOverflow(BinaryOp::Mul, Flags::NUW),
            2,
        ),
        ("call range(i8 0, 9) i8 @llvm.ctpop(i8 %x)", Op::Unary(UnaryOp::Ctpop, Flags::empty()), 1),
        ("call range(i8 0, 8) i8 @llvm.ctpop(i8 %x)", call, 2),
        ("call i8 @llvm.umin(i8 range(i8 0, 8) %x, i8 1)", call, 3),
        ("call i8 @llvm.umin(i8 %x, i8 1), !range !{i8 1, i8 2}", call, 3),
    ] {
        let (program, f) = with_instruction("", instruction);
        let body = program.function(f).body().unwrap();
        assert_eq!(
            (body.inst(FIRST).op, body.operands(FIRST).len()),
            (op, operands),
            "{instruction}"
        );
    }
}

#[test]
fn an_address_is_plain_only_if_that_hides_no_poison() {
    let narrow = "target datalayout = \"p:32:32\"";
    for (layout, gep, expected) in [
        ("", "inbounds { i8, [4 x i16] }, ptr %p, i64 1, i32 1, i8 %x", Some((12, vec![2]))),
        ("", "inbounds i32, ptr %p, i8 -1", Some((-4, vec![]))),
        ("", "[4 x i8], ptr %p, i64 9, i64 -35", Some((1, vec![]))),
        ("", "inbounds [4 x i8], ptr %p, i64 9, i64 -35", None),
        ("", "nuw i8, ptr %p, i64 -1", None),
        ("", "i8, ptr %p, i128 %wide", None),
        ("", "i8, ptr %p, <2 x i8> %v", None),
        ("", "i64, ptr %p, i64 9223372036854775807", None),
        ("", "<vscale x 1 x i8>, ptr %p, i64 1", None),
        (narrow, "i8, ptr %p, i64 5", Some((5, vec![]))),
        (narrow, "i8, ptr %p, i64 4294967296", None),
        ("target datalayout = \"p1:64:64:64:32\"", "i8, ptr addrspace(1) null, i8 %x", None),
    ] {
        let (program, f) = with_instruction(layout, &format!("getelementptr {gep}"));
        let body = program.function(f).body().unwrap();
        let found = match body.inst(FIRST).op {
            Op::Gep(id) => Some((body.gep(id).offset, body.gep(id).strides.to_vec())),
            _ => None,
        };
        assert_eq!(found, expected, "{gep}");
    }
}

#[test]
fn promises_about_results_are_kept_or_marked() {
    let prelude = "declare i8 @g()\ndeclare <2 x i8> @h()\ndeclare i200 @w()\ndeclare float @n()";
    let promised = |instruction| {
        let (program, f) = with_instruction(prelude, instruction);
        let body = program.function(f).body().unwrap();
        *program.value_attributes(match body.inst(FIRST).op {
            Op::Load(_, id) => id,
            _ => body.call(FIRST).unwrap().result_attributes,
        })
    };
    for (instruction, expected, may_poison) in [
        ("load i8, ptr %p, !range !{i8 -2, i8 3}", range(8, -2, 2), false),
        ("load i8, ptr %p, !range !{i8 -120, i8 -119, i8 100, i8 101}", range(8, 100, -120), true),
        (
            "load i128, ptr %p, !range !{i128 0, i128 36893488147419103232}",
            range(128, 0, (1 << 65) - 1),
            false,
        ),
        ("load <2 x i8>, ptr %p, !range !{i8 0, i8 3}", None, true),
        ("call range(i8 1, 0) i8 @g()", range(8, 1, -1), false),
        ("call range(i8 0, 0) i8 @g()", None, true),
        ("call range(i8 1, 9) i8 @g(), !range !{i8 0, i8 3}", range(8, 1, 8), true),
        ("call range(i8 1, 9) <2 x i8> @h()", None, true),
        ("call range(i200 1, 9) i200 @w()", None, true),
        ("call nnan float @n()", None, true),
    ] {
        let found = promised(instruction);
        assert_eq!(
            (found.range, found.may_poison_otherwise),
            (expected, may_poison),
            "{instruction}"
        );
    }
    let found = promised(
        "load ptr, ptr %p, !nonnull !{}, !noundef !{}, !align !{i64 8}, !dereferenceable !{i64 3}",
    );
    assert_eq!(found.flags, ValueFlags::NON_NULL | ValueFlags::NO_UNDEF);
    assert_eq!((found.align_log2, found.dereferenceable), (3, 3));
}

#[test]
fn packed_attributes_mean_what_llvm_prints() {
    let memories = ["memory(read, argmem: write)", "memory(errnomem: write)", "memory(write)"];
    let hidden = ["memory(inaccessiblemem: read)", "memory(target_mem0: read, target_mem1: write)"];
    let captures = [
        "captures(none)",
        "captures(ret: address, provenance)",
        "captures(address_is_null, read_provenance)",
    ];
    for (memory, captures) in memories.iter().chain(&hidden).zip(captures.iter().cycle()) {
        let (_, program, f) = lowered(&format!(
            "declare ptr @f(ptr {captures}, i64) {memory} allocsize(1) allockind(\"alloc,zeroed\")"
        ));
        let function = program.function(f);
        let declared = program.function_attributes(function.attributes);
        assert_eq!(declared.memory.to_string(), *memory);
        assert_eq!(
            (declared.alloc_size, declared.alloc_kind),
            (Some((1, None)), AllocKind::ALLOC | AllocKind::ZEROED)
        );
        assert_eq!(
            program.value_attributes(function.parameters[0].attributes).captures.to_string(),
            *captures
        );
    }
}

#[test]
fn constants() {
    let array = Symbol::Global(GlobalId::new(1));
    let lower = |constant: &str| {
        let text = format!(
            "@x = global {constant}\n@a = global [8 x i8] undef\n@t = thread_local global i8 0"
        );
        let program = parse(&text).lower();
        program.constant(program.global(GlobalId::new(0)).initializer.unwrap()).clone()
    };
    let float = |class, bits| Constant::Float { class, bits };
    for (constant, expected) in [
        ("i100 -3", Constant::Int(Int::from_signed(100, -3))),
        ("float -0.0", float(FloatClasses::NZERO, 1 << 31)),
        ("float 0x7FF4000000000000", float(FloatClasses::SNAN, 0x7FA0_0000)),
        ("[2 x i16] [i16 1, i16 515]", Constant::Data([1, 0, 3, 2].into())),
        ("ptr getelementptr inbounds (i16, ptr @a, i64 4)", Constant::Address(array, 8)),
        (
            "ptr getelementptr (i8, ptr getelementptr (i8, ptr @a, i64 -9), i64 2)",
            Constant::Address(array, -7),
        ),
    ] {
        assert_eq!(lower(constant), expected, "{constant}");
    }
    for (constant, mentioned) in [
        ("ptr getelementptr inbounds (i8, ptr @a, i64 9)", vec![array]),
        ("i64 add (i64 ptrtoint (ptr @a to i64), i64 1)", vec![array]),
        ("ptr @t", vec![Symbol::Global(GlobalId::new(2))]),
        ("i129 1", vec![]),
    ] {
        assert!(
            matches!(lower(constant), Constant::Opaque { symbols, .. } if symbols == mentioned),
            "{constant}"
        );
    }
}

#[test]
fn symbols_that_no_constant_shows_are_pinned() {
    let (_, program, _) = lowered(
        r#"module asm "call _plain; call \22?odd@@\22"
           $c = comdat any
           @g = global i8 0, comdat($c)
           declare void @plain()
           declare void @"?odd@@"()
           declare void @inline()
           declare void @pla()
           declare void @handler()
           define void @c() comdat { ret void }
           define void @f() personality ptr @handler {
             call void asm "movq $$inline, %rax", ""()
             ret void
           }"#,
    );
    let pinned: Vec<_> = program.functions().map(|it| program.function(it).is_pinned).collect();
    assert_eq!(pinned, [true, true, true, false, true, true, false]);
}

#[test]
fn interposition_makes_definitions_replaceable() {
    for (flag, linkage) in [(0, Linkage::External), (1, Linkage::Replaceable)] {
        let (_, program, f) = lowered(&format!(
            "define void @f() {{ ret void }}
             !llvm.module.flags = !{{!0}}
             !0 = !{{i32 1, !\"SemanticInterposition\", i32 {flag}}}"
        ));
        assert_eq!(program.function(f).linkage, linkage);
    }
}

#[test]
fn callbacks() {
    let (_, program, f) = lowered(
        "declare !callback !0 void @f(ptr, ptr)\n!0 = !{!{i64 0, i64 -1, i64 1, i1 false}}",
    );
    let expected = Callback::new(0, vec![None, Some(1)], false);
    assert_eq!(program.function(f).callbacks, [expected]);
}

#[test]
fn terminators_keep_every_successor() {
    let program = parse(CONSTRUCTS).lower();
    let shape = |name| {
        let body = program.function(program.function_named(name).unwrap()).body().unwrap();
        let block = |block| {
            let successors: Vec<_> = body.successors(block).iter().map(|it| it.index()).collect();
            let end = body.terminator(block);
            format!("{:?}/{} {successors:?}", body.inst(end).op, body.operands(end).len())
        };
        body.blocks().map(block).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(
        shape("jumps"),
        "Switch/4 [1, 5, 5, 2]; IndirectBranch/1 [2, 3, 5]; UnknownTerminator/1 [5, 3]; \
         Branch/1 [3, 5]; Jump/0 [5]; Return/1 []"
    );
    assert_eq!(
        shape("funclets"),
        "Invoke(call0)/2 [5, 1]; UnknownTerminator/1 [4, 2]; Invoke(call1)/3 [3, 4]; \
         UnknownTerminator/1 [5]; UnknownTerminator/1 []; Return/0 []"
    );
}

#[test]
fn a_cleanup_alone_catches_nothing() {
    for (clauses, catches_all) in [
        ("cleanup", false),
        ("catch ptr @f", false),
        ("filter [1 x ptr] zeroinitializer", false),
        ("filter [0 x ptr] zeroinitializer", true),
        ("cleanup catch ptr null", true),
    ] {
        let (_, program, f) = lowered(&format!(
            "define void @f() personality ptr @f {{
               invoke void @f() to label %done unwind label %pad
             pad:
               landingpad i8 {clauses}
               ret void
             done:
               ret void
             }}"
        ));
        let pad = program.function(f).body().unwrap().inst(InstId::new(1));
        assert_eq!(pad.op, Op::LandingPad(catches_all), "{clauses}");
    }
}
