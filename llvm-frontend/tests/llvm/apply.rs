//! What each edit does, and that none makes a module invalid.

use tarski_ir::Edit::*;
use tarski_ir::*;
use tarski_lattice::{Int, WrappedRange};
use tarski_llvm::Module;

use crate::{CONSTRUCTS, DEBUG, parse, random, text_of};

fn inst(index: usize) -> InstId {
    InstId::new(index)
}

fn int(width: u32, value: u128) -> Literal {
    Literal::Int(Int::new(width, value))
}

fn edited(
    text: &str,
    name: &str,
    edits: impl FnOnce(FunctionId) -> Vec<Edit>,
) -> (Module, FunctionId) {
    let mut module = parse(text);
    let function = module.lower().function_named(name).unwrap();
    let mut all = Edits::default();
    all.functions.push(FunctionEdits { function, edits: edits(function) });
    module.apply(&all).unwrap();
    (module, function)
}

/// The instructions of a function after edits.
fn code(text: &str, name: &str, edits: &[Edit]) -> Vec<String> {
    let (module, function) = edited(text, name, |_| edits.to_vec());
    module.listing().swap_remove(function.index())
}

#[test]
fn any_edits_leave_a_valid_module_and_always_the_same() {
    for (text, seeds) in [(CONSTRUCTS, 400), (DEBUG, 200)] {
        for seed in 0..seeds {
            let run = || {
                let mut module = parse(text);
                let edits = random::edits(&module.lower(), seed);
                module.apply(&edits).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
                module.to_bitcode()
            };
            assert!(run() == run(), "seed {seed}");
        }
    }
}

#[test]
fn attributes_replace_those_that_they_clash_with() {
    let text = "declare ptr @f(ptr returned writable writeonly dereferenceable_or_null(4), ptr writable, ptr byval(i8), i128) memory(write)";
    let captures = Captures::new(Components::ADDRESS_IS_NULL, Components::PROVENANCE);
    let range = WrappedRange { first: Int::new(128, 1 << 64), last: Int::new(128, u128::MAX) };
    let (module, _) = edited(text, "f", |f| {
        let of_parameters = [
            (0, Claim::Access(Access::READ)),
            (0, Claim::Dereferenceable(4)),
            (0, Claim::DereferenceableOrNull(2)),
            (1, Claim::Returned),
            (1, Claim::Captures(captures)),
            (2, Claim::Align(4)),
            (3, Claim::NonNull),
            (3, Claim::Range(range)),
        ];
        let memory = Claim::Memory(MemoryEffects::only(Location::Errno, Access::WRITE));
        let edits =
            of_parameters.map(|(index, claim)| SetAttribute(Position::argument(f, index), claim));
        edits.into_iter().chain([SetAttribute(Position::function(f), memory)]).collect()
    });
    let expected = format!(
        "@f(ptr readonly dereferenceable(4), ptr returned {captures}, ptr byval(i8), i128 range(i128 {}, 0))",
        1u128 << 64
    );
    let text = text_of(&module);
    assert!(text.contains(&expected) && text.contains("{ memory(errnomem: write) }"), "{text}");

    let memory = Claim::Memory(MemoryEffects::NONE);
    let (module, _) = edited(&text, "f", |f| vec![RemoveAttribute(Position::function(f), memory)]);
    assert!(!text_of(&module).contains("memory"));
}

#[test]
fn replacing_deletes_what_lost_its_use_and_has_no_effect() {
    let text = "define ptr @f(ptr %p, i64 %i) {
        %a = load volatile i64, ptr %p
        %b = call i64 @llvm.umin.i64(i64 %a, i64 %i)
        %c = add i64 %b, 1
        %d = load i64, ptr %p
        %e = getelementptr [2 x [2 x [2 x i8]]], ptr %p, i64 0, i64 %i, i64 %c, i64 %d
        store i64 %d, ptr %e
        ret ptr %e
    }";
    let operand = |operand| Use { user: inst(4), operand };
    let edits = [
        ReplaceUse(operand(1), int(64, 7)),
        ReplaceUse(operand(2), int(64, 8)),
        Delete(inst(3)),
        Delete(inst(5)),
    ];
    let expected = [
        "%a = load volatile i64, ptr %p, align 4",
        "%d = load i64, ptr %p, align 4",
        "%e = getelementptr [2 x [2 x [2 x i8]]], ptr %p, i64 0, i64 7, i64 8, i64 %d",
        "ret ptr %e",
    ];
    assert_eq!(code(text, "f", &edits), expected);
    let edits = [Delete(inst(3)), Delete(inst(5)), ReplaceValue(inst(4).into(), Literal::Zero)];
    assert_eq!(code(text, "f", &edits), [expected[0], "ret ptr null"]);
}

#[test]
fn entries_of_a_phi_for_one_block_change_together() {
    let entry = |operand| ReplaceUse(Use { user: inst(8), operand }, int(32, 5));
    assert!(code(CONSTRUCTS, "jumps", &[entry(0)])[8].contains("[ %x, %entry ], [ %x, %entry ]"));
    assert!(
        code(CONSTRUCTS, "jumps", &[entry(0), entry(1)])[8]
            .contains("[ 5, %entry ], [ 5, %entry ]")
    );
}

