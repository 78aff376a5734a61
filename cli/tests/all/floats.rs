//! Float intervals, from the text of a module to its rewrite.

use tarski::ir::Use;
use tarski::lattice::{Float, FloatDomain, FloatIntervals, FloatType};
use tarski::{Analysis, Module, Position};

use crate::product::optimized;

fn intervals() -> Analysis {
    Analysis::standard().domains(["float-intervals"]).unwrap()
}

/// Whether `opt` finds that `%bad` is false. `%n` is from 0.0 to 255.0, and `%any` is any float.
fn is_refuted(code: &str, attributes: &str) -> bool {
    let text = format!(
        "declare void @fail()
        define void @test(i8 noundef %x, float noundef %any) {attributes} {{
        entry: %n = uitofp i8 %x to float
          {code}
          br i1 %bad, label %fail, label %ok
        fail: call void @fail()  br label %ok
        ok: ret void
        }}
        !0 = !{{float 2.5}}"
    );
    !optimized(&text, &intervals()).contains("call void @fail")
}

#[track_caller]
fn expect(cases: &[(&str, bool)]) {
    for &(code, expected) in cases {
        assert_eq!(is_refuted(code, ""), expected, "{code}");
    }
}

#[test]
fn bounds_are_rounded_as_results_are() {
    // 2^24 + 255 lies halfway between two singles, and goes to the even one.
    let sum = "%sum = fadd float %n, 16777216.0";
    expect(&[
        (&format!("{sum}  %bad = fcmp ogt float %sum, 16777472.0"), true),
        (&format!("{sum}  %bad = fcmp oge float %sum, 16777472.0"), false),
        ("%i = fptoui float %n to i32  %bad = icmp ugt i32 %i, 255", true),
        ("%i = fptoui float %n to i32  %bad = icmp ugt i32 %i, 254", false),
        ("%i = fptosi float %n to i8  %f = freeze i8 %i  %bad = icmp slt i8 %f, 0", false),
    ]);
}

#[test]
fn a_nan_fails_every_ordered_test() {
    let guarded = |test: &str| {
        format!(
            "%small = fcmp {test} float %any, 1.0  br i1 %small, label %on, label %ok
            on: %bad = fcmp ugt float %any, 2.0"
        )
    };
    expect(&[
        (&guarded("olt"), true),
        (&guarded("ult"), false),
        ("%q = fdiv float %n, %n  %bad = fcmp uno float %q, 0.0", false),
        ("%d = fadd float %n, 1.0  %q = fdiv float %n, %d  %bad = fcmp uno float %q, 0.0", true),
    ]);
}

#[test]
fn the_two_zeros_are_equal_but_not_the_same() {
    let inverse = |value: &str| {
        format!(
            "%zero = fcmp oeq float {value}, 0.0  br i1 %zero, label %on, label %ok
            on: %q = fdiv float 1.0, {value}  %bad = fcmp olt float %q, 0.0"
        )
    };
    expect(&[
        (&inverse("%n"), true),
        (&inverse("%any"), false),
        ("%m = fneg float %n  %bad = fcmp oge float %m, 0.0", false),
    ]);
}

#[test]
fn a_loop_is_widened_and_narrowed() {
    let counted = |limit: &str| {
        format!(
            "br label %loop
            loop: %i = phi float [0.0, %entry], [%next, %loop]  %next = fadd float %i, 1.0
              %more = fcmp olt float %next, 1000.0  br i1 %more, label %loop, label %end
            end: %bad = fcmp oge float %next, {limit}"
        )
    };
    expect(&[(&counted("1002.0"), true), (&counted("1000.0"), false)]);
}

#[test]
fn inexact_operations_give_no_bounds() {
    let half = |flags: &str, metadata: &str| {
        format!("%h = fdiv {flags} float %n, 2.0 {metadata}  %bad = fcmp ogt float %h, 127.5")
    };
    for flags in ["", "nnan", "ninf"] {
        expect(&[(&half(flags, ""), true)]);
    }
    for flags in ["fast", "arcp", "afn", "reassoc", "contract", "nsz"] {
        expect(&[(&half(flags, ""), false)]);
    }
    expect(&[(&half("", ", !fpmath !0"), false)]);
}

