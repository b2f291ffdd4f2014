//! Rated puzzles.
