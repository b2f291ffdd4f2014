//! Games offered to other devices, and theirs to this one.

use std::{
    cmp::{Ordering, Reverse},
    sync::Arc,
};

use solitaire_core::session::{Game, OfferKind};
use uuid::Uuid;

use super::{copies::Copies, games_here::GamesHere, open_history::OpenHistory};
use crate::{
    records::{
        body::{Body, Handover},
        saved_game::SavedGame,
    },
    store::clock::Clock,
    totals::{
        handovers::{OfferedCopy, ends},
        offer::Offer,
    },
};

/// Compares the games that are being played here with those in the history.
pub struct Offers {
    pub here: GamesHere,
    copies: Copies,
    clock: Clock,
}

impl Offers {
    pub fn new(clock: Clock) -> Self {
        Self { here: GamesHere::default(), copies: Copies::default(), clock }
    }

    /// Offers every game in play. The table's comes last, so other devices show it first.
    pub fn offer_all(&mut self, history: &mut OpenHistory) {
        for game in self.here.in_play.clone() {
            self.offer(&game, history);
        }
    }

    /// Tells the other devices of each game that has been taken over here, so that giving it up
    /// there is not counted as a loss.
    pub fn announce_takeovers(&mut self, history: &mut OpenHistory) {
        let taken_over = self.here.in_play.iter().filter(|game| {
            let known = history.fold.handovers.furthest(game.id);
            known.is_some_and(|known| known.handovers < game.handovers)
        });
        for game in taken_over.cloned().collect::<Vec<_>>() {
            self.offer(&game, history);
        }
    }

    /// All that other devices offer, in the order of [`Summary::offers`](crate::Summary::offers).
    pub fn incoming(&mut self, history: &OpenHistory) -> Vec<Offer> {
        let Self { here, copies, .. } = self;
        copies.forget_unused();
        let mut offers: Vec<Offer> =
            here.in_play.iter().filter_map(|own| ending_of(own, history, copies)).collect();
        let has_ended = |game: &&Game| {
            offers.iter().any(|offer| offer.kind == OfferKind::Ended && offer.game.id == game.id)
        };
        let mut under_way: Vec<&Game> = here.under_way.iter().filter(|it| !has_ended(it)).collect();

        let handovers = &history.fold.handovers;
        let mut games: Vec<Uuid> = handovers.open_games().collect();
        let age = |&game: &Uuid| handovers.copies_of(game).iter().map(OfferedCopy::age).max();
        games.sort_by_cached_key(|game| Reverse(age(game)));
        let games: Vec<_> = games.into_iter().map(|game| replayed(game, history, copies)).collect();
        for copies in &games {
            let Some((copy, game, kind)) = best_copy(copies, &under_way) else { continue };
            // Of two games for one free slot, the older is a question once the newer is there.
            under_way.extend((kind == OfferKind::New).then_some(game));
            offers.push(Offer { game: game.clone(), at: copy.handover.at, kind, has_ended: false });
        }
        offers
    }

    /// Writes a handover, unless the history has the game at this point or beyond.
    fn offer(&mut self, game: &Game, history: &mut OpenHistory) {
        let (saved, fold) = (SavedGame::new(game), &history.fold);
        let covers = |known: &Game| match known.compare_copy(game) {
            Some(Ordering::Equal) => {
                known.handovers >= game.handovers && (known.aids.any() || !game.aids.any())
            }
            order => order == Some(Ordering::Greater),
        };
        // The clock runs on in a game that has ended elsewhere, and that must not undo its ending.
        let ending = ending_of(game, history, &mut self.copies);
        let is_news = ending.is_none_or(|ending| ending.kind != OfferKind::Ended)
            && fold.handovers.is_furthest_in_stretch(&saved)
            && !fold.results.of(game.id).any(|result| ends(result, saved.played_so_far()))
            && !replayed(game.id, history, &mut self.copies).iter().any(|(_, known)| covers(known));
        if is_news {
            let (counter, at) = (fold.handovers.next_counter(), (self.clock)().to_utc());
            history.record(Body::handover(Handover { counter, at, saved }));
        }
    }
}

/// The copies of `game` that can be played on.
fn replayed<'a>(
    game: Uuid,
    history: &'a OpenHistory,
    copies: &mut Copies,
) -> Vec<(&'a OfferedCopy, Arc<Game>)> {
    let offered = history.fold.handovers.copies_of(game).iter();
    offered.filter_map(|copy| Some((copy, copies.unfinished(copy)?))).collect()
}

/// Of the copies of one game, the one to act on first. Questions wait until nothing else is left.
fn best_copy<'a>(
    copies: &'a [(&'a OfferedCopy, Arc<Game>)],
    under_way: &[&Game],
) -> Option<(&'a OfferedCopy, &'a Game, OfferKind)> {
    let is_outdated = |game: &Game| {
        copies.iter().any(|(_, other)| other.descends_from(game) && !game.descends_from(other))
    };
    let offers = copies.iter().filter_map(|(copy, game)| {
        let kind = OfferKind::of_unfinished(game, under_way.iter().copied())?;
        let bears_on_own = matches!(kind, OfferKind::Further | OfferKind::Outranks);
        (bears_on_own || !is_outdated(game)).then_some((*copy, &**game, kind))
    });
    offers.max_by_key(|(copy, game, kind)| {
        (*kind == OfferKind::Further, !kind.is_a_question(), game.progress(), copy.age())
    })
}

/// What a result in the history means for a game that is still in play here.
fn ending_of(own: &Game, history: &OpenHistory, copies: &mut Copies) -> Option<Offer> {
    let fold = &history.fold;
    let standing = fold.results.of(own.id).filter(|result| !fold.handovers.went_beyond(result));
    let offers = standing.filter_map(|result| {
        let game = copies.ended(result.record, &history.file)?;
        let kind = OfferKind::of_ended(&game, own)?;
        Some(Offer { game: Game::clone(&game), at: result.ended, kind, has_ended: true })
    });
    offers.max_by_key(|offer| (offer.kind == OfferKind::Ended, offer.at))
}
