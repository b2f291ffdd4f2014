//! Making new games.

use super::{Context, Game, ModeChoice};
use crate::{
    cards::DealNumber,
    modes::GameMode,
    rules::{Rules, Variant},
};

impl Context<'_> {
    /// A new game in a mode. In time attack, it starts a run.
    pub(super) fn new_game_for_choice(&mut self, variant: Variant, choice: ModeChoice) -> Game {
        let mode = match choice {
            ModeChoice::Classic => self.classic(variant),
            ModeChoice::Daily(date) => GameMode::Daily { date },
            ModeChoice::Zen => GameMode::Zen,
            ModeChoice::TimeAttack => GameMode::TimeAttack(self.dealer.start_run()),
            ModeChoice::Challenge(rung) => GameMode::Challenge { rung },
        };
        self.new_game_in_mode(variant, mode)
    }

    /// The game that follows `last` in its own mode.
    pub(super) fn game_after(&mut self, last: &Game) -> Game {
        let mode = match last.mode {
            GameMode::Classic { .. } => self.classic(last.variant()),
            GameMode::Challenge { rung } if last.is_won() => {
                GameMode::Challenge { rung: rung.next().unwrap_or(rung) }
            }
            _ => self.mode_with_run_advanced(last),
        };
        self.new_game_in_mode(last.variant(), mode)
    }

    /// The deal of `last`, from the start.
    pub(super) fn restarted(&mut self, last: &Game) -> Game {
        if let Some(start) = last.given_start() {
            return Game::practice_from(self.dealer.game_id(), start);
        }
        let mode = self.mode_with_run_advanced(last);
        self.new_game_with_deal(last.deal, last.rules(), mode)
    }

    pub(super) fn new_game_with_deal(
        &mut self,
        deal: DealNumber,
        rules: Rules,
        mode: GameMode,
    ) -> Game {
        Game::in_mode(self.dealer.game_id(), deal, rules, mode)
    }

    /// Whether an untouched `game` is what `choice` would deal under the settings of the moment.
    pub(super) fn would_deal(&self, choice: ModeChoice, game: &Game) -> bool {
        let has_mode = match choice {
            ModeChoice::Classic => game.mode == self.classic(game.variant()),
            ModeChoice::Challenge(rung) => game.mode == GameMode::Challenge { rung },
            ModeChoice::Daily(_) | ModeChoice::Zen | ModeChoice::TimeAttack => true,
        };
        has_mode && game.rules() == self.rules_in(game.variant(), game.mode)
    }

    /// The mode of `last`. In time attack, its time comes off the run, or a new run starts.
    fn mode_with_run_advanced(&mut self, last: &Game) -> GameMode {
        let Some(run) = last.run() else { return last.mode };
        GameMode::TimeAttack(run.next(last.elapsed).unwrap_or_else(|| self.dealer.start_run()))
    }

    fn classic(&self, variant: Variant) -> GameMode {
        let options = self.options.for_variant(variant);
        GameMode::classic(options.difficulty, options.rules)
    }

    fn rules_in(&self, variant: Variant, mode: GameMode) -> Rules {
        self.options.for_variant(variant).dealt_rules().in_mode(mode)
    }

    fn new_game_in_mode(&mut self, variant: Variant, mode: GameMode) -> Game {
        let rules = self.rules_in(variant, mode);
        // A game is never called by a grade that its deal does not have.
        let mode = mode.chosen_difficulty().map_or(mode, |wanted| GameMode::Classic {
            difficulty: self.dealer.grade_at_hand(wanted, rules),
        });
        let deal = self.dealer.deal(mode, rules);
        self.new_game_with_deal(deal, rules, mode)
    }
}
