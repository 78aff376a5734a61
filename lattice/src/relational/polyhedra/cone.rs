//! The double description method of Motzkin and Chernikova, which turns constraints into generators
//! and generators into constraints.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::relational::number::Number;

pub(super) type Vector = Vec<Number>;

/// The sums of any multiples of `lines`, and of multiples of `rays` that are not negative.
#[derive(Default)]
pub(super) struct Cone {
    pub lines: Vec<Vector>,
    pub rays: Vec<Vector>,
}

struct Ray {
    vector: Vector,
    /// A bit for each inequality so far on whose boundary it lies.
    saturated: u128,
}

impl Cone {
    /// The vectors whose product is zero with every line, and not negative with any ray, if no more
    /// than `limit` rays are needed along the way.
    pub fn dual(&self, dimension: usize, limit: usize) -> Option<Self> {
        if self.rays.len() > u128::BITS as usize {
            return None;
        }
        let unit = |axis| (0..dimension).map(|at| i128::from(at == axis).into()).collect();
        let mut lines: Vec<Vector> = (0..dimension).map(unit).collect();
        let mut rays: Vec<Ray> = Vec::new();
        for equality in &self.lines {
            take_crossing_line(&mut lines, &mut rays, equality);
        }
        let rank = lines.len();
        for (index, inequality) in self.rays.iter().enumerate() {
            let bit = 1 << index;
            if let Some(vector) = take_crossing_line(&mut lines, &mut rays, inequality) {
                rays.iter_mut().for_each(|ray| ray.saturated |= bit);
                rays.push(Ray { vector, saturated: bit - 1 });
            } else {
                rays = cut(rays, inequality, bit, rank - lines.len(), limit)?;
            }
        }
        Some(Self { lines, rays: rays.into_iter().map(|ray| ray.vector).collect() })
    }
}

/// Removes a line that crosses the plane of `normal`, slides all else along it into the plane, and
/// gives its half on the positive side.
fn take_crossing_line(
    lines: &mut Vec<Vector>,
    rays: &mut [Ray],
    normal: &Vector,
) -> Option<Vector> {
    let mut line = lines.remove(lines.iter().position(|line| !dot(line, normal).is_zero())?);
    if dot(&line, normal).sign() == Less {
        line = line.iter().map(Number::negated).collect();
    }
    let height = dot(&line, normal);
    for vector in lines.iter_mut().chain(rays.iter_mut().map(|ray| &mut ray.vector)) {
        let own = dot(vector, normal);
        if !own.is_zero() {
            *vector = meeting(&line, &height, vector, &own);
        }
    }
    Some(line)
}

/// Keeps the rays on the positive side of `normal`, and adds one where an edge crosses its plane.
fn cut(rays: Vec<Ray>, normal: &Vector, bit: u128, rank: usize, limit: usize) -> Option<Vec<Ray>> {
    let heights: Vec<_> = rays.iter().map(|ray| dot(&ray.vector, normal)).collect();
    let side = |sign| (0..rays.len()).filter(|&at| heights[at].sign() == sign).collect::<Vec<_>>();
    let (inside, outside) = (side(Greater), side(Less));
    let mut next = Vec::new();
    for (&a, &b) in inside.iter().flat_map(|a| outside.iter().map(move |b| (a, b))) {
        let shared = rays[a].saturated & rays[b].saturated;
        let on_face = rays.iter().filter(|ray| ray.saturated & shared == shared);
        if shared.count_ones() as usize + 2 >= rank && on_face.take(3).count() == 2 {
            if next.len() + rays.len() - outside.len() >= limit {
                return None;
            }
            let vector = meeting(&rays[a].vector, &heights[a], &rays[b].vector, &heights[b]);
            next.push(Ray { vector, saturated: shared | bit });
        }
    }
    for (mut ray, height) in rays.into_iter().zip(&heights).filter(|pair| pair.1.sign() != Less) {
        ray.saturated |= if height.sign() == Equal { bit } else { 0 };
        next.push(ray);
    }
    Some(next)
}

/// The combination of two vectors whose height is zero. The first height is positive.
fn meeting(
    first: &Vector,
    first_height: &Number,
    second: &Vector,
    second_height: &Number,
) -> Vector {
    let depth = second_height.negated();
    let pairs = first.iter().zip(second);
    let mut vector: Vector =
        pairs.map(|(a, b)| Number::cross(a, &depth, b, first_height)).collect();
    Number::reduce(&mut vector);
    vector
}

fn dot(a: &Vector, b: &Vector) -> Number {
    let pairs = a.iter().zip(b).filter(|(a, b)| !a.is_zero() && !b.is_zero());
    pairs.fold(Number::ZERO, |sum, (a, b)| sum.plus(&a.times(b)))
}
