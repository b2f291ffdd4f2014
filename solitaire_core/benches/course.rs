//! Whether each lesson wins games.

fn main() {}
