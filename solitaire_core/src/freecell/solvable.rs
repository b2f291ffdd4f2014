//! FreeCell's solver and advice, as the coach and the review use them.

use super::Board;
use crate::Solvable;

impl Solvable for Board {}
