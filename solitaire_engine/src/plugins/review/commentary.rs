//! What the coach says of the move that shows, and the buttons that follow from it.

use bevy::prelude::*;
use solitaire_core::{
    Move,
    coach::{Hint, Outlook},
    review::{Attempt, AttemptGrade, Finding, Grade, GradedMove, Habit, Review},
};

use super::{
    marks,
    playback::{Control, Playback, View},
    summary,
};
use crate::{
    common::{cause, words::Words},
    kit::{
        art::{Picture, Symbol},
        text::{Strings, message_id},
        theme::{Colour, TextPaint},
        ui::{
            AccessRole, ControlAction, ControlStyle, Element, button, caption, column, inset, note,
            picture_of_width, row, section, strong, styled, symbol, text, wrapping,
        },
    },
};

/// What the commentary is made from.
pub struct Commentator<'a> {
    pub playback: &'a Playback,
    pub review: &'a Review,
    pub strings: &'a Words<'a>,
    /// The letters on the court cards.
    pub letters: [char; 4],
    /// Whether the coach's portrait has room to be large.
    pub is_roomy: bool,
}

/// The parts of the sheet, and its buttons: each with its symbol, its message and what it does.
pub struct Commentary {
    pub parts: Vec<Element>,
    buttons: Vec<(Symbol, &'static str, Control)>,
}

const FIND_BETTER: (Symbol, &str, Control) = (Symbol::Review, "review-find", Control::FindBetter);
const SHOW_BETTER: (Symbol, &str, Control) = (Symbol::Eye, "verdict-show", Control::ShowBetter);
const TRY_FROM_HERE: (Symbol, &str, Control) =
    (Symbol::Restart, "review-try", Control::TryFromHere);

impl Commentary {
    /// The buttons, of which the first is gold unless the player is to make a move.
    pub fn buttons(&self, has_gold: bool, strings: &Strings) -> Vec<Element> {
        let buttons = self.buttons.iter().enumerate().map(|(at, &(icon, id, control))| {
            let look =
                if at == 0 && has_gold { ControlStyle::Primary } else { ControlStyle::Plain };
            button(look, icon, strings.get(id), ControlAction::send(control))
        });
        buttons.collect()
    }
}

impl Commentator<'_> {
    /// While the player looks for a better move.
    pub fn question(&self) -> Commentary {
        let lead = self.lead(
            (Symbol::Help, Colour::Gold),
            self.caption("review-your-turn"),
            self.strings.get("review-find"),
            None,
        );
        let how = self.strings.explanation("review-find").map(text);
        Commentary { parts: [lead].into_iter().chain(how).collect(), buttons: vec![SHOW_BETTER] }
    }

    pub fn commentary(&self) -> Commentary {
        match (&self.playback.view, self.playback.played()) {
            (View::Win(line, made), _) => self.on_a_win(line.as_deref(), *made),
            (View::Tried(mv, attempt), _) => self.on_an_attempt(*mv, *attempt),
            (View::Better, _) => self.on_the_better_move(),
            (View::Played, Some(played)) => self.on_the_move(played),
            (View::Played, None) => self.on_the_end(),
        }
    }

    fn graded(&self) -> Option<&GradedMove> {
        self.review.moves.get(self.playback.position)
    }

    fn cause(&self) -> Option<Element> {
        let size = if self.is_roomy { 17.0 } else { 15.0 };
        Some(cause::sentence(self.playback.cause(self.review)?, self.letters, size, self.strings))
    }

