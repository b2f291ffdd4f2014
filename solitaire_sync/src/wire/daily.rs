//! The daily table: posts that the accounts of one server show each other, if they opt in.
//!
//! A server checks only the size and characters of a post, so a reader must check what it claims.

use serde::{Deserialize, Serialize};

/// The most bytes in a [`Post::day`] or a [`Post::deal`].
pub const MAX_POST_KEY_BYTES: usize = 64;
/// The most bytes in a [`Post::body`].
pub const MAX_POST_BYTES: usize = 8 * 1024;
/// The most posts that an account keeps under one day. Its oldest are dropped.
pub const MAX_POSTS_PER_DAY: u32 = 16;
/// The most posts that an account keeps in all. Its oldest are dropped.
pub const MAX_POSTS_PER_ACCOUNT: u32 = 400;
/// A post is dropped this many days after it was made.
pub const POST_LIFETIME_DAYS: u32 = 60;

/// Whether an account takes part in the daily table. A new account does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    /// Setting this to `false` removes the account's posts.
    pub member: bool,
}

/// A post, which replaces the account's earlier one with the same day and deal.
///
/// The two keys are not empty, and hold only ASCII letters, digits and `-_.:`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    /// The key that posts are read by, such as a date.
    pub day: String,
    /// The key that tells the deals of one day apart.
    pub deal: String,
    /// Any text without control characters.
    pub body: String,
}

/// The query that asks for a [`PostPage`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PostQuery {
    /// A [`Post::day`].
    pub day: String,
    /// [`PostPage::next`] of the page before, or 0.
    #[serde(default)]
    pub start: u32,
}

/// Some of the members' posts under one day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PostPage {
    /// The posts, by account and then by deal.
    pub posts: Vec<MemberPost>,
    /// Where the next page starts, if there is one.
    pub next: Option<u32>,
}

/// A post as members read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberPost {
    /// The name of the account that made it.
    pub name: String,
    /// Whether that is the account that asked.
    pub own: bool,
    /// [`Post::deal`].
    pub deal: String,
    /// [`Post::body`].
    pub body: String,
}
