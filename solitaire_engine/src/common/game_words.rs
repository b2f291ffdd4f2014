//! Cards, piles, moves, rules and modes in the player's language.

use solitaire_core::{
    Card, Choice, DealNumber, GameMode, GameState, Goal, HouseRule, Move, MoveError, OptionKey,
    PileName, PileType, Position, Rules, Rung, Scoring, Variant,
    coach::{Hint, Mentions, MovedCards, Reason},
    daily_difficulty,
    review::{Cause, NamedCard},
};

use crate::kit::{
    card_forms::card_variables,
    text::{Strings, message_id},
};

impl Strings {
    /// A card's name, such as "queen of hearts".
    pub fn card(&self, card: Card) -> String {
        self.with("card", card_variables(card))
    }

    /// The cards of a move as the object of a sentence, such as "the run headed by the 9 of clubs".
    pub fn moved_cards(&self, cards: MovedCards) -> String {
        self.with(&message_id("moved", cards.kind), [("card", self.card(cards.head).into())])
    }

    /// A game's name. One that has no message goes by the name in its description or, if the player
    /// has given it none, by its house rules.
    pub fn variant(&self, variant: Variant) -> String {
        let (id, name) = (message_id("variant", variant), &variant.description().name);
        match variant.house_origin() {
            Some((base, rules)) if *name == base.house_name() => {
                let rules = rules.into_iter().map(|rule| self.house_rule(rule));
                [self.variant(base)].into_iter().chain(rules).collect::<Vec<_>>().join(", ")
            }
            _ if self.has(&id) => self.get(&id),
            _ => name.clone(),
        }
    }

    /// A house rule in a word or two, such as "2 cells".
    pub fn house_rule(&self, rule: HouseRule) -> String {
        self.with(&message_id("house", rule), [("count", rule.number().unwrap_or(0).into())])
    }

    /// What a game started from: "Deal 24" or, with no `number`, a pasted board.
    pub fn deal(&self, number: Option<DealNumber>) -> String {
        match number {
            Some(number) => self.with("deal", [("number", number.get().into())]),
            None => self.get("pasted-board"),
        }
    }

    /// A pile's name, such as "Column 3".
    pub fn pile(&self, name: PileName) -> String {
        let id = message_id("pile", name);
        match name {
            PileName::Foundation(suit) => {
                self.with(&id, [("suit", suit.letter().to_string().into())])
            }
            PileName::Cell(number)
            | PileName::Completed(number)
            | PileName::Column(number)
            | PileName::Place(number) => self.with(&id, [("number", number.into())]),
            _ => self.get(&id),
        }
    }

    /// An option's value, such as "Draw three" or "2 suits".
    pub fn choice(&self, choice: Choice) -> String {
        match choice {
            Choice::Draw(draw) => self.named("draw", draw),
            Choice::Scoring(scoring) => self.named("scoring", scoring),
            Choice::Passes(None) => self.get("passes-unlimited"),
            Choice::Passes(Some(passes)) => {
                self.with("passes-limit", [("count", passes.get().into())])
            }
            Choice::Suits(suits) => self.with("suit-count", [("count", suits.count().into())]),
        }
    }

    /// A game's options in a few words, such as "Draw three · Vegas", if it has any.
    pub fn options(&self, rules: Rules) -> Option<String> {
        let goes_without_saying = |choice: &Choice| match choice {
            Choice::Scoring(scoring) => *scoring == Scoring::Standard,
            // Vegas has its own limit.
            Choice::Passes(passes) => passes.is_none() || rules.is_vegas(),
            Choice::Draw(_) | Choice::Suits(_) => false,
        };
        let named = rules.choices().filter(|choice| !goes_without_saying(choice));
        Some(joined(named.map(|choice| Some(self.choice(choice))))).filter(|it| !it.is_empty())
    }

    /// A move as an instruction, such as "Move the 7 of clubs onto the 8 of hearts".
    pub fn move_to_make(&self, board: &Position, mv: Move) -> String {
        let Ok((from, to, _)) = board.resolve(mv) else { return board.rules().write_move(mv) };
        let name = |card: Option<Card>| card.map(|card| self.card(card)).unwrap_or_default().into();
        let moved = MovedCards::of(board, mv);
        let card = ("card", name(moved.map(|it| it.head)));
        let cards = ("cards", moved.map(|it| self.moved_cards(it)).unwrap_or_default().into());
        let (Some(place), onto) = (board.grid().place(to), board.top(to)) else {
            return String::new();
        };
        match place.name {
            PileName::Stock if mv == Move::Draw => self.get("move-recycle"),
            PileName::Waste if mv == Move::Draw => self.get("move-draw"),
            _ if mv == Move::Draw => self.get("move-deal"),
            _ if matches!(mv, Move::Pair(..)) => {
                self.with("move-pair", [card, ("other", name(onto))])
            }
            PileName::Cell(_) => self.with("move-to-cell", [card]),
            PileName::Removed => self.with("move-remove", [card]),
            PileName::Foundation(_) | PileName::Completed(_) => self.with("move-up", [card]),
            // Only its column tells a card from its copies.
            PileName::Column(number) if board.rules().has_copies() && from.is_column() => {
                let id = if onto.is_some() { "move-copy-onto" } else { "move-copy-to-empty" };
                let from = (from.index() + 1).into();
                self.with(
                    id,
                    [cards, ("onto", name(onto)), ("from", from), ("column", number.into())],
                )
            }
            PileName::Column(number) if onto.is_none() => {
                self.with("move-to-empty", [cards, ("column", number.into())])
            }
            _ if onto.is_none() => self.with("move-play", [card]),
            _ => self.with("move-onto", [cards, ("onto", name(onto))]),
        }
    }

