//! Goes on from where another device left off, wherever that loses nothing here.

use super::apply::SessionWriter;
use crate::contract::{FollowedEvent, ScreenEvent};

pub fn follow_other_devices(mut writer: SessionWriter) {
    let summary = writer.stats.0.clone();
    let offers = summary.offers.iter().filter(|offer| !offer.kind.is_a_question());
    for (offer, request) in offers.zip(summary.requests_to_follow()) {
        let (before, revision) = (writer.table.session.clone(), writer.table.revision);
        writer.apply(request);
        if writer.table.session == before {
            // Saving would bring a new summary with the same stale offer, for ever.
            writer.table.revision = revision;
        } else {
            let (then, now) = (before.table(), writer.table.game());
            let is_on_table = (then.id, &then.state) != (now.id, &now.state);
            writer.commands.trigger(FollowedEvent { offer: offer.clone(), is_on_table });
            writer.commands.trigger(ScreenEvent::Refresh);
        }
    }
}