    fn on_the_move(&self, played: Move) -> Commentary {
        let (strings, at, graded) = (self.strings, self.playback.position, self.graded());
        let losing = self.review.losing_move_at(at);
        let has_better = self.playback.better(self.review).is_some();
        let (sign, caption) = match (graded.map(|it| it.grade), losing) {
            (Some(grade), _) if grade.is_mistake() || losing.is_none() => {
                (marks::of_grade(grade), self.caption(&message_id("grade", grade)))
            }
            (_, Some(losing)) if losing.was_foreseeable() => {
                (marks::of_grade(Grade::Blunder), self.caption("review-losing"))
            }
            (_, Some(_)) => (marks::LUCK, self.caption("losses-bad-luck")),
            _ => ((Symbol::Clock, Colour::Muted), self.caption("verdict-thinking")),
        };
        let chances = graded.and_then(|graded| {
            let (before, after) = match graded.grade.is_mistake() {
                true => (graded.best_chance, graded.chance),
                // What the turned card seemed to bring is beside the point here.
                false if losing.is_some() => (graded.chance, graded.chance),
                false => (*self.review.chances.get(at)?, *self.review.chances.get(at + 1)?),
            };
            Some(self.chances(before, after))
        });
        let mut parts = vec![self.lead(sign, caption, self.in_words(played), chances)];
        if let Some(losing) = losing {
            let why = self.cause().unwrap_or_else(|| text(strings.get("review-no-cause")));
            parts.push(self.under(summary::finding(self.review, strings), why));
            parts.push(match losing.habit {
                Some(habit) => self.habit(habit),
                None => self.aside(
                    Symbol::Luck,
                    strings.get("losses-bad-luck"),
                    strings.get("review-bad-luck"),
                ),
            });
        } else if let Some(graded) = graded {
            let reason = graded.reason.filter(|_| !has_better && !graded.is_wasted);
            parts.extend(reason.map(|reason| text(strings.reason(reason))));
            parts.extend(graded.habit.map(|habit| self.habit(habit)));
            let told = [
                (graded.grade == Grade::Great).then(|| (Symbol::Great, "review-great".to_owned())),
                graded.is_wasted.then(|| (Symbol::Clock, "review-wasted".to_owned())),
                graded.luck.map(|luck| (Symbol::Luck, message_id("luck", luck))),
            ];
            parts.extend(told.into_iter().flatten().map(|(icon, id)| {
                self.aside(icon, strings.get(&id), strings.explanation(&id).unwrap_or_default())
            }));
        }
        let buttons = match (has_better, graded) {
            (true, Some(_)) if losing.is_none_or(|it| it.was_foreseeable()) => {
                vec![FIND_BETTER, SHOW_BETTER]
            }
            // An attempt is judged against the grade, and nobody can find what only luck decides.
            (true, _) => vec![SHOW_BETTER],
            (false, _) => self.ways_on(),
        };
        Commentary { parts, buttons }
    }

    fn on_the_better_move(&self) -> Commentary {
        let Some(better) = self.playback.better(self.review) else { return self.on_the_end() };
        let strings = self.strings;
        let (title, why) = match better.draws_toward {
            Some(card) => (
                strings.with("move-draw-toward", [("card", strings.card(card).into())]),
                strings.get("review-better-why"),
            ),
            None => (self.in_words(better.hint.mv), strings.reason(better.hint.reason)),
        };
        let by_sight = self
            .graded()
            .filter(|it| it.loss() > 0.0 && it.best.is_some_and(|best| best.mv == better.hint.mv));
        let chances = by_sight.map(|it| {
            let instead = strings.with("review-not", [("share", strings.share(it.chance).into())]);
            wrapping(
                6.0,
                [styled(strings.share(it.best_chance), 24.0, 700, Colour::Good), note(instead)],
            )
        });
        let losing = self.review.losing_move_at(self.playback.position);
        let habit = losing.map_or(self.graded().and_then(|it| it.habit), |losing| losing.habit);
        let keeps_the_win = losing
            .filter(|_| better.draws_toward.is_none())
            .map(|_| strings.get("review-better-why"));
        let why = Vec::from_iter([why].into_iter().chain(keeps_the_win)).join(" ");
        let parts = [
            self.lead((Symbol::Check, Colour::Good), self.caption("review-better"), title, chances),
            self.under(strings.get("review-why-better"), self.cause().unwrap_or_else(|| text(why))),
        ];
        Commentary {
            parts: parts.into_iter().chain(habit.map(|it| self.habit(it))).collect(),
            buttons: self.ways_on(),
        }
    }

