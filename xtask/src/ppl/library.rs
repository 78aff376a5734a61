//! The little of the Parma Polyhedra Library's C interface that the check needs. It is not thread-safe.

use std::ffi::{c_int, c_long, c_void};
use std::ptr::null_mut;

use anyhow::{Context, Result};
use libloading::Library;
use tarski_lattice::relational::{Comparison, Constraint, Linear, Var};

type Handle = *mut c_void;

/// `ppl_enum_Constraint_Type`.
const LESS_OR_EQUAL: c_int = 1;
const EQUAL: c_int = 2;

/// Calls a function of the library or of GMP. Each argument comes with its type in the header.
macro_rules! call {
    ($ppl:expr, $name:ident($($argument:expr => $type:ty),*) -> $result:ty) => {{
        type Function = unsafe extern "C" fn($($type),*) -> $result;
        // SAFETY: the types are those of the headers, and every handle is live.
        unsafe {
            let function = $ppl.library.get::<Function>(stringify!($name).as_bytes());
            function.expect(concat!("the library has ", stringify!($name)))($($argument),*)
        }
    }};
    ($ppl:expr, $name:ident($($argument:expr => $type:ty),*)) => {{
        is_yes(stringify!($name), call!($ppl, $name($($argument => $type),*) -> c_int))
    }};
}

/// Reads a status, which is negative for an error.
fn is_yes(function: &str, status: c_int) -> bool {
    assert!(status >= 0, "{function} failed with status {status}");
    status > 0
}

/// GMP's `mpz_t`.
#[repr(C)]
struct Mpz(c_int, c_int, Handle);

pub struct Ppl {
    library: Library,
    dimension: usize,
}

impl Ppl {
    /// Polyhedra will have the variables below `dimension`.
    pub fn load(dimension: usize) -> Result<Self> {
        // SAFETY: loading runs only the library's own initialisers.
        let library = unsafe { Library::new("libppl_c.so") };
        let ppl = Self { library: library.context("install Debian's libppl-dev")?, dimension };
        call!(ppl, ppl_initialize());
        Ok(ppl)
    }

    /// The rational points of `constraints`, of which `!=` is ignored.
    pub fn polyhedron(&self, constraints: &[Constraint]) -> Polyhedron<'_> {
        let mut handle = null_mut();
        call!(self, ppl_new_C_Polyhedron_from_space_dimension(
            &raw mut handle => *mut Handle, self.dimension => usize, 0 => c_int));
        for constraint in constraints {
            let kind = match constraint.comparison() {
                Comparison::AtMost => LESS_OR_EQUAL,
                Comparison::Equal => EQUAL,
                Comparison::Unequal => continue,
            };
            let (sum, mut theirs) = (self.expression(constraint.expression()), null_mut());
            call!(self, ppl_new_Constraint(&raw mut theirs => *mut Handle, sum => Handle, kind => c_int));
            call!(self, ppl_Polyhedron_add_constraint(handle => Handle, theirs => Handle));
            call!(self, ppl_delete_Constraint(theirs => Handle));
            call!(self, ppl_delete_Linear_Expression(sum => Handle));
        }
        Polyhedron { ppl: self, handle }
    }

    fn expression(&self, expression: &Linear) -> Handle {
        let mut sum = null_mut();
        call!(self, ppl_new_Linear_Expression_with_dimension(
            &raw mut sum => *mut Handle, self.dimension => usize));
        for &(var, factor) in expression.terms() {
            let factor = self.coefficient(factor);
            call!(self, ppl_Linear_Expression_add_to_coefficient(
                sum => Handle, var.0 as usize => usize, factor => Handle));
            call!(self, ppl_delete_Coefficient(factor => Handle));
        }
        let constant = self.coefficient(expression.constant());
        call!(self, ppl_Linear_Expression_add_to_inhomogeneous(sum => Handle, constant => Handle));
        call!(self, ppl_delete_Coefficient(constant => Handle));
        sum
    }

    fn coefficient(&self, value: i128) -> Handle {
        let (mut number, mut handle) = (Mpz(0, 0, null_mut()), null_mut());
        let digits = format!("{value}\0");
        call!(self, __gmpz_init_set_str(
            &raw mut number => *mut Mpz, digits.as_ptr() => *const u8, 10 => c_int));
        call!(self, ppl_new_Coefficient_from_mpz_t(
            &raw mut handle => *mut Handle, &raw mut number => *mut Mpz));
        call!(self, __gmpz_clear(&raw mut number => *mut Mpz) -> ());
        handle
    }

    /// The quotient of two coefficients, rounded down, which deletes them.
    fn floor(&self, fraction: [Handle; 2]) -> i128 {
        let [mut quotient, mut divisor] = fraction.map(|handle| {
            let mut number = Mpz(0, 0, null_mut());
            call!(self, __gmpz_init(&raw mut number => *mut Mpz) -> ());
            call!(self, ppl_Coefficient_to_mpz_t(handle => Handle, &raw mut number => *mut Mpz));
            call!(self, ppl_delete_Coefficient(handle => Handle));
            number
        });
        let (quotient, divisor) = (&raw mut quotient, &raw mut divisor);
        call!(self, __gmpz_fdiv_q(quotient => *mut Mpz, quotient => *mut Mpz, divisor => *mut Mpz) -> ());
        assert!(call!(self, __gmpz_fits_slong_p(quotient => *mut Mpz)), "a bound is too large");
        let value = call!(self, __gmpz_get_si(quotient => *mut Mpz) -> c_long);
        call!(self, __gmpz_clear(quotient => *mut Mpz) -> ());
        call!(self, __gmpz_clear(divisor => *mut Mpz) -> ());
        value.into()
    }
}

