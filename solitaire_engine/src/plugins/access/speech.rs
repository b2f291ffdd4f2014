//! Getting an announcement spoken.

use accesskit::{Live, Node, NodeId, Role};

use super::tree::{Key, Outline};

/// The latest announcement.
#[derive(Default)]
pub struct Speech {
    words: String,
    count: u32,
    /// The node that had the focus then.
    at: Option<NodeId>,
    notices: Vec<String>,
}

impl Speech {
    /// Announces `news` and whichever of the screen's notices are new, and gives the status node.
    pub fn say(&mut self, mut news: Vec<String>, outline: &mut Outline) -> NodeId {
        let before = std::mem::replace(&mut self.notices, outline.notices.clone());
        news.extend(self.notices.iter().filter(|notice| !before.contains(notice)).cloned());
        news.dedup();
        if !news.is_empty() {
            (self.words, self.count, self.at) =
                (news.join(" "), self.count.wrapping_add(1), outline.focus);
        }

        let mut status = Node::new(Role::Status);
        status.set_label(self.words.clone());
        self.at.take_if(|&mut at| Some(at) != outline.focus);
        if !cfg!(target_os = "linux") {
            status.set_live(Live::Polite);
        } else if let Some(focused) = outline.focused_node().filter(|_| self.at.is_some()) {
            // Debian 12's Orca ignores live regions, but reads out the focus's new description.
            // The space that comes and goes lets the same words be said twice.
            let space = if self.count.is_multiple_of(2) { "" } else { "\u{a0}" };
            focused.set_description(format!("{}{space}", self.words));
        }
        outline.add(Key::Announcement(self.count), status, None)
    }
}
