//! Users' domains of integers, floats and pointers, in the product with the built-in one.

#[path = "../../examples/residues/domain.rs"]
pub mod residues;

use std::fmt;

use residues::Residues;
use tarski::ir::{GepFlags, ValueAttributes};
use tarski::lattice::{BinaryOp, Flags, FloatIntervals, Int, IntDomain, Integers, Lattice};
use tarski::{Analysis, Env, Module, Pointer, PointerDomain};

use crate::cases::{cases, check_all};

/// How many low bits of an address are zero, up to 8.
#[derive(Clone, Debug, PartialEq)]
pub struct Aligned(u32);

impl fmt::Display for Aligned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", 1 << self.0)
    }
}

impl Lattice for Aligned {
    fn join(&mut self, other: &Self) -> bool {
        let old = self.0;
        self.0 = old.min(other.0);
        self.0 != old
    }
}

impl PointerDomain for Aligned {
    const NAME: &'static str = "aligned";

    fn full() -> Self {
        Self(0)
    }
    fn of(_: &Env, pointer: &Pointer) -> Self {
        Self(if pointer.is_null() { 8 } else { 0 })
    }
    fn declared(attributes: &ValueAttributes) -> Self {
        Self(attributes.align_log2.min(8).into())
    }
    fn offset(&self, bytes: &Integers, _: GepFlags) -> Self {
        Self(self.0.min(bytes.trailing_zeros()))
    }
    fn address(&self, width: u32) -> Integers {
        let mask = Integers::constant(Int::new(width, u128::MAX << self.0));
        Integers::binary(BinaryOp::And, Flags::empty(), width, &Integers::full(width), &mask)
    }
    fn refine(&self, predicate: tarski::lattice::Predicate, other: &Self) -> Self {
        let is_equal = predicate == tarski::lattice::Predicate::Eq;
        if is_equal { self.intersect(other) } else { self.clone() }
    }
}

fn all_three() -> Analysis {
    let analysis = Analysis::standard().with_integers::<Residues>();
    analysis.with_floats::<FloatIntervals>().with_pointers::<Aligned>()
}

pub fn optimized(text: &str, analysis: &Analysis) -> String {
    let mut module = Module::parse("product.ll", text.as_bytes()).expect(text);
    tarski::optimize(&mut module, &analysis.clone().check(true)).expect(text);
    String::from_utf8(module.to_text()).unwrap()
}

/// A type, with two values `%a` and `%b` that pass a check, and one `%z` that may not.
struct Sort {
    ty: &'static str,
    values: &'static str,
    initial: &'static str,
    /// Makes from `%w` a value that passes if `%w` does.
    step: &'static str,
    equals: &'static str,
    /// Sets `%bad` if `%w` fails.
    check: &'static str,
}

const INTEGERS: Sort = Sort {
    ty: "i32",
    values: "%high = mul i32 %x, 8  %a = or i32 %high, 1  %b = or i32 %high, 2  %z = or i32 %high, 3",
    initial: "1",
    step: "add i32 %w, 24",
    equals: "icmp eq",
    check: "%tag = and i32 %w, 7  %bad = icmp eq i32 %tag, 3",
};

const FLOATS: Sort = Sort {
    ty: "double",
    values: "%low = and i32 %x, 255  %a = uitofp i32 %low to double  %b = fneg double %a
        %z = fadd double %a, 100.0",
    initial: "0.0",
    step: "fmul double %w, 0.5",
    equals: "fcmp oeq",
    check: "%bad = fcmp ogt double %w, 300.0",
};

const POINTERS: Sort = Sort {
    ty: "ptr",
    values: "%a = getelementptr i64, ptr %p, i32 %x  %b = getelementptr i8, ptr %p, i32 24
        %z = getelementptr i8, ptr %p, i32 4",
    initial: "null",
    step: "getelementptr i8, ptr %w, i32 8",
    equals: "icmp eq",
    check: "%address = ptrtoint ptr %w to i64  %low = and i64 %address, 7  %bad = icmp ne i64 %low, 0",
};

