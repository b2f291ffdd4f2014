//! Cards, piles, moves, rules and modes in the player's language.

use solitaire_core::{
    Card, GameMode, GameState, Goal, Move, MoveError, PileType, Position, Rules, Rung, Scoring,
    VariantPosition, VariantRules, coach::Reason, spider::Suits,
};

use crate::kit::text::{Strings, message_id};

impl Strings {
    /// A card's name, such as "queen of hearts".
    pub fn card(&self, card: Card) -> String {
        let (rank, suit) = (card.rank().value(), card.suit().letter().to_string());
        self.with("card", [("rank", rank.into()), ("suit", suit.into())])
    }

    /// A pile's name, such as "Column 3".
    pub fn pile(&self, pile: PileType) -> String {
        match pile {
            PileType::Stock => self.get("pile-stock"),
            PileType::Waste => self.get("pile-waste"),
            PileType::Foundation(suit) => {
                self.with("pile-foundation", [("suit", suit.letter().to_string().into())])
            }
            PileType::Tableau(column) => {
                self.with("pile-column", [("number", (column.index() + 1).into())])
            }
            PileType::Cell(cell) => self.with("pile-cell", [("number", (cell.index() + 1).into())]),
            PileType::Completed(pile) => {
                self.with("pile-completed", [("number", (pile.index() + 1).into())])
            }
        }
    }

    /// A variant's options in a few words, such as "Draw three · Vegas". FreeCell has none.
    pub fn options(&self, rules: VariantRules) -> Option<String> {
        rules
            .klondike()
            .map(|it| self.klondike_rules(it))
            .or(rules.suits().map(|it| self.suits(it)))
    }

    /// A number of suits, such as "2 suits".
    pub fn suits(&self, suits: Suits) -> String {
        self.with("suit-count", [("count", suits.count().into())])
    }

    fn klondike_rules(&self, rules: Rules) -> String {
        let draw = self.named("draw", rules.draw);
        // Vegas has its own limit, which goes without saying.
        let limit = rules.passes.filter(|_| rules.scoring != Scoring::Vegas);
        let limit = limit.map(|passes| self.with("passes-limit", [("count", passes.get().into())]));
        let scoring =
            (rules.scoring != Scoring::Standard).then(|| self.named("scoring", rules.scoring));
        joined([Some(draw), scoring, limit])
    }

    /// A move as an instruction, such as "Move the 7 of clubs onto the 8 of hearts".
    pub fn move_to_make(&self, board: &VariantPosition, mv: Move) -> String {
        let Ok((from, to, count)) = board.resolve(mv) else { return board.write_move(mv) };
        let name = |card: Option<Card>| card.map(|card| self.card(card)).unwrap_or_default().into();
        let card = ("card", name(board.pile(from).iter().nth_back(count - 1).copied()));
        match (to, board.top(to)) {
            (PileType::Stock, _) => self.get("move-recycle"),
            (PileType::Tableau(_), _) if mv == Move::Draw => self.get("move-deal"),
            _ if mv == Move::Draw => self.get("move-draw"),
            (PileType::Cell(_), _) => self.with("move-to-cell", [card]),
            _ if to.is_goal() => self.with("move-up", [card]),
            // Only its column tells a card from its twins.
            (_, onto) if board.variant_rules().has_twins() => {
                let number = |pile| match pile {
                    PileType::Tableau(column) => column.index() + 1,
                    _ => 0,
                };
                let id = if onto.is_some() { "move-twin-onto" } else { "move-twin-to-empty" };
                let (from, to) = (number(from).into(), number(to).into());
                self.with(id, [card, ("onto", name(onto)), ("from", from), ("column", to)])
            }
            (PileType::Tableau(column), None) => {
                self.with("move-to-empty", [card, ("column", (column.index() + 1).into())])
            }
            (_, onto) => self.with("move-onto", [card, ("onto", name(onto))]),
        }
    }

    /// Why a hint's move is good, as a sentence.
    pub fn reason(&self, reason: Reason) -> String {
        let card = reason.card().map(|card| self.card(card)).unwrap_or_default();
        self.with(&message_id("reason", reason), [("card", card.into())])
    }

    /// How many passes through the stock are left, where they are limited.
    pub fn passes_left(&self, board: &VariantPosition) -> Option<String> {
        // The pass under way counts for as long as it has cards.
        let passes = board.recycles_left()? + u32::from(board.top(PileType::Stock).is_some());
        Some(self.with("passes-left", [("count", passes.into())]))
    }

    /// Why a move was refused.
    pub fn refusal(&self, error: MoveError) -> String {
        match error {
            MoveError::DoesNotFit { card, onto } | MoveError::WrongRank { card, onto } => {
                let cards = [("card", self.card(card).into()), ("onto", self.card(onto).into())];
                self.with("refusal-doesnotfit", cards)
            }
            MoveError::RunTooLong { most, .. } => {
                self.with("refusal-runtoolong", [("count", most.into())])
            }
            MoveError::NotNext(card) => {
                self.with("refusal-notnext", [("card", self.card(card).into())])
            }
            MoveError::TooManyMoves => {
                let most = self.number(GameState::MAX_MOVES as u64);
                self.with("refusal-toomanymoves", [("most", most.into())])
            }
            simple => self.named("refusal", simple),
        }
    }

    /// A game's mode in a few words, with the options that the player chose.
    pub fn mode(&self, mode: GameMode, rules: VariantRules) -> String {
        let name = Some(self.named("mode", mode.kind()));
        let suits = rules.suits().map(|suits| self.suits(suits));
        let parts = match mode {
            GameMode::Classic { difficulty } => [
                self.options(rules).or(name),
                difficulty.map(|it| self.named("difficulty", it)),
                None,
            ],
            GameMode::TimeAttack(_) => [name, None, None],
            GameMode::Daily { date } => [name, Some(self.date(date)), suits],
            GameMode::Challenge { rung } => [name, Some(self.rung(rung)), suits],
            GameMode::Zen | GameMode::Practice => {
                [name, rules.draw().map(|it| self.named("draw", it)), suits]
            }
        };
        joined(parts)
    }

    /// The same, after the variant's name.
    pub fn game_and_mode(&self, mode: GameMode, rules: VariantRules) -> String {
        format!("{} · {}", self.named("variant", rules.variant()), self.mode(mode, rules))
    }

    /// A rung's name, such as "Rung 12".
    pub fn rung(&self, rung: Rung) -> String {
        self.with("rung", [("number", rung.get().into())])
    }

    /// What a weekly goal asks for.
    pub fn goal(&self, goal: Goal) -> String {
        self.with(&message_id("goal", goal.kind), [("count", goal.target.into())])
    }
}

/// The parts that there are, with a dot between each two.
pub fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
