//! The explain benchmark.

fn main() {}