    fn on_an_attempt(&self, mv: Move, attempt: Option<Attempt>) -> Commentary {
        let (strings, title) = (self.strings, self.in_words(mv));
        let Some(Attempt { grade, chance, outlook }) = attempt else {
            let lead = self.lead(
                (Symbol::Clock, Colour::Muted),
                self.caption("verdict-thinking"),
                title,
                None,
            );
            return Commentary { parts: vec![lead], buttons: vec![SHOW_BETTER] };
        };
        let again = (Symbol::Undo, "review-again", Control::FindBetter);
        let next = summary::next_moment(self.playback, self.review)
            .map(|at| (Symbol::StepForward, "moment-next", Control::Seek(at)));
        let (sign, buttons) = match grade {
            AttemptGrade::Best | AttemptGrade::AsGood => {
                ((Symbol::Check, Colour::Good), next.into_iter().chain([TRY_FROM_HERE]).collect())
            }
            AttemptGrade::Harmless => ((Symbol::Help, Colour::Gold), vec![again, SHOW_BETTER]),
            AttemptGrade::Worse => ((Symbol::Close, Colour::Bad), vec![again, SHOW_BETTER]),
        };
        let id = message_id("attempt", grade);
        let chances = self
            .graded()
            .map(|it| self.chances(it.chance, chance))
            .filter(|_| grade != AttemptGrade::Harmless);
        let loses = outlook == Outlook::Unwinnable
            && self.review.outlook(self.playback.position) == Outlook::Winnable;
        let sentences =
            strings.explanation(&id).into_iter().chain(loses.then(|| strings.get("attempt-loses")));
        let parts = [self.lead(sign, self.caption(&id), title, chances)]
            .into_iter()
            .chain(sentences.map(text));
        Commentary { parts: parts.collect(), buttons }
    }

    fn on_a_win(&self, line: Option<&[Hint]>, made: usize) -> Commentary {
        let strings = self.strings;
        let back = (Symbol::Back, "review-my-moves", Control::Seek(self.playback.position));
        let next = line.and_then(|line| Some((line.get(made)?, line.len())));
        let Some((hint, length)) = next else {
            let id = match line {
                None => "verdict-thinking",
                Some([]) => "verdict-unknown",
                Some(_) => "verdict-played-out",
            };
            let lead = self.lead(
                (Symbol::Crown, Colour::Gold),
                strings.get("review-show"),
                strings.get(id),
                None,
            );
            return Commentary { parts: vec![lead], buttons: vec![back] };
        };
        let step = strings
            .with("review-win-step", [("number", (made + 1).into()), ("last", length.into())]);
        let title = strings.move_to_make(self.playback.state().board(), hint.mv);
        let parts = vec![
            self.lead((Symbol::Crown, Colour::Gold), step, title, None),
            text(strings.reason(hint.reason)),
        ];
        Commentary {
            parts,
            buttons: vec![
                (Symbol::StepForward, "review-forward", Control::Step(1)),
                TRY_FROM_HERE,
                back,
            ],
        }
    }