/// Ways for `%a` or `OTHER` to become `%w`, which is then checked.
const WAYS: &[&str] = &[
    "%w = select i1 %c, T %a, T OTHER  CHECK",
    "br i1 %c, label %aside, label %join
     aside: br label %join
     join: %w = phi T [%a, %entry], [OTHER, %aside]  CHECK",
    "%v = select i1 %c, T %a, T OTHER  br label %loop
     loop: %w = phi T [%v, %entry], [%next, %loop]  %next = STEP
       %more = call i1 @more()  br i1 %more, label %loop, label %end
     end: CHECK",
    "%v = select i1 %c, T %a, T OTHER  %same = EQUALS T %w, %v  br i1 %same, label %equal, label %no
     no: ret void
     equal: CHECK",
    "call void @check(T %a)  call void @check(T OTHER)  ret void",
    "%w = call T @either(i1 %c, T %a, T OTHER)  CHECK",
    "store T %a, ptr @cell  %more = call i1 @more()  store T OTHER, ptr @cell
     %again = call i1 @more()  %w = load T, ptr @cell  CHECK",
    "%slot = alloca T  store T %a, ptr %slot  br i1 %c, label %aside, label %join
     aside: store T OTHER, ptr %slot  br label %join
     join: %w = load T, ptr %slot  CHECK",
    "%v = select i1 %c, T %a, T OTHER  %pair = insertvalue {T, i1} zeroinitializer, T %v, 0
     %w = extractvalue {T, i1} %pair, 0  CHECK",
];

impl Sort {
    fn module(&self, way: &str, other: &str) -> String {
        let given = if way.contains("EQUALS") { "%w" } else { "%unused" };
        let check = format!(
            "{}  br i1 %bad, label %fail, label %ok\nfail: call void @fail()  br label %ok\nok: ret void",
            self.check
        );
        let text = format!(
            "declare void @fail()
            declare i1 @more()
            @cell = internal global T {}
            define internal void @check(T %w) {{ CHECK }}
            define internal T @either(i1 %c, T %a, T %b) {{ %r = select i1 %c, T %a, T %b  ret T %r }}
            define void @test(i32 noundef %x, ptr noundef align 16 %p, i1 noundef %c, T noundef {given}) {{
            entry: {}
            {way}
            }}",
            self.initial, self.values
        );
        let text = text.replace("CHECK", &check).replace("STEP", self.step);
        text.replace("EQUALS", self.equals).replace("OTHER", other).replace('T', self.ty)
    }

    #[track_caller]
    fn expect(&self, way: &str, other: &str, analysis: &Analysis, may_fail: bool) {
        let text = optimized(&self.module(way, other), analysis);
        assert_eq!(text.contains("call void @fail"), may_fail, "{way}\nwith {other}:\n{text}");
    }

    fn is_followed_everywhere(&self, own: Analysis) {
        for way in WAYS {
            self.expect(way, "%b", &Analysis::standard(), true);
            for analysis in [all_three(), own.clone().alone(true)] {
                self.expect(way, "%b", &analysis, false);
                self.expect(way, "%z", &analysis, true);
            }
        }
        let shared = "%other = call T @either(i1 %c, T %z, T %z)
            %w = call T @either(i1 %c, T %a, T OTHER)  CHECK";
        self.expect(shared, "%b", &all_three(), true);
        self.expect(shared, "%b", &all_three().context(1), false);
    }
}

#[test]
fn integers_are_followed_everywhere() {
    INTEGERS.is_followed_everywhere(Analysis::standard().with_integers::<Residues>());
}

#[test]
fn floats_are_followed_everywhere() {
    FLOATS.is_followed_everywhere(Analysis::standard().with_floats::<FloatIntervals>());
}

#[test]
fn pointers_are_followed_everywhere() {
    POINTERS.is_followed_everywhere(Analysis::standard().with_pointers::<Aligned>());
}

#[test]
fn a_switch_loses_the_cases_that_a_domain_rules_out() {
    let way = "%w = select i1 %c, i32 %a, i32 OTHER  switch i32 %w, label %ok [i32 11, label %fail]
        fail: call void @fail()  br label %ok
        ok: ret void";
    INTEGERS.expect(way, "%b", &Analysis::standard(), true);
    INTEGERS.expect(way, "%b", &all_three(), false);
    INTEGERS.expect(way, "%z", &all_three(), true);
}

