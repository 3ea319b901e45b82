//! The rules in the forms that code can reason about.
//!
//! The const core only evaluates a rule, as a list of [`Op`](crate::puzzle::Op)s. [`linear`] turns that list into
//! linear conditions, once. Every other form is made from those: the [`patterns`] here, the sieve's vetoes, the
//! rules for classes of states, the warnings for puzzle files, and the decision diagrams in baked code.

mod idle;
pub mod linear;
pub mod patterns;
