//! Cards, packs and numbered shuffles.

mod card;
mod deal;
mod pack;

pub(crate) use self::pack::unshuffled;
pub use self::{
    card::{Card, ParseCardError, Rank, Suit},
    deal::{DealNumber, DealNumberError},
    pack::{CardId, Suits, SuitsError},
};
