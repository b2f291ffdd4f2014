//! Getting an announcement spoken.

use accesskit::{Live, Node, NodeId, Role};

use super::tree::{AccessTree, NodeKey};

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
    pub fn say(&mut self, mut news: Vec<String>, tree: &mut AccessTree) -> NodeId {
        let before = std::mem::replace(&mut self.notices, tree.notices.clone());
        news.extend(self.notices.iter().filter(|notice| !before.contains(notice)).cloned());
        news.dedup();
        if !news.is_empty() {
            (self.words, self.count, self.at) =
                (news.join(" "), self.count.wrapping_add(1), tree.focus);
        }

        let mut status = Node::new(Role::Status);
        status.set_label(self.words.clone());
        self.at.take_if(|&mut at| Some(at) != tree.focus);
        if !cfg!(target_os = "linux") {
            // Windows announces the label, and macOS the value.
            status.set_value(self.words.clone());
            status.set_live(Live::Polite);
        } else if let Some(focused) = tree.focused_node().filter(|_| self.at.is_some()) {
            // Debian 12's Orca ignores live regions, but reads out the focus's new description.
            // The space that comes and goes lets the same words be said twice.
            let space = if self.count.is_multiple_of(2) { "" } else { "\u{a0}" };
            focused.set_description(format!("{}{space}", self.words));
        }
        tree.add(NodeKey::Announcement(self.count), status, None)
    }
}