#[test]
fn dropped_edges_take_their_blocks_entries_and_weights_along() {
    let block = BlockId::new;
    assert_eq!(
        code(CONSTRUCTS, "jumps", &[JumpTo(inst(0), block(5))]),
        ["br label %join", "ret i32 %x"]
    );

    let (module, function) = edited(CONSTRUCTS, "jumps", |_| {
        vec![DropCases(inst(0), vec![block(1)]), DropCases(inst(0), vec![block(5)])]
    });
    let code = &module.listing()[function.index()];
    assert!(code[0].starts_with("switch i32 %x, label %0 [ i32 3, label %one ]"), "{code:?}");
    assert_eq!(code[2], "%loop = phi nnan float [ 2.000000e+00, %one ], [ %loop, %two ]");
    assert_eq!(code[5], "%r = phi i32 [ 1, %one ], [ 2, %two ]");
    assert!(text_of(&module).contains("!{!\"branch_weights\", !\"expected\", i32 0, i32 13}"));
}

#[test]
fn an_invoke_becomes_a_call_with_all_that_it_had() {
    let (module, function) =
        edited(CONSTRUCTS, "unwinds", |_| vec![DropUnwindEdge(inst(0)), DropNormalEdge(inst(1))]);
    let code = &module.listing()[function.index()];
    let call =
        "%a = call fastcc noundef i32 %callee(i32 1, ptr nonnull %p) [ \"deopt\"(ptr %p) ], !prof";
    assert!(
        code[0].starts_with(call) && text_of(&module).contains("!{!\"branch_weights\", i32 9}")
    );
    assert!(code[2].ends_with("to label %0 unwind label %pad") && code[3].contains("landingpad"));
    assert_eq!(code[5..], ["unreachable"]);

    let hardware = CONSTRUCTS.replace("@personality", "@__C_specific_handler");
    assert!(self::code(&hardware, "unwinds", &[DropUnwindEdge(inst(0))])[0].contains("invoke"));
}

#[test]
fn a_musttail_call_keeps_its_return() {
    let to_stack = MoveToStack { allocation: inst(0), size: 8, align_log2: 3, is_zeroed: false };
    let edits = [ReplaceValue(inst(1).into(), int(32, 1)), Unreachable(inst(2)), to_stack];
    assert_eq!(code(CONSTRUCTS, "tail", &edits), code(CONSTRUCTS, "tail", &[]));
    assert_eq!(code(CONSTRUCTS, "tail", &[Unreachable(inst(1))])[1..], ["unreachable"]);
}

#[test]
fn an_allocation_moves_to_the_stack() {
    let text = "declare ptr @calloc(i64, i64)
        define void @f(ptr %use) {
          %p = call ptr @calloc(i64 2, i64 3)
          tail call void %use(ptr %p)
          ret void
        }";
    let edit = MoveToStack { allocation: inst(0), size: 6, align_log2: 4, is_zeroed: true };
    let expected = [
        "%p = alloca [6 x i8], align 16",
        "call void @llvm.memset.p0.i64(ptr align 16 %p, i8 0, i64 6, i1 false)",
        "call void %use(ptr %p)",
        "ret void",
    ];
    assert_eq!(code(text, "f", &[edit]), expected);
}

#[test]
fn a_call_that_becomes_direct_gets_a_location() {
    let code = code(DEBUG, "f", &[SetCallee(inst(1), FunctionId::new(0))]);
    assert!(code[1].starts_with("%3 = call i32 @f(i32 %2, ptr null), !dbg"), "{code:?}");
}

#[test]
fn functions_are_deleted_unless_something_needs_them() {
    let mut module = parse(CONSTRUCTS);
    let mut edits = Edits::default();
    let before = module.lower();
    edits.deleted.extend(before.functions());
    module.apply(&edits).unwrap();
    let after = module.lower();
    let names = before.functions().map(|it| str::from_utf8(&before.function(it).name).unwrap());
    let gone: Vec<_> = names.filter(|name| after.function_named(name).is_none()).collect();
    assert_eq!(gone, ["leaf", "tail", "jumps"]);
    assert!(text_of(&module).contains("[ptr poison, ptr poison, ptr inttoptr (i32 1 to ptr)]"));
}

#[test]
fn noundef_is_not_added_under_the_memory_sanitizer() {
    for (attribute, is_added) in [("", true), ("sanitize_memory", false)] {
        let text = format!("define i8 @f() {attribute} {{ ret i8 0 }}");
        let (module, _) =
            edited(&text, "f", |f| vec![SetAttribute(Position::returned(f), Claim::NoUndef)]);
        assert_eq!(text_of(&module).contains("noundef"), is_added);
    }
}

#[test]
fn every_replacement_that_the_program_allows_is_made() {
    let demanding = r#"
        declare void @plain(ptr)
        declare void @reserving(ptr swifterror)
        define ptr @calls(ptr %a, ptr %b, ptr %c, ptr swifterror %error) {
          call void %a(ptr null)
          call void %b(ptr swifterror %error)
          call void %c(ptr null) [ "ptrauth"(i32 0, i64 0) ]
          %stack = call ptr @llvm.stacksave.p0()
          %r = musttail call ptr @calls(ptr %stack, ptr null, ptr null, ptr swifterror %error)
          %same = bitcast ptr %r to ptr
          ret ptr %same
        }"#;
    let (program, before) = (parse(demanding).lower(), code(demanding, "calls", &[]));
    let function = program.function_named("calls").unwrap();
    let body = program.function(function).body().unwrap();
    let values = (0..4).map(Value::argument).chain(body.insts().map(Value::from));
    let addresses = || program.functions().map(|it| Literal::Address(Symbol::Function(it), 0));
    let mut allowed = 0;
    for value in values.filter(|&value| !body.users(value).is_empty()) {
        for literal in addresses().chain([Literal::Zero]) {
            if program.may_replace(function, value, literal) {
                allowed += 1;
                let after = code(demanding, "calls", &[ReplaceValue(value, literal)]);
                assert_ne!(after, before, "{value:?} by {literal:?}");
            }
        }
    }
    // `%a` and `%stack`, each by `@plain` and by null.
    assert_eq!(allowed, 4);
}