#[test]
fn a_domain_sees_what_the_built_in_one_knows_unless_it_is_alone() {
    // `Residues` has no rule for shifts.
    let way = "%shifted = shl i32 %x, 3  %two = or i32 %shifted, 2
        %w = select i1 %c, i32 %a, i32 %two  CHECK";
    INTEGERS.expect(way, "", &all_three(), false);
    INTEGERS.expect(way, "", &all_three().alone(true), true);
}

#[test]
fn a_frozen_undef_or_poison_may_be_anything() {
    let way = "%v = select i1 %c, T %a, T OTHER  %w = freeze T %v  CHECK";
    for sort in [INTEGERS, FLOATS, POINTERS] {
        for analysis in [all_three(), all_three().alone(true)] {
            sort.expect(way, "undef", &analysis, true);
            sort.expect(way, "poison", &analysis, true);
        }
    }
    let misaligned =
        "%v = call align 8 ptr @either(i1 %c, ptr %a, ptr %z)  %w = freeze ptr %v  CHECK";
    POINTERS.expect(misaligned, "", &all_three(), true);
    let promised = "call void @check(ptr %a)  call void @check(ptr %z)  ret void";
    let text = POINTERS.module(promised, "");
    let text = text.replace("@check(ptr %w) {", "@check(ptr align 8 %v) { %w = freeze ptr %v");
    assert!(text.contains("freeze") && optimized(&text, &all_three()).contains("call void @fail"));
    let wraps = "%v = add nuw i32 %a, 8  %w = freeze i32 %v  CHECK";
    INTEGERS.expect(wraps, "", &all_three(), true);
}

#[test]
fn what_a_domain_decides_gives_attributes() {
    let text = INTEGERS.module(WAYS[0], "%b");
    let is_nounwind = |analysis: &Analysis| {
        let mut module = Module::parse("product.ll", text.as_bytes()).unwrap();
        let results = tarski::analyze(&mut module, analysis).unwrap().results();
        results.at("test").any(|fact| fact.kind == "nounwind")
    };
    assert!(is_nounwind(&all_three()) && !is_nounwind(&Analysis::standard()));
}

#[test]
fn a_domain_that_only_reports_changes_no_rewrite() {
    let reporting = Analysis::standard().with_values::<Residues>();
    let picked = reporting.clone().domains(["residues"]).unwrap().alone(true);
    let ways = WAYS.iter().map(|way| INTEGERS.module(way, "%b"));
    for text in ways.chain(cases("prove").into_iter().map(|(_, text)| text)) {
        let expected = optimized(&text, &Analysis::standard());
        assert_eq!(optimized(&text, &reporting), expected);
        assert_eq!(optimized(&text, &picked), expected);
    }
}

#[test]
fn no_proof_is_lost() {
    check_all("prove", all_three());
}

#[test]
fn no_trap_is_sprung() {
    check_all("traps", all_three());
    check_all("traps", all_three().context(2));
}

#[test]
fn no_trap_is_sprung_alone() {
    check_all("traps", all_three().alone(true));
    check_all("traps", Analysis::standard().with_integers::<tarski::lattice::Range>().alone(true));
}

/// The farthest that a pointer has been moved, with a join for a widening.
#[derive(Clone, Debug, PartialEq)]
struct Moved(u64);

impl fmt::Display for Moved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Lattice for Moved {
    fn join(&mut self, other: &Self) -> bool {
        let old = self.0;
        self.0 = old.max(other.0);
        self.0 != old
    }
}

impl PointerDomain for Moved {
    const NAME: &'static str = "moved";

    fn full() -> Self {
        Self(u64::MAX)
    }
    fn declared(attributes: &ValueAttributes) -> Self {
        if attributes.align_log2 > 0 { Self(0) } else { Self::full() }
    }
    fn offset(&self, _: &Integers, _: GepFlags) -> Self {
        Self(self.0.saturating_add(1))
    }
}

#[test]
fn an_endless_widening_is_named_among_other_domains() {
    let text = POINTERS.module(WAYS[2], "%b");
    let mut module = Module::parse("product.ll", text.as_bytes()).unwrap();
    let analysis = all_three().with_pointers::<Moved>().max_widenings(100);
    let message = tarski::analyze(&mut module, &analysis).unwrap_err().to_string();
    assert!(message.starts_with("`moved` needs a widening that ends"), "{message}");
}
