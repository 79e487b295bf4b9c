//! The generate benchmark.

fn main() {}
