//! The picture benchmark.

fn main() {}
