//! Vegas in money: what a hand has made, and the bankroll.

use solitaire_core::{OptionKey, Rules, Variant, session::Game};
use solitaire_data::{Filter, Summary};

use crate::{contract::GameStateResource, kit::text::Strings};

/// The money of one Vegas game, in words.
pub struct Money {
    /// What the hand has won or lost so far.
    pub hand: String,
    /// The sum of all hands, with those that are being played.
    pub bankroll: String,
}

impl Money {
    /// The money of `game`, if it is played for any.
    pub fn of(
        game: &Game,
        table: &GameStateResource,
        stats: &Summary,
        strings: &Strings,
    ) -> Option<Self> {
        let hand = winnings(game)?;
        let bankroll = bankroll(Filter::all_of(game.variant()), table, stats);
        let plus = if hand > 0 { "+" } else { "" };
        let hand = format!("{plus}{}", strings.money(hand.into()));
        Some(Self { hand, bankroll: strings.money(bankroll) })
    }

    /// Both as one sentence, for a hand that has ended.
    pub fn sentence(self, strings: &Strings) -> String {
        strings
            .with("vegas-result", [("hand", self.hand.into()), ("bankroll", self.bankroll.into())])
    }
}

fn winnings(game: &Game) -> Option<i32> {
    game.rules().winnings(game.score(), game.aids.played_out)
}

/// The sum of the hands that `filter` lets through, with those that are still being played.
pub fn bankroll(filter: Filter, table: &GameStateResource, stats: &Summary) -> i64 {
    let figures = stats.figures(filter);
    let is_to_be_added = |game: &&Game| {
        // A hand costs nothing until its first move.
        game.has_begun()
            && game.mode.is_recorded()
            && game.variant() == filter.variant
            && filter
                .choices
                .into_iter()
                .flatten()
                .all(|it| game.rules().choice(it.key()) == Some(it))
            && figures.recent.iter().all(|record| record.game != game.id)
    };
    let open = table.session().games().filter(is_to_be_added).filter_map(winnings);
    figures.vegas_balance + open.map(i64::from).sum::<i64>()
}

impl Strings {
    /// An amount of play money.
    pub fn money(&self, amount: i64) -> String {
        let sign = if amount < 0 { "−" } else { "" };
        let amount =
            self.with("money-amount", [("amount", self.number(amount.unsigned_abs()).into())]);
        format!("{sign}{amount}")
    }
}

/// Whether `variant` can be played for Vegas stakes.
pub fn has_vegas(variant: Variant) -> bool {
    let mut scorings = variant.description().offers(OptionKey::Scoring);
    scorings.any(|scoring| Rules::from(variant).with(scoring).is_vegas())
}
