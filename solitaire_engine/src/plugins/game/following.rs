//! Goes on from where another device left off, wherever that loses nothing here.

use bevy::prelude::*;
use solitaire_core::session::OfferKind;

use super::{apply::SessionWriter, requests::DealAskedAt};
use crate::contract::FollowedEvent;

pub fn follow_other_devices(mut writer: SessionWriter, asked: Res<DealAskedAt>) {
    let summary = writer.stats.0.clone();
    for offer in summary.offers_to_follow() {
        let (before, revision) = (writer.table.session.clone(), writer.table.revision);
        let waits = offer.kind == OfferKind::New && asked.0.is_some_and(|asked| offer.at < asked);
        writer.apply(if waits { offer.keep_own() } else { offer.follow() });
        if writer.table.session == before {
            // Saving would bring a new summary with the same stale offer, for ever.
            writer.table.revision = revision;
        } else {
            let (then, now) = (before.table(), writer.table.game());
            let is_on_table = (then.id, &then.state) != (now.id, &now.state);
            writer.commands.trigger(FollowedEvent { offer: offer.clone(), is_on_table });
        }
    }
}
