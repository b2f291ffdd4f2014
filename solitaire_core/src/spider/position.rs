//! Spider as a [`Position`].

use super::{
    Board, COLUMNS, assist, notation,
    pile::Pile,
    validate::{validate, validate_deal},
};
use crate::{
    Card, CardId, ColumnSize, CompletedPile, EmptyMark, Fan, Grid, Move, MoveEffects, MoveError,
    ParseMoveError, PilePlace, PileType, Position, Suit, VariantRules,
};

impl Position for Board {
    fn variant_rules(&self) -> VariantRules {
        VariantRules::Spider(self.suits())
    }

    fn grid(&self) -> Grid {
        // The other piles lie beside the columns, which need the whole height of a window.
        let side = COLUMNS.len();
        let stock = PilePlace::top(PileType::Stock, 0, side, Fan::Deals { cards_per_deal: side });
        let stock = PilePlace { is_at_foot: true, ..stock };
        let completed = CompletedPile::ALL.map(|pile| PilePlace {
            // The first leaves room for their count.
            stacked: 1 + pile.index(),
            ..PilePlace::top(PileType::Completed(pile), 0, side, Fan::Squared)
        });
        let columns =
            COLUMNS.map(PilePlace::column).map(|it| PilePlace { x: it.x + 1, y: 0, ..it });
        Grid {
            width: side + 1,
            places: [stock].into_iter().chain(completed).chain(columns).collect(),
            // Every deal can start a new run, so a column can grow longer still, but seldom does.
            long_column: ColumnSize { face_down: 5, face_up: 25 },
            shades_blocked_cards: true,
            dealt_from: PileType::Stock,
        }
    }

    fn empty_mark(&self, pile: PileType) -> EmptyMark {
        match pile {
            PileType::Stock => EmptyMark::Spent,
            PileType::Completed(place) if place.index() > 0 => EmptyMark::Hidden,
            PileType::Completed(_) => EmptyMark::Suit(Suit::Spades),
            _ => EmptyMark::Plain,
        }
    }

    fn pile(&self, pile: PileType) -> &[Card] {
        self.get(pile).map_or(&[], Pile::cards)
    }

    fn card_ids(&self, pile: PileType) -> Vec<CardId> {
        self.get(pile).map(Pile::ids).unwrap_or_default().to_vec()
    }

    fn face_down(&self, pile: PileType) -> usize {
        self.get(pile).map_or(0, Pile::face_down)
    }

    fn movable(&self, pile: PileType) -> &[Card] {
        self.get(pile).filter(|_| !pile.is_goal()).map_or(&[], Pile::top_run)
    }

    fn is_won(&self) -> bool {
        self.completed() == CompletedPile::ALL.len()
    }

    fn score(&self, _: Option<u64>) -> i32 {
        self.points()
    }

    fn validate(&self, from: PileType, to: PileType, count: usize) -> Result<Move, MoveError> {
        validate(self, from, to, count)
    }

    fn resolve_draw(&self) -> Result<(PileType, PileType, usize), MoveError> {
        validate_deal(self)?;
        Ok((PileType::Stock, PileType::Tableau(COLUMNS[0]), COLUMNS.len()))
    }

    fn play(&mut self, mv: Move) -> Result<MoveEffects, MoveError> {
        let (from, to, count) = self.resolve(mv)?;
        Ok(self.transfer(from, to, count))
    }

    fn best_target(&self, from: PileType, count: usize) -> Option<PileType> {
        assist::best_target(self, from, count)
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        notation::parse_move(text)
    }
}
