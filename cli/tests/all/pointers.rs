//! What a user's deduction can read of pointers, and a view of its own.

use std::sync::Arc;

use tarski::ir::{FunctionId, Object, Op, Site, Use};
use tarski::lattice::{Shrinking, State};
use tarski::{
    Analysis, Analyzed, Claim, Cx, Deduction, Demand, Env, Marks, Module, Position, Queries,
    Report, Solution, View,
};

const TEXT: &str = r#"
    @table = global [5 x i32] zeroinitializer
    declare noalias ptr @aligned_alloc(i64 allocalign, i64) allockind("alloc,uninitialized") allocsize(1)
    declare void @unknown()
    define void @objects(i1 noundef %which, i32 %any) {
      %slot = alloca [3 x i64]
      %block = call ptr @aligned_alloc(i64 32, i64 96)
      %field = getelementptr inbounds i8, ptr %block, i64 8
      %either = select i1 %which, ptr %slot, ptr @table
      %never = getelementptr i8, ptr poison, i64 1
      %frozen = freeze i32 %any
      %sum = add nsw i32 %frozen, 1
      switch i32 %sum, label %end []
    end:
      %again = xor i32 %sum, 1
      ret void
    }
    define void @accesses(ptr %early, ptr %late) {
      store i64 0, ptr %early, align 8
      call void @unknown()
      store i32 0, ptr %late, align 4
      ret void
    }"#;

fn analyze(analysis: &Analysis) -> Analyzed {
    tarski::analyze(&mut Module::parse("pointers.ll", TEXT.as_bytes()).unwrap(), analysis).unwrap()
}

#[test]
fn objects_have_offsets_and_sizes_and_values_have_marks() {
    let Analyzed { solution, names, .. } = analyze(&Analysis::standard());
    let (env, values) = (solution.env(), solution.values(names.position("objects").unwrap()));
    let value = |name: &str| {
        names.position(&format!("objects:%{name}")).unwrap().value(env.program()).unwrap()
    };
    let places = |name| -> Vec<_> {
        let pointer = values.pointer(value(name)).unwrap();
        let targets = pointer.targets().unwrap().iter();
        targets.map(|it| (it.offsets.exact(), env.object_size(it.object))).collect()
    };
    assert_eq!(places("field"), [(Some(8), Some(96))]);
    assert_eq!(places("either"), [(Some(0), Some(20)), (Some(0), Some(24))]);
    assert_eq!(places("never"), []);
    assert_eq!(env.object_size(Object::Null), None);

    let site = Site { caller: values.function(), call: value("block").as_inst().unwrap() };
    assert!(env.allocation(site).is_some());
    assert_eq!(env.allocation_align_log2(site), Some(5));

    assert_eq!(values.marks(value("any")), Marks::UNDEF | Marks::POISON);
    assert_eq!(values.marks(value("frozen")), Marks::empty());
    let after_switch = Use { user: value("again").as_inst().unwrap(), operand: 0 };
    assert_eq!(values.marks_at(after_switch), Marks::empty());
    assert_eq!(values.marks(value("never")), Marks::POISON);
}

/// For each parameter, the bytes that are demanded on entry, and by the time of the last `ret`.
#[derive(Clone)]
struct Accessed;

impl View<Env> for Accessed {
    type Value = Arc<[(u64, u64)]>;
    const NAME: &'static str = "accessed";

    fn initial(&self, _: &Env, _: Position) -> Self::Value {
        Arc::default()
    }

    fn fallback(&self, env: &Env, at: Position) -> Self::Value {
        env.program().function(at.scope().unwrap()).parameters.iter().map(|_| (0, 0)).collect()
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Self::Value {
        let values = cx.values(at);
        let (function, body) = (values.function(), values.body());
        let end = body.insts().filter(|&inst| body.inst(inst).op == Op::Return).last().unwrap();
        let count = cx.world().program().function(function).parameters.len() as u32;
        let bytes = |index| {
            let before = Demand::before(cx, &values, tarski::ir::Value::argument(index), end);
            (Demand::on_entry(cx, function, index).bytes, before.bytes)
        };
        (0..count).map(bytes).collect()
    }
}

/// One column of [`Accessed`].
#[derive(Clone)]
struct Bytes<const ON_ENTRY: bool>;

impl<const ON_ENTRY: bool> Deduction<Env> for Bytes<ON_ENTRY> {
    type Value = Shrinking;
    const NAME: &'static str = if ON_ENTRY { "on-entry" } else { "at-end" };

    fn initialize(&self, _: &Env, _: Position) -> State<Shrinking> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Shrinking {
        let Position::Argument(function, index, _) = at else { return Shrinking::new(0) };
        let rows = cx.view::<Accessed>(Position::function(function));
        let bytes = |&(on_entry, at_end)| if ON_ENTRY { on_entry } else { at_end };
        Shrinking::new(rows.get(index as usize).map_or(u64::MAX, bytes))
    }
}

impl<const ON_ENTRY: bool> Report for Bytes<ON_ENTRY> {
    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        let count = env.program().function(function).parameters.len() as u32;
        (0..count).map(move |it| Position::argument(function, it)).filter(|&at| env.is_pointer(at))
    }

    fn claim(_: &Solution, _: Position, bytes: &Shrinking) -> Option<Claim> {
        Some(Claim::custom(Self::NAME, bytes.get().to_string()))
    }
}

#[test]
fn a_users_view_reads_demands_and_is_read_by_deductions() {
    let analysis =
        Analysis::standard().with_view(Accessed).with(Bytes::<true>).with(Bytes::<false>);
    let analyzed = analyze(&analysis.only(["on-entry", "at-end"]).check(true));
    let results = analyzed.results();
    let texts = |name| {
        let mut texts: Vec<_> = results.at(name).map(|fact| fact.text.clone()).collect();
        texts.sort();
        texts
    };
    assert_eq!(texts("accesses:%early"), ["at-end: 8", "on-entry: 8"]);
    // The call before its store may never return.
    assert_eq!(texts("accesses:%late"), ["at-end: 4"]);

    let (solution, at) = (&analyzed.solution, analyzed.names.position("accesses").unwrap());
    assert_eq!(*solution.solver().view::<Accessed>(solution.env(), at), [(8, 8), (0, 4)]);
}
