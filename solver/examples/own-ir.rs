//! Finds the signs of values in a tiny language, with `tarski-lattice` and `tarski-solver` alone.

use tarski_lattice::{BitSet, State};
use tarski_solver::{
    Context, Contexts, Cx, Deduction, Error, Ids, Options, Position, Site, Solver, World,
};

/// Each function takes one integer and gives one back. Only `Main` is called from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Name {
    Main,
    Identity,
    Square,
    Limit,
}

/// An index into a function's body.
type Line = usize;

#[derive(Clone, Copy)]
enum Expression {
    Number(i64),
    Parameter,
    /// Integers are unbounded.
    Multiply(Line, Line),
    Call(Name, Line),
}

struct Program {
    /// By name. A function gives back its last line.
    bodies: [Vec<Expression>; 4],
    contexts: Contexts<Tiny>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Tiny;

impl Ids for Tiny {
    type Function = Name;
    type Value = Line;
    type Call = Line;
}

impl World for Program {
    type Ids = Tiny;
}

impl Program {
    /// Each call, with its callee and its operand.
    fn calls(&self) -> impl Iterator<Item = (Site<Tiny>, Name, Line)> {
        [Name::Main, Name::Identity, Name::Square, Name::Limit].into_iter().flat_map(|caller| {
            let lines = self.bodies[caller as usize].iter().enumerate();
            lines.filter_map(move |(call, expression)| match *expression {
                Expression::Call(callee, operand) => Some((Site { caller, call }, callee, operand)),
                _ => None,
            })
        })
    }
}

/// Bit `sign + 1` of the set says that a value may have that sign.
struct Signs;

fn bit(sign: i64) -> u64 {
    1 << (sign + 1)
}

fn signs(set: BitSet) -> impl Iterator<Item = i64> {
    (-1..=1).filter(move |&sign| set.get() & bit(sign) != 0)
}

fn set_of(signs: impl IntoIterator<Item = i64>) -> BitSet {
    BitSet::new(signs.into_iter().fold(0, |set, sign| set | bit(sign)))
}

impl Deduction<Program> for Signs {
    type Value = BitSet;
    const NAME: &'static str = "signs";

    fn initialize(&self, _: &Program, at: Position<Tiny>) -> State<BitSet> {
        let any = set_of(-1..=1);
        if at == Position::argument(Name::Main, 0) {
            return State::fixed(any);
        }
        State::new(any, set_of([]))
    }

    fn update(&self, cx: &mut Cx<Program>, at: Position<Tiny>) -> BitSet {
        let program = cx.world();
        let mut read = |at| cx.get::<Self>(at);
        let line = |function, line| Position::floating(function, line).under(at.context());
        match at {
            Position::Return(function, _) => {
                read(line(function, program.bodies[function as usize].len() - 1))
            }
            // Under a context there is one caller. Under none, every call counts.
            Position::Argument(function, _, context) => {
                let entry = program.contexts.leave(context);
                let outer = entry.map_or(Context::NONE, |(_, outer)| outer);
                let calls = program.calls().filter(|&(site, callee, _)| {
                    callee == function && entry.is_none_or(|(only, _)| only == site)
                });
                set_of(calls.flat_map(|(site, _, operand)| {
                    signs(read(Position::floating(site.caller, operand).under(outer)))
                }))
            }
            Position::Floating(Some(function), index, context) => {
                match program.bodies[function as usize][index] {
                    Expression::Number(number) => set_of([number.signum()]),
                    Expression::Parameter => read(Position::Argument(function, 0, context)),
                    Expression::Multiply(a, b) => {
                        let (a, b) = (read(line(function, a)), read(line(function, b)));
                        set_of(signs(a).flat_map(|a| signs(b).map(move |b| a * b)))
                    }
                    Expression::Call(callee, _) => {
                        let site = Site { caller: function, call: index };
                        read(Position::Return(callee, program.contexts.enter(site, context)))
                    }
                }
            }
            _ => set_of(-1..=1),
        }
    }

    fn describe(&self, value: &BitSet) -> String {
        let names = signs(*value).map(|sign| ["negative", "zero", "positive"][(sign + 1) as usize]);
        names.collect::<Vec<_>>().join(" or ")
    }
}

/// Solves what `Main` gives back, and says what that is and how many updates it took.
fn answer(solver: &mut Solver<Program>, program: &Program) -> Result<String, Error<Tiny>> {
    let (result, before) = (Position::returned(Name::Main), solver.stats().updates);
    solver.register(Signs);
    solver.want::<Signs>(program, [result]);
    solver.solve(program, &Options::default())?;
    solver.check(program)?;
    let signs = Signs.describe(&solver.get::<Signs>(program, result));
    Ok(format!("{signs} ({} updates)", solver.stats().updates - before))
}

fn report() -> Result<String, Error<Tiny>> {
    use Expression::{Call, Multiply, Number, Parameter};
    // main(_) = square(identity(-3)) * identity(limit(-3))
    let main = vec![
        Number(-3),
        Call(Name::Identity, 0),
        Call(Name::Square, 1),
        Call(Name::Limit, 0),
        Call(Name::Identity, 3),
        Multiply(2, 4),
    ];
    let bodies = [main, vec![Parameter], vec![Parameter, Multiply(0, 0)], vec![Number(10)]];
    let mut program = Program { bodies, contexts: Contexts::default() };
    let without = answer(&mut Solver::default(), &program)?;

    for (site, ..) in program.calls().collect::<Vec<_>>() {
        program.contexts.intern(site, Context::NONE);
    }
    let mut solver = Solver::incremental();
    let with = answer(&mut solver, &program)?;

    program.bodies[Name::Limit as usize] = vec![Number(0)];
    solver.invalidate(&program, |at| at.scope() == Some(Name::Limit));
    let edited = answer(&mut solver, &program)?;

    Ok(format!("without contexts: {without}\nwith contexts: {with}\nafter the edit: {edited}\n"))
}

fn main() -> Result<(), Error<Tiny>> {
    print!("{}", report()?);
    Ok(())
}

#[test]
fn contexts_and_the_edit_change_the_answer() {
    let report = report().unwrap();
    let answers: Vec<_> = report.lines().filter_map(|line| line.split([':', '(']).nth(1)).collect();
    assert_eq!(answers, [" negative or positive ", " positive ", " zero "]);
}
