//! Keeps states apart by the constant that a variable has: a flag that is tested later, the tag of a
//! returned pair, or the element of an array (Rival and Mauborgne 2007).

use tarski_lattice::relational::{Bounds, Constraint, Linear, Var};

use super::state::{Cases, Element, same_as};

/// Further partitions are joined with the last.
const MAX_PARTITIONS: usize = 5;

pub(super) type Keys = [Option<Var>; 2];
type Label = [Option<i128>; 2];

pub(super) struct Partitions {
    keys: Keys,
    /// None is bottom.
    parts: Vec<(Label, Box<dyn Element>)>,
}

impl Partitions {
    pub fn new(keys: Keys, top: Box<dyn Element>) -> Self {
        Self { keys, parts: vec![([None; 2], top)] }
    }

    /// The partition that takes in a label, unless there is room for one of its own.
    fn home(&mut self, label: Label) -> Option<&mut Box<dyn Element>> {
        let last = (self.parts.len() == MAX_PARTITIONS).then_some(MAX_PARTITIONS - 1);
        let index = self.parts.iter().position(|part| part.0 == label).or(last)?;
        Some(&mut self.parts[index].1)
    }

    fn update(&mut self, change: impl Fn(&mut dyn Element)) {
        for (_, mut part) in std::mem::take(&mut self.parts) {
            change(&mut *part);
            let label = self.keys.map(|key| part.bounds(&key?.into()).as_constant());
            match self.home(label) {
                _ if part.is_bottom() => {}
                Some(home) => _ = home.join(&*part),
                None => self.parts.push((label, part)),
            }
        }
    }

    fn raise(
        &mut self,
        other: &dyn Element,
        raise: impl Fn(&mut dyn Element, &dyn Element) -> bool,
    ) -> bool {
        let mut has_risen = false;
        for (label, part) in &same_as::<Self>(other).parts {
            if let Some(home) = self.home(*label) {
                has_risen |= raise(&mut **home, &**part);
            } else {
                self.parts.push((*label, part.copy()));
                has_risen = true;
            }
        }
        has_risen
    }
}

impl Element for Partitions {
    fn copy(&self) -> Box<dyn Element> {
        Box::new(Self {
            keys: self.keys,
            parts: self.parts.iter().map(|(label, part)| (*label, part.copy())).collect(),
        })
    }

    fn assign_all(&mut self, assignments: &[(Var, Linear)]) {
        self.update(|part| part.assign_all(assignments));
    }

    fn assume(&mut self, constraint: &Constraint) {
        self.update(|part| part.assume(constraint));
    }

    fn assume_all(&mut self, constraints: &[Constraint]) {
        self.update(|part| part.assume_all(constraints));
    }

    fn forget(&mut self, var: Var) {
        self.update(|part| part.forget(var));
    }

    fn project(&mut self, keep: &dyn Fn(Var) -> bool) {
        self.update(|part| part.project(keep));
    }

    fn bounds(&self, expression: &Linear) -> Bounds {
        self.parts.iter().map(|part| part.1.bounds(expression)).fold(Bounds::EMPTY, Bounds::hull)
    }

    fn entails(&self, constraint: &Constraint) -> bool {
        self.parts.iter().all(|part| part.1.entails(constraint))
    }

    fn is_bottom(&self) -> bool {
        self.parts.is_empty()
    }

    fn leq(&self, other: &dyn Element) -> bool {
        self.parts
            .iter()
            .all(|own| same_as::<Self>(other).parts.iter().any(|theirs| own.1.leq(&*theirs.1)))
    }

    fn join(&mut self, other: &dyn Element) -> bool {
        self.raise(other, |own, theirs| own.join(theirs))
    }

    fn widen(&mut self, newer: &dyn Element, thresholds: &[Constraint]) -> bool {
        self.raise(newer, |own, theirs| own.widen(theirs, thresholds))
    }

    fn constraints(&self) -> Vec<Constraint> {
        let hull = self.parts.iter().map(|part| part.1.copy()).reduce(|mut hull, part| {
            hull.join(&*part);
            hull
        });
        hull.map_or_else(|| vec![Constraint::truth(false)], |hull| hull.constraints())
    }

    fn cases(&self) -> Cases {
        self.parts.iter().flat_map(|part| part.1.cases()).collect()
    }
}
