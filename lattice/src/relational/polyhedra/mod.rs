//! Convex polyhedra, kept as constraints, in blocks that share no variable (Singh, Püschel and Vechev,
//! "Fast polyhedra abstract domain", 2017). A box is one block for each variable.

mod block;
mod cone;
mod hull;

use std::sync::Arc;

use self::block::Block;
use super::convex_set::{ConvexSet, Empty};
use super::domain::sorted;
use super::limits::BLOCK_VARIABLES;
use super::system::{System, components};
use super::{Bounds, Constraint, Linear, Var};

#[derive(Clone, Default)]
pub(super) struct Blocks {
    /// Sorted by first variable.
    blocks: Vec<Arc<Block>>,
}

impl Blocks {
    /// The `wanted` ends of `expression`, lower first.
    fn ends(&self, expression: &Linear, wanted: [bool; 2]) -> Bounds {
        let mut total = Bounds::exactly(expression.constant());
        let mut found = 0;
        for block in &self.blocks {
            let terms = expression.terms().iter().filter(|term| block.mentions(term.0));
            let part = Linear { terms: terms.copied().collect(), constant: 0 };
            if !part.terms().is_empty() {
                found += part.terms().len();
                total = total.plus(block.bounds(&part, wanted));
            }
        }
        if found == expression.terms().len() { total } else { Bounds::ALL }
    }

    fn has(&self, block: &Arc<Block>) -> bool {
        self.blocks.iter().any(|own| Arc::ptr_eq(own, block) || own.system == block.system)
    }

    /// The variables that would share a block with those of `expression`.
    fn reach(&self, expression: &Linear) -> Vec<Var> {
        let touched =
            self.blocks.iter().filter(|one| expression.variables().any(|var| one.mentions(var)));
        sorted(
            touched.flat_map(|block| block.variables.iter().copied()).chain(expression.variables()),
        )
    }

    /// Removes the blocks of `variables`, and gives them as one system.
    fn take(&mut self, variables: &[Var]) -> System {
        let mut merged = System::default();
        for block in
            self.blocks.extract_if(.., |one| variables.iter().any(|&var| one.mentions(var)))
        {
            merged.equalities.append(&block.system.equalities);
            merged.inequalities.extend_from_slice(&block.system.inequalities);
        }
        merged
    }

    /// Adds a normalised system over variables that no block has.
    fn put(&mut self, system: &System) {
        for variables in components(system.expressions().map(Linear::variables)) {
            self.blocks.push(Arc::new(Block::new(system, variables)));
        }
        self.blocks.sort_by_key(|block| block.variables[0]);
    }

    /// Adds `constraints`, which mention only `variables`, to one block.
    fn constrain(&mut self, variables: &[Var], constraints: &[&Constraint]) -> Result<(), Empty> {
        let mut system = self.take(variables);
        let before = system.inequalities.clone();
        system.extend(constraints.iter().copied())?;
        system.normalise()?;
        // Defining a new variable leaves the inequalities as they were.
        if !system.inequalities.iter().all(|inequality| before.contains(inequality)) {
            system.minimise()?;
        }
        self.put(&system);
        Ok(())
    }
}

impl ConvexSet for Blocks {
    fn bounds(&self, expression: &Linear) -> Bounds {
        self.ends(expression, [true, true])
    }

    fn upper(&self, expression: &Linear) -> Option<i128> {
        let bounds = self.ends(expression, [false, true]);
        if bounds.is_empty() { Some(i128::MIN) } else { bounds.upper }
    }

    fn assume(&mut self, constraints: &[Constraint]) -> Result<(), Empty> {
        if constraints.contains(&Constraint::truth(false)) {
            return Err(Empty);
        }
        for variables in components(constraints.iter().map(|one| self.reach(one.expression()))) {
            let is_inside = |one: &&Constraint| {
                one.expression().variables().next().is_some_and(|var| variables.contains(&var))
            };
            let group: Vec<_> = constraints.iter().filter(is_inside).collect();
            if variables.len() <= BLOCK_VARIABLES {
                self.constrain(&variables, &group)?;
                continue;
            }
            for constraint in group {
                let variables = self.reach(constraint.expression());
                if variables.len() <= BLOCK_VARIABLES {
                    self.constrain(&variables, &[constraint])?;
                }
            }
        }
        Ok(())
    }

