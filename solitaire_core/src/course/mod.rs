//! Lessons in strategy for each headline game.
