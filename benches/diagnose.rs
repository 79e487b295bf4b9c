//! The diagnose benchmark.

fn main() {}
