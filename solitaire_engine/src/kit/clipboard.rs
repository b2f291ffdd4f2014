//! Copying and pasting text.

use bevy::{clipboard::Clipboard, ecs::system::SystemParam, prelude::*};

/// While this resource exists, it stands in for the desktop's clipboard, which a test must not touch.
#[derive(Resource, Default)]
pub struct PrivateClipboard(pub String);

/// The clipboard.
#[derive(SystemParam)]
pub struct TextClipboard<'w> {
    desktop: ResMut<'w, Clipboard>,
    private: Option<ResMut<'w, PrivateClipboard>>,
}

impl TextClipboard<'_> {
    /// Its text; empty if it holds none.
    pub fn paste(&mut self) -> String {
        match &self.private {
            Some(private) => private.0.clone(),
            None => {
                self.desktop.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default()
            }
        }
    }

    /// Puts `text` on it, and says whether that worked.
    pub fn copy(&mut self, text: String) -> bool {
        match &mut self.private {
            Some(private) => {
                private.0 = text;
                true
            }
            None => self.desktop.set_text(text).is_ok(),
        }
    }
}
