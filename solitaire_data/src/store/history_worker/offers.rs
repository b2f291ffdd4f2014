//! Games published to other devices, and theirs offered to this one.

use std::{cmp::Ordering, collections::HashSet};

use solitaire_core::session::{Game, OfferKind};
use solitaire_sync::Record;
use uuid::Uuid;

use super::{
    copies::{Copies, FoundCopy},
    games_here::GamesHere,
    open_history::OpenHistory,
};
use crate::{
    records::publication::{self, LeftGame},
    store::clock::Clock,
    totals::offer::Offer,
};

/// Compares the games that are being played here with the copies that devices have left.
pub struct Offers {
    pub here: GamesHere,
    pub copies: Copies,
    clock: Clock,
}

impl Offers {
    pub fn new(clock: Clock) -> Self {
        Self { here: GamesHere::default(), copies: Copies::default(), clock }
    }

    /// The games that are going on, here or elsewhere. No loss recorded for them counts.
    pub fn games_in_play(&mut self, history: &OpenHistory) -> HashSet<Uuid> {
        let elsewhere = self.copies.going_on(history).into_iter().map(|copy| copy.left.game.id);
        let has_a_result = |game: &Uuid| history.fold.results.of(*game).next().is_some();
        elsewhere.filter(has_a_result).chain(self.here.in_play.iter().map(|game| game.id)).collect()
    }

    /// What this device should have at `provider`, in place of its `own` publications there.
    ///
    /// A game that the provider has at the same point is not added, so a device that only follows
    /// writes nothing. A game that was published stays until it has gone further or ended.
    pub fn publication(
        &mut self,
        provider: &'static str,
        own: &[Uuid],
        history: &OpenHistory,
    ) -> Option<Record> {
        let copies = self.copies.going_on(history);
        let there = || copies.iter().filter(|copy| copy.provider == Some(provider));
        let games_there = || there().map(|copy| &copy.left.game);
        let here = self.here.in_play.iter().rev();
        let here: Vec<_> = here.filter(|game| !self.copies.has_ended(game, history)).collect();

        let changed = here.iter().filter(|game| !games_there().any(|known| known.covers(game)));
        let changed = changed.map(|&game| {
            // A game that is passed on from another provider was left when that one says.
            let same = copies.iter().map(|copy| &copy.left).find(|left| left.game.covers(game));
            (game, same.map_or_else(|| (self.clock)().to_utc(), |left| left.at))
        });
        let published = there().filter(|copy| own.contains(&copy.record)).map(|copy| &copy.left);
        let unchanged = published.filter(|left| {
            let is_ahead = |other: &Game| other.covers(&left.game) && !left.game.covers(other);
            !games_there().chain(here.iter().copied()).any(is_ahead)
        });
        let mut games: Vec<_> = changed.chain(unchanged.map(|it| (&it.game, it.at))).collect();
        // In the order that they are read back in, the same games give the same publication.
        games.sort_by_key(|&(_, at)| std::cmp::Reverse(at));
        publication::write(games.into_iter())
    }

    /// All that other devices offer, in the order of [`Summary::offers`](crate::Summary::offers).
    pub fn incoming(&mut self, history: &OpenHistory) -> Vec<Offer> {
        let Self { here, copies, clock } = self;
        copies.forget_unused();
        let going_on = copies.going_on(history);
        let endings = here.in_play.iter().filter_map(|own| ending(own, &going_on, history, copies));
        let mut offers: Vec<Offer> = endings.collect();
        let is_left = |game: &&Game| offers.iter().all(|ending| ending.game.id != game.id);
        let mut under_way: Vec<&Game> = here.under_way.iter().filter(is_left).collect();

        let mut seen = HashSet::new();
        for game in going_on.iter().map(|copy| copy.left.game.id).filter(|&id| seen.insert(id)) {
            let of_game = going_on.iter().map(|copy| &*copy.left).filter(|it| it.game.id == game);
            let Some((left, kind)) = best_copy(of_game.collect(), &under_way) else { continue };
            // Of two games for one free slot, the older is a question once the newer is there.
            under_way.extend((kind == OfferKind::New).then_some(&left.game));
            offers.push(Offer { game: left.game.clone(), at: left.at, kind });
        }

        for own in here.in_play.iter().filter(|own| is_helped_elsewhere(own, &going_on, history)) {
            if offers.iter().all(|offer| offer.game.id != own.id || offer.kind.is_a_question()) {
                let at = clock().to_utc();
                offers.push(Offer { game: own.clone(), at, kind: OfferKind::Helped });
            }
        }
        offers
    }
}

/// Of the copies of one game, the one to act on first. Questions wait until nothing else is left.
fn best_copy<'a>(
    copies: Vec<&'a LeftGame>,
    under_way: &[&Game],
) -> Option<(&'a LeftGame, OfferKind)> {
    let is_latest = |left: &LeftGame| !copies.iter().any(|it| is_further(&it.game, &left.game));
    let offers = copies.iter().filter_map(|&left| {
        let kind = OfferKind::of_unfinished(&left.game, under_way.iter().copied())?;
        (kind == OfferKind::Further || is_latest(left)).then_some((left, kind))
    });
    offers.max_by_key(|&(left, kind)| (!kind.is_a_question(), is_latest(left), left.at))
}

/// The result that has ended a game that is still in play here, unless the game has gone on since.
fn ending(
    own: &Game,
    going_on: &[FoundCopy],
    history: &OpenHistory,
    copies: &mut Copies,
) -> Option<Offer> {
    if going_on.iter().any(|copy| is_further(&copy.left.game, own)) {
        return None;
    }
    let endings = history.fold.results.of(own.id).filter_map(|result| {
        let game = copies.game_of(result, history).filter(|ended| ended.ends_copy(own))?;
        Some(Offer { game: Game::clone(&game), at: result.ended, kind: OfferKind::Ended })
    });
    endings.max_by_key(|offer| offer.at)
}

/// Whether the coach has helped with the deal of `own`, which does not say so yet.
fn is_helped_elsewhere(own: &Game, going_on: &[FoundCopy], history: &OpenHistory) -> bool {
    let deal = |game: &Game| (game.variant(), game.deal);
    let shows_help = |game: &Game| game.aids.any() && deal(game) == deal(own);
    !own.aids.any()
        && (history.fold.helped_deals.contains(&deal(own))
            || going_on.iter().any(|copy| shows_help(&copy.left.game)))
}

fn is_further(game: &Game, than: &Game) -> bool {
    game.id == than.id && game.compare_copy(than) == Some(Ordering::Greater)
}
