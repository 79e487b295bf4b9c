//! The solve benchmark.

fn main() {}
