//! What a user can ask of the boards: one by its index, the one that stands for
//! its rotations and reflections, and those that have some queens.

// Rustdoc lists methods in the order of their modules, so `solution` comes first.
// The blank line after it stops rustfmt from sorting it among the others.
pub mod solution;

mod canonical;
pub mod completions;
pub mod placement;
