//! Vegas in money: what a hand has made, and the bankroll.

use solitaire_core::{OptionKey, Rules, Variant, session::Game};
use solitaire_data::{Filter, Summary};

use crate::kit::text::Strings;

/// The money of one Vegas game, in words.
pub struct Money {
    /// What the hand has won or lost so far.
    pub hand: String,
    /// The sum of all hands, with this one if it counts.
    pub bankroll: String,
}

impl Money {
    /// The money of `game`, if it is played for any.
    pub fn of(game: &Game, stats: &Summary, strings: &Strings) -> Option<Self> {
        let hand = game.rules().winnings(game.score(), game.aids.played_out)?;
        let figures = stats.figures(Filter::all_of(game.variant()));
        let is_in_the_balance = figures.recent.iter().any(|record| record.game == game.id);
        // The deck is shown as paid for from the deal, though an untouched hand is never charged.
        let is_to_be_added = game.mode.is_recorded() && !is_in_the_balance;
        let bankroll = figures.vegas_balance + if is_to_be_added { hand.into() } else { 0 };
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
