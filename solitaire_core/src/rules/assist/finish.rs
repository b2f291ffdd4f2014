//! Finishing a game whose outcome is no longer in doubt.

use crate::rules::{description::FoundationRule, moves::Move, pile::PileType, position::Position};

impl Position {
    /// Moves that win from here, once no card is face down but those of the stock.
    ///
    /// The line is found by playing it, so it is certain. It is `None` where straightforward play
    /// does not win, as can happen in draw three or under a pass limit.
    pub fn finishing_moves(&self) -> Option<Vec<Move>> {
        let description = self.description();
        let hides_cards = |pile| pile != PileType::Stock && self.face_down(pile) > 0;
        if description.foundations != Some(FoundationRule::Suits)
            || self.is_won()
            || self.grid().piles().any(hides_cards)
        {
            return None;
        }
        // Building with the waste saves recycles, which cost the player points.
        let ways = [true, false].into_iter().skip(usize::from(!description.has(PileType::Waste)));
        let finishes = ways.filter_map(|builds| self.play_out(builds));
        finishes.max_by_key(|(_, points)| *points).map(|(line, _)| line)
    }

    /// A line that wins by sending cards home and drawing, with its points. If it `builds`, it also
    /// plays from the waste to the columns.
    fn play_out(&self, builds: bool) -> Option<(Vec<Move>, i32)> {
        let (mut position, mut line) = (self.clone(), Vec::new());
        let mut idle_recycles = 0;
        let draws = self.description().has(PileType::Waste);
        while !position.is_won() {
            let is_legal = |mv: &Move| position.resolve(*mv).is_ok();
            let mut up = self.grid().piles().filter(|&pile| is_legal(&Move::ToFoundation(pile)));
            // Where nothing is drawn, the suits rise together.
            let up = match draws {
                true => up.next(),
                false => up.min_by_key(|&pile| position.top(pile)),
            };
            let across = self.description().column_piles().map(|to| Move::To(PileType::Waste, to));
            let across = || across.filter(|_| builds).find(is_legal);
            let mv = up.map(Move::ToFoundation).or_else(across).or(draws.then_some(Move::Draw))?;
            let recycles = mv == Move::Draw && position.top(PileType::Stock).is_none();
            position.play(mv).ok()?;
            line.push(mv);
            idle_recycles = if mv == Move::Draw { idle_recycles + u8::from(recycles) } else { 0 };
            if idle_recycles > 1 {
                // A whole pass gave nothing, and so would every later one.
                return None;
            }
        }
        Some((line, position.points()))
    }
}