#[test]
fn nothing_is_known_where_denormals_may_be_flushed() {
    let tiny = "%one = fadd float %n, 1.0  %tiny = fmul float %one, 0x36A0000000000000
        %bad = fcmp oeq float %tiny, 0.0";
    assert!(is_refuted(tiny, ""));
    for mode in [
        r#""denormal-fp-math"="preserve-sign,preserve-sign""#,
        r#""denormal-fp-math"="ieee,dynamic""#,
        r#""denormal-fp-math-f32"="positive-zero,ieee""#,
        "strictfp",
    ] {
        assert!(!is_refuted(tiny, mode), "{mode}");
    }
}

/// Random straight-line programs of one byte, which the processor runs on every input.
#[test]
fn every_result_of_running_a_program_is_allowed() {
    const CONSTANTS: [f32; 10] =
        [0.0, -0.0, 0.1, -3.0, 1e-45, 1e-38, 3e38, 16777216.0, f32::INFINITY, f32::NAN];
    type Operation = (&'static str, fn(f32, f32) -> f32);
    const OPERATIONS: [Operation; 8] = [
        ("fadd float A, B", |a, b| a + b),
        ("fsub float A, B", |a, b| a - b),
        ("fmul float A, B", |a, b| a * b),
        ("fdiv float A, B", |a, b| a / b),
        ("frem float A, B", |a, b| a % b),
        ("call float @llvm.sqrt.f32(float A)", |a, _| a.sqrt()),
        ("select i1 LESS, float A, float B", |a, b| if a < b { a } else { b }),
        ("select i1 LESS, float B, float A", |a, b| if a < b { b } else { a }),
    ];
    let (mut random, mut bounded) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..100 {
        let input: Vec<_> = (i8::MIN..=i8::MAX).map(f32::from).collect();
        let mut rows = vec![("%v0".to_owned(), input)];
        let mut text = "declare void @use(float)
            define void @test(i8 noundef %x) { %v0 = sitofp i8 %x to float\n"
            .to_owned();
        for index in 1..8 {
            let constant = CONSTANTS[random.usize(..CONSTANTS.len())];
            let constant =
                (format!("0x{:016x}", f64::from(constant).to_bits()), vec![constant; 256]);
            let mut operands = [rows[random.usize(..index)].clone(), constant];
            if random.u8(..3) == 0 {
                operands[1] = rows[random.usize(..index)].clone();
            }
            random.shuffle(&mut operands);
            let ([(a, left), (b, right)], (code, run)) =
                (operands, OPERATIONS[random.usize(..OPERATIONS.len())]);
            let code =
                code.replace("LESS", &format!("%less{index}")).replace('A', &a).replace('B', &b);
            text += &format!("%less{index} = fcmp olt float {a}, {b}\n%v{index} = {code}\n");
            rows.push((
                format!("%v{index}"),
                left.iter().zip(right).map(|(&a, b)| run(a, b)).collect(),
            ));
        }
        text.extend(rows.iter().map(|(name, _)| format!("call void @use(float {name})\n")));
        text += "ret void }";
        let mut module = Module::parse("floats.ll", text.as_bytes()).expect(&text);
        let solution = tarski::analyze(&mut module, &intervals()).unwrap().solution;
        let function = solution.program().function_named("test").unwrap();
        let values = solution.values(Position::function(function));
        let uses = values.body().calls().iter().rev().zip(rows.iter().rev());
        for (&user, (name, results)) in uses {
            let allowed: FloatIntervals = values.floats_at(Use { user, operand: 0 }).unwrap();
            bounded += usize::from(!allowed.is_full(FloatType::Single));
            for &result in results {
                let result = Float::new(FloatType::Single, result.into());
                assert!(allowed.contains(result), "{name} is {result}, not {allowed}, in {text}");
            }
        }
    }
    assert!(bounded > 600, "only {bounded} of 800 values have bounds");
}
