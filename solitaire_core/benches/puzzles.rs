//! How quickly puzzles are found, and whether their ratings hold.

fn main() {}
