//! The counts that keep every operation short. Past one, constraints are lost and none is made up.

/// The variables that a zone or an octagon relates. Further ones keep their bounds.
pub const RELATED_VARIABLES: usize = 64;

/// The terms of an expression in which a zone or an octagon looks for pairs.
pub const PAIRED_TERMS: usize = 8;

/// The equalities in an element of [`Equalities`](super::Equalities).
pub const EQUALITIES: usize = 256;

/// The terms of one equality.
pub const EQUALITY_TERMS: usize = 64;

/// The variables in one block of a polyhedron, or in one question that a product puts to both parts.
pub const BLOCK_VARIABLES: usize = 48;

/// The inequalities in such a block or question. The simplest are kept.
pub const BLOCK_INEQUALITIES: usize = 160;

/// The pivots of the simplex method for one bound.
pub const PIVOTS: usize = 256;

/// The variables whose differences a product works out from both parts.
pub const REDUCED_VARIABLES: usize = 16;

/// The widenings in a row that may take up new constraints. Each later one drops a constraint.
pub const LEARNING_WIDENINGS: usize = 16;

/// The narrowings in a row that change an element.
pub const NARROWINGS: usize = 8;

/// The inequalities on each side of a variable that are paired up when a polyhedron forgets it.
pub const PROJECTED_INEQUALITIES: usize = 24;

/// The vertices and rays of one side of an exact hull. Past it, a join relaxes the constraints that it has.
pub const HULL_GENERATORS: usize = 64;

/// An inequality with a constant of this size, such as the bound of a type, gives a hull no vertices.
pub const HULL_CONSTANT: u128 = 1 << 30;

/// A hull leaves out a new face with a coefficient of this size.
pub const HULL_COEFFICIENT: u128 = 1 << 20;