    /// Why a hint's move is good, as a sentence.
    pub fn reason(&self, reason: Reason) -> String {
        let Mentions { card, other, cards, count } = reason.mentions();
        let name = |card: Option<Card>| card.map(|card| self.card(card)).into();
        let cards = ("cards", cards.map(|cards| self.moved_cards(cards)).into());
        self.with(
            &message_id("reason", reason),
            [("card", name(card)), ("other", name(other)), cards, ("count", count.into())],
        )
    }

    /// The rule of good play behind a hint for `board`, which its reason does not say.
    pub fn principle(&self, board: &Position, hint: Hint) -> String {
        let principle = hint.principle(board);
        self.with(&message_id("principle", principle), [("count", principle.count().into())])
    }

    /// How many passes through the stock are left, where they are limited.
    pub fn passes_left(&self, board: &Position) -> Option<String> {
        // The pass under way counts for as long as it has cards.
        let passes = board.recycles_left()? + u32::from(board.top(PileType::Stock).is_some());
        Some(self.with("passes-left", [("count", passes.into())]))
    }

    /// Why a move was refused.
    pub fn refusal(&self, error: MoveError) -> String {
        match error {
            MoveError::DoesNotFit { card, onto, .. } | MoveError::NotANeighbour { card, onto } => {
                let cards = [("card", self.card(card).into()), ("onto", self.card(onto).into())];
                let what = self.with("refusal-doesnotfit", cards);
                match error {
                    MoveError::DoesNotFit { build, .. } => {
                        format!("{what} {}.", self.named("how-build", build))
                    }
                    _ => what,
                }
            }
            MoveError::RunTooLong { most, .. } => {
                self.with("refusal-runtoolong", [("count", most.into())])
            }
            MoveError::NotAPair { card, other } => {
                let cards = [("card", self.card(card).into()), ("other", self.card(other).into())];
                self.with("refusal-notapair", cards)
            }
            MoveError::NotNext(card) | MoveError::NeedsPartner(card) => {
                self.with(&message_id("refusal", error), [("card", self.card(card).into())])
            }
            MoveError::TooManyMoves => {
                let most = self.number(GameState::MAX_MOVES as u64);
                self.with("refusal-toomanymoves", [("most", most.into())])
            }
            simple => self.named("refusal", simple),
        }
    }

    /// A game's mode in a few words, with the options that the player chose.
    pub fn mode(&self, mode: GameMode, rules: Rules) -> String {
        let name = Some(self.named("mode", mode.kind()));
        let chosen = |key| rules.choice(key).map(|choice| self.choice(choice));
        let suits = chosen(OptionKey::Suits);
        let parts = match mode {
            GameMode::Classic { difficulty } => [
                self.options(rules).or(name),
                difficulty.map(|it| self.named("difficulty", it)),
                None,
            ],
            GameMode::TimeAttack(_) => [name, None, None],
            GameMode::Daily { date } => {
                let grade = self.named("difficulty", daily_difficulty(rules.variant(), date));
                [name, Some(self.date(date)), Some(joined([suits, Some(grade)]))]
            }
            GameMode::Challenge { rung } => [name, Some(self.rung(rung)), suits],
            GameMode::Zen | GameMode::Practice => [name, chosen(OptionKey::Draw), suits],
        };
        joined(parts)
    }

    /// The same, after the variant's name.
    pub fn game_and_mode(&self, mode: GameMode, rules: Rules) -> String {
        format!("{} · {}", self.variant(rules.variant()), self.mode(mode, rules))
    }

    /// A rung's name, such as "Rung 12".
    pub fn rung(&self, rung: Rung) -> String {
        self.with("rung", [("number", rung.get().into())])
    }

    /// What a weekly goal asks for.
    pub fn goal(&self, goal: Goal) -> String {
        self.with(&message_id("goal", goal.kind), [("count", goal.target.into())])
    }

    /// A card as the sentence of a cause names it, which in some languages has the article.
    pub fn card_in_a_cause(&self, card: Card) -> String {
        self.with(
            "cause-card",
            [("rank", card.rank().value().into()), ("card", self.card(card).into())],
        )
    }

    /// The sentence `id` about a `cause`. `adapt` can change the words for each of its cards, which it
    /// is given with their index.
    pub fn cause(
        &self,
        id: &str,
        cause: Cause,
        adapt: impl Fn(usize, Card, String) -> String,
    ) -> String {
        let cards = cause.cards();
        let [first, second, third] = [0, 1, 2].map(|at| {
            let Some(NamedCard { card, .. }) = cards.get(at) else { return "".into() };
            adapt(at, *card, self.card_in_a_cause(*card)).into()
        });
        self.with(
            id,
            [("first", first), ("second", second), ("third", third), ("count", cards.len().into())],
        )
    }
}

/// The parts that there are, with a dot between each two.
pub fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