    fn assign(&mut self, var: Var, value: &Linear) -> Result<(), Empty> {
        let variables = self.reach(value);
        let is_read = value.coefficient(var) != 0;
        if variables.len() + usize::from(!is_read) > BLOCK_VARIABLES {
            let bounds = self.bounds(value);
            self.project(&|other| other != var)?;
            return self.assume(&Constraint::within(var, bounds).collect::<Vec<_>>());
        }
        if !is_read {
            self.project(&|other| other != var)?;
            return self.assume(Constraint::equal(var, value).as_slice());
        }
        let mut system = self.take(&variables);
        system.equalities.assign(var, value)?;
        for inequality in system.inequalities.iter_mut().filter(|one| one.coefficient(var) != 0) {
            *inequality = inequality.after_assigning(var, value).unwrap_or_default();
        }
        system.normalise()?;
        self.put(&system);
        Ok(())
    }

    fn project(&mut self, keep: &impl Fn(Var) -> bool) -> Result<(), Empty> {
        let is_cut = |block: &mut Arc<Block>| !block.variables.iter().all(|&var| keep(var));
        for block in self.blocks.extract_if(.., is_cut).collect::<Vec<_>>() {
            if block.variables.iter().any(|&var| keep(var)) {
                self.put(&block.projected(keep)?);
            }
        }
        Ok(())
    }

    fn rename(&mut self, name: &impl Fn(Var) -> Var) {
        let is_moved = |block: &mut Arc<Block>| block.variables.iter().any(|&var| name(var) != var);
        for block in self.blocks.extract_if(.., is_moved).collect::<Vec<_>>() {
            let mut system = block.system.clone();
            system.equalities.rename(name);
            system.inequalities =
                system.inequalities.iter().filter_map(|one| one.renamed(name)).collect();
            self.put(&system);
        }
    }

    fn join(&self, other: &Self) -> Result<Self, Empty> {
        let (mut common, mut own, mut theirs) = (Self::default(), Self::default(), Self::default());
        // A block of which the other side knows nothing has no part in the hull.
        let meets =
            |block: &Block, side: &Self| block.variables.iter().any(|&var| side.mentions(var));
        for block in self.blocks.iter().filter(|block| meets(block, other)) {
            if other.has(block) { &mut common } else { &mut own }.blocks.push(block.clone());
        }
        let differs = |block: &&Arc<Block>| meets(block, self) && !common.has(block);
        theirs.blocks.extend(other.blocks.iter().filter(differs).cloned());
        common.assume(&hull::constraints(&own, &theirs))?;
        Ok(common)
    }

    fn is_within(&self, other: &Self) -> bool {
        other.blocks.iter().filter(|block| !self.has(block)).all(|block| {
            let System { equalities, inequalities } = &block.system;
            equalities.rows().all(|row| self.bounds(row).is_within(Bounds::exactly(0)))
                && inequalities.iter().all(|inequality| self.satisfies(inequality))
        })
    }

    fn mentions(&self, var: Var) -> bool {
        self.blocks.iter().any(|block| block.mentions(var))
    }

    fn variables(&self) -> Vec<Var> {
        sorted(self.blocks.iter().flat_map(|block| block.variables.iter().copied()))
    }

    fn constraints(&self) -> Vec<Constraint> {
        self.blocks.iter().flat_map(|block| block.system.constraints()).collect()
    }

    fn inequalities(&self) -> Vec<Linear> {
        let implied =
            self.blocks.iter().filter(|block| block.variables.len() > 1).flat_map(|block| {
                let bounds =
                    |&var: &Var| Constraint::within(var, block.bounds(&var.into(), [true, true]));
                block.variables.iter().flat_map(bounds)
            });
        let constraints = self.constraints().into_iter().chain(implied);
        constraints.flat_map(|constraint| constraint.halves(|_| Bounds::ALL)).collect()
    }
}
