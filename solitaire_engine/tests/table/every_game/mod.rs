//! What holds for each game alike, so that a new description is tested without a line here.

mod keeping;
mod layout;
mod moves;
mod samples;
mod words;
