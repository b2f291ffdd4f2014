//! Lessons in strategy for each headline game.
//!
//! ```
//! use solitaire_core::{Variant, course::Lesson, puzzles::Judgement};
//!
//! for lesson in Lesson::of(Variant::KLONDIKE) {
//!     let puzzle = lesson.position(0).ok_or("no position")?;
//!     assert_eq!(puzzle.judge(&puzzle.solution, &|| false), Some(Judgement::Solved));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Messages
//!
//! | Id | Says |
//! |---|---|
//! | `lesson-ID` | The title |
//! | `lesson-ID-idea` | What to do, and why it wins |
//! | `lesson-ID-why` | What is true of every move that is accepted |
//! | `lesson-ID-miss` | Why every move that is refused fails, without naming the answer |
//!
//! The last two are given these variables about the move:
//!
//! | Variable | Is |
//! |---|---|
//! | `$card` | The head of the cards that moved, or a pair's card of the source pile, worded by `cause-card`. It is empty for a draw |
//! | `$move` | `draw` for a draw or a deal, and otherwise `card` |

mod lesson;
mod positions;
#[cfg(feature = "cli")]
pub mod study;
mod syllabus;

pub use self::lesson::Lesson;
