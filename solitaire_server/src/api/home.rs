//! The page at `/`, for a player who opens the server's address in a browser.

use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse};

use super::state::App;
use crate::Registration;

const PAGE: &str = include_str!("home.html");
/// The page holds nothing from a request or an account, and loads nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; \
    img-src data:; frame-ancestors 'none'";

pub async fn page(State(app): State<App>) -> impl IntoResponse {
    let registration = match app.settings.registration {
        Registration::Invite => "To create an account, ask this server’s host for an invite code.",
        Registration::Open => "Anyone can create an account here.",
        Registration::Closed => "This server takes no new accounts.",
    };
    (
        [(header::CONTENT_SECURITY_POLICY, POLICY)],
        Html(PAGE.replace("{registration}", registration)),
    )
}