pub struct Polyhedron<'a> {
    ppl: &'a Ppl,
    handle: Handle,
}

impl Polyhedron<'_> {
    pub fn is_empty(&self) -> bool {
        call!(self.ppl, ppl_Polyhedron_is_empty(self.handle => Handle))
    }

    pub fn has_integer_point(&self) -> bool {
        call!(self.ppl, ppl_Polyhedron_contains_integer_point(self.handle => Handle))
    }

    pub fn contains(&self, other: &Self) -> bool {
        call!(self.ppl, ppl_Polyhedron_contains_Polyhedron(self.handle => Handle, other.handle => Handle))
    }

    pub fn affine_dimension(&self) -> usize {
        let mut dimension = 0;
        call!(self.ppl, ppl_Polyhedron_affine_dimension(
            self.handle => Handle, &raw mut dimension => *mut usize));
        dimension
    }

    pub fn join(&mut self, other: &Self) {
        call!(self.ppl, ppl_Polyhedron_poly_hull_assign(self.handle => Handle, other.handle => Handle));
    }

    pub fn forget(&mut self, var: Var) {
        call!(self.ppl, ppl_Polyhedron_unconstrain_space_dimension(
            self.handle => Handle, var.0 as usize => usize));
    }

    /// The greatest value of `expression`, rounded down, unless it has none.
    pub fn maximum(&self, expression: &Linear) -> Option<i128> {
        let ppl = self.ppl;
        let (sum, mut attained) = (ppl.expression(expression), 0);
        let [numerator, denominator] = [0, 1].map(|value| ppl.coefficient(value));
        let bounded = call!(ppl, ppl_Polyhedron_maximize(self.handle => Handle, sum => Handle,
            numerator => Handle, denominator => Handle, &raw mut attained => *mut c_int));
        call!(ppl, ppl_delete_Linear_Expression(sum => Handle));
        let maximum = ppl.floor([numerator, denominator]);
        bounded.then_some(maximum)
    }
}

impl Drop for Polyhedron<'_> {
    fn drop(&mut self) {
        call!(self.ppl, ppl_delete_Polyhedron(self.handle => Handle));
    }
}