    fn on_the_end(&self) -> Commentary {
        let (strings, review) = (self.strings, self.review);
        let wasted = review.moves.iter().filter(|it| it.is_wasted).count();
        let detail = match &review.finding {
            Some(Finding::StillWinnable(next)) => Some(format!(
                "{}. {}",
                self.in_words(next.hint.mv),
                strings.reason(next.hint.reason)
            )),
            Some(Finding::Undecided) => review
                .last_winnable
                .map(|last| strings.with("review-undecided-after", [("number", last.into())])),
            _ => None,
        };
        let wasted = (wasted > 0).then(|| {
            self.aside(
                Symbol::Clock,
                strings.with("count-wasted", [("count", wasted.into())]),
                strings.get("review-wasted-advice"),
            )
        });
        let variant = self.playback.shared.game.board().rules().variant();
        let costliest = review.summary().and_then(|it| it.habits.first().map(|it| it.habit));
        let lead = self.lead(
            (Symbol::Flag, Colour::Gold),
            strings.get("review-end"),
            summary::finding(review, strings),
            None,
        );
        let parts = [lead]
            .into_iter()
            .chain(detail.map(text))
            .chain(costliest.map(|it| self.habit(it)))
            .chain(costliest.and_then(|it| strings.practise_button(variant, it)))
            .chain(wasted);
        let losing =
            review.losing_move().map(|it| (Symbol::Eye, "review-turn", Control::Seek(it.position)));
        Commentary {
            parts: parts.collect(),
            buttons: losing.into_iter().chain(self.ways_on()).collect(),
        }
    }

    /// To practise from the position, and to see a win from it.
    fn ways_on(&self) -> Vec<(Symbol, &'static str, Control)> {
        let at = self.playback.position;
        let win = (self.review.outlook(at) == Outlook::Winnable).then_some((
            Symbol::Play,
            "review-show",
            Control::ShowWin,
        ));
        let is_over = self.playback.shared.game.position(at).is_won();
        [TRY_FROM_HERE].into_iter().chain(win).filter(|_| !is_over).collect()
    }

    fn in_words(&self, mv: Move) -> String {
        self.strings.move_to_make(&self.playback.shared.game.position(self.playback.position), mv)
    }

    /// The number of the move, and then the message `id`.
    fn caption(&self, id: &str) -> String {
        let number =
            self.strings.with("review-move", [("number", (self.playback.position + 1).into())]);
        format!("{number} · {}", self.strings.get(id))
    }

    /// The coach, beside a caption with its `sign`, a title and some `chances`.
    fn lead(
        &self,
        (icon, colour): (Symbol, Colour),
        over: String,
        title: String,
        chances: Option<Element>,
    ) -> Element {
        // The brighter colours are for shapes, and cannot be read as letters.
        let ink = match colour {
            Colour::Mistake => Colour::Bad,
            Colour::Flame => Colour::Gold,
            _ => colour,
        };
        let over =
            row(5.0, [symbol(icon, 17.0, colour), caption(&over).with(TextPaint(ink)).grow()]);
        let title = styled(title, if self.is_roomy { 18.0 } else { 15.0 }, 650, Colour::Text);
        let portrait = picture_of_width(Picture::Coach, if self.is_roomy { 80.0 } else { 48.0 });
        row(12.0, [portrait, column(2.0, [over, title]).holding(chances).grow()])
            .with(AccessRole::Status)
    }

    fn chances(&self, before: f32, after: f32) -> Element {
        let [before, after] = [before, after].map(|it| (100.0 * it).round() / 100.0);
        let share = |share, colour| styled(self.strings.share(share), 24.0, 700, colour);
        let colour = if after < before { Colour::Bad } else { Colour::Good };
        let change = (after != before).then(|| [text("→"), share(after, colour)]);
        wrapping(6.0, [share(before, Colour::Text)])
            .holding(change.into_iter().flatten())
            .holding([note(self.strings.get("review-to-win"))])
            .style(|node| node.row_gap = px(0))
    }

    fn under(&self, heading: String, words: Element) -> Element {
        section(&heading, [words]).style(|node| node.row_gap = px(3))
    }

    fn habit(&self, habit: Habit) -> Element {
        let id = message_id("habit", habit);
        self.aside(Symbol::Goal, self.strings.get(&id), self.strings.get(&format!("{id}-advice")))
    }

    fn aside(&self, icon: Symbol, name: String, about: String) -> Element {
        let words = column(0.0, [strong(name, Colour::Text), note(about)]);
        inset(row(10.0, [symbol(icon, 24.0, Colour::Text), words.grow()]))
            .with(AccessRole::Phrase)
            .style(|node| node.padding = UiRect::axes(px(10), px(7)))
    }
}
