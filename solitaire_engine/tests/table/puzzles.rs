//! Puzzles, lessons and the player's own mistakes, on the table.

use std::sync::Arc;

use bevy::prelude::*;
use solitaire_core::{
    GameState, Move, PuzzleOutcome, PuzzleProgress, PuzzleSource, Variant,
    course::Lesson,
    puzzles::{Judgement, Puzzle, find_puzzle, stored_puzzles, todays_puzzle},
    session::SwitchRequest,
};
use solitaire_data::Language;
use solitaire_engine::{
    contract::{
        ChangeSettingsEvent, ClockResource, PractiseRequestEvent, PuzzleEndedEvent, PuzzleResource,
        Screen, ScreenEvent, SelectionResource, StatsResource,
    },
    kit::text::Strings,
};

use crate::{harness::*, languages::is_unworded, screens::flaws};

/// Deal 617 of FreeCell, up to and after a move that plainly loses.
const AVOIDABLE_LOSS: &str = "82 8a 82 81 8b 8h 28v2 83 18v2 4c 46 48 4d";

impl Table {
    /// Goes from the puzzles' screen to the first puzzle behind this button.
    pub fn start_puzzles(&mut self, id: &str) {
        self.app.world_mut().trigger(ScreenEvent::Open(Screen::Puzzles));
        self.catch_up();
        self.choose(&self.get::<Strings>().get(id));
        self.until(|table| table.get::<PuzzleResource>().state.is_some());
        self.wait(1.0);
    }

    pub fn practise(&mut self, lesson: Lesson) {
        self.app.world_mut().trigger(PractiseRequestEvent(lesson));
        self.frame();
    }

    fn puzzle_game(&self) -> GameState {
        self.get::<PuzzleResource>().state.clone().unwrap()
    }

    /// The rated puzzle that is on the table: a stored one, or that of the deal which the sheet names.
    fn rated_puzzle(&mut self) -> Puzzle {
        let (game, texts) = (self.puzzle_game(), self.texts());
        let variant = game.board().rules().variant();
        let deals = texts.iter().filter_map(|it| it.rsplit_once(" · Deal ")?.1.parse().ok());
        let found = deals.filter_map(|deal| find_puzzle(variant, deal, &|| false));
        let all = stored_puzzles(variant).filter_map(|it| it.puzzle()).chain(found);
        all.map(|it| it.puzzle).find(|it| it.game == game).unwrap()
    }

    fn play_until(&mut self, moves: &[Move], words: &str) {
        self.request_moves(moves);
        self.until(|table| table.shows(words));
    }

    fn puzzles(&mut self) -> Arc<PuzzleProgress> {
        self.catch_up();
        self.get::<StatsResource>().puzzles.clone()
    }

    fn outcomes(&mut self) -> Vec<PuzzleOutcome> {
        self.events::<PuzzleEndedEvent>().into_iter().map(|it| it.1).collect()
    }
}

fn table() -> Table {
    let mut table = Table::with_files(&[], |launch| {
        (launch.flags.deal, launch.seed) = ("1".parse().ok(), [32; 32]);
    });
    table.record::<PuzzleEndedEvent>();
    table
}

/// Moves of which the last misses.
fn missing_line(puzzle: &Puzzle) -> Vec<Move> {
    let lines = (0..puzzle.solution.len()).flat_map(|made| {
        let before = &puzzle.solution[..made];
        let moves = puzzle.game.board().after(before).unwrap().legal_moves();
        moves.into_iter().map(move |mv| [before, &[mv]].concat())
    });
    let misses =
        |line: &Vec<Move>| matches!(puzzle.judge(line, &|| false), Some(Judgement::Missed(_)));
    lines.into_iter().find(misses).unwrap()
}

#[test]
fn a_rated_puzzle_of_each_game_is_solved_by_dragging_and_the_waiting_game_is_left_alone() {
    let mut table = table();
    table.press("d d");
    let (waiting, stats) = (table.moves(), table.stats());
    table.start_puzzles("rated-title");
    for variant in Variant::HEADLINERS {
        let (name, before) = (table.get::<Strings>().variant(variant), table.puzzles().rating);
        table.choose(&name);
        table.until(|table| table.puzzle_game().board().rules().variant() == variant);
        for mv in table.rated_puzzle().solution {
            table.wait(1.0);
            table.drag_move(mv);
        }
        table.until(|table| table.shows("Solved!"));
        assert!(table.puzzles().rating.points() > before.points());
        table.press("enter");
    }
    assert_eq!(table.outcomes(), [PuzzleOutcome::Solved; 5]);
    table.press("esc esc");
    assert_eq!((table.screen(), table.moves(), table.stats()), (None, waiting, stats));
    let rating = table.puzzles().rating;
    assert_eq!(table.restart(|_| {}).puzzles().rating, rating);
}

#[test]
fn a_miss_counts_once_and_the_puzzle_can_then_be_finished() {
    let mut table = table();
    table.start_puzzles("rated-title");
    let puzzle = table.rated_puzzle();
    let line = missing_line(&puzzle);
    table.play_until(&line, "Not that one");
    assert!(table.puzzles().rating.points() < PuzzleProgress::default().rating.points());

    table.press("u");
    let made = line.len() - 1;
    assert_eq!(table.puzzle_game().moves().len(), puzzle.game.moves().len() + made);
    table.play_until(&puzzle.solution[made..], "That’s the way");
    assert_eq!(table.outcomes(), [PuzzleOutcome::Missed]);
}

#[test]
fn hints_play_the_puzzle_out_and_leave_it_unrated() {
    let mut table = table();
    table.start_puzzles("rated-title");
    table.press("enter");
    assert_eq!(table.outcomes(), []);
    table.press("h");
    while !table.shows("That’s the way") {
        table.press("h");
        table.until(|table| {
            table.get::<PuzzleResource>().marked.is_some() || table.shows("That’s the way")
        });
    }
    assert_eq!(table.outcomes(), [PuzzleOutcome::Unrated]);
    assert_eq!(table.puzzles().rating, PuzzleProgress::default().rating);
}

#[test]
fn skipping_is_a_miss_only_after_a_move_and_no_puzzle_comes_twice() {
    let (mut table, mut seen) = (table(), Vec::new());
    table.start_puzzles("rated-title");
    for _ in 0..30 {
        assert!(!seen.contains(&table.puzzle_game()));
        seen.push(table.puzzle_game());
        table.press("n");
    }
    assert_eq!(table.outcomes(), [PuzzleOutcome::Unrated; 30]);

    while table.rated_puzzle().goal.within().is_none() {
        table.press("n");
    }
    let first = table.rated_puzzle().solution[0];
    table.play_until(&[first], "Good. Keep going.");
    table.press("n");
    assert_eq!(table.outcomes().pop(), Some(PuzzleOutcome::Missed));
}

#[test]
fn a_puzzle_that_is_left_is_found_as_it_was() {
    let mut table = table();
    table.start_puzzles("today-title");
    let puzzle = todays_puzzle(table.get::<ClockResource>().today()).unwrap().puzzle;
    assert_eq!(table.puzzle_game(), puzzle.game);
    let (last, before) = puzzle.solution.split_last().unwrap();
    table.request_moves(before);
    let left = table.puzzle_game();
    table.press("esc esc");
    table.start_puzzles("today-title");
    assert_eq!(table.puzzle_game(), left);
    table.play_until(&[*last], "Solved!");
    let today = table.get::<ClockResource>().today();
    assert_eq!(table.puzzles().daily(today), Some(PuzzleOutcome::Solved));
}

#[test]
fn a_streak_has_no_hint_and_ends_at_a_miss() {
    let mut table = table();
    table.start_puzzles("puzzle-streak-title");
    let first = table.puzzle_game();
    table.press("h n");
    for game in ["Spider", "FreeCell"] {
        table.choose(game);
    }
    assert_eq!(table.puzzle_game(), first);
    let solution = table.rated_puzzle().solution;
    table.play_until(&solution, "Solved!");
    table.press("n");
    let miss = missing_line(&table.rated_puzzle());
    table.play_until(&miss, "Your streak ends at 1.");
    assert_eq!(table.outcomes(), [PuzzleOutcome::Solved, PuzzleOutcome::Missed]);
    let puzzles = table.puzzles();
    assert_eq!((puzzles.best_streak, puzzles.rating), (1, PuzzleProgress::default().rating));
}

#[test]
fn a_lesson_earns_its_stars_and_then_leads_to_more_positions() {
    let (mut table, lesson) = (table(), Lesson::of(Variant::KLONDIKE).next().unwrap());
    table.start_puzzles("course-start");
    for position in 0..Lesson::POSITIONS {
        table.press(if position > 0 { "enter" } else { "tab" });
        let puzzle = lesson.position(position).unwrap();
        assert_eq!(table.puzzle_game(), puzzle.game);
        table.play_until(&puzzle.solution, "Solved!");
    }
    assert!(table.shows("Next lesson"));
    assert_eq!(table.puzzles().stars(lesson), 3);
    table.practise(lesson);
    assert_eq!(table.puzzle_game(), lesson.position(Lesson::POSITIONS).unwrap().game);
}

#[test]
fn a_lesson_goes_on_with_the_positions_that_are_unsolved_and_help_is_of_its_game() {
    let (mut table, lesson) = (table(), Lesson::of(Variant::PYRAMID).next().unwrap());
    let position = |at| lesson.position(at).unwrap();
    table.practise(lesson);
    table.press("n");
    table.play_until(&position(1).solution, "Solved!");
    let mut table = table.restart(|_| {});
    table.catch_up();
    table.practise(lesson);
    for at in [0, 2] {
        assert_eq!(table.puzzle_game(), position(at).game);
        table.press("n");
    }
    table.press("f1");
    assert!(table.texts().iter().any(|text| text.contains("13")));
}

#[test]
fn a_mistake_comes_back_days_later_unless_its_deal_is_being_played() {
    let mut table = table();
    table.deal(Variant::FREECELL, 617);
    let mut lost = table.game().state.clone();
    lost.play_text(AVOIDABLE_LOSS).unwrap();
    table.request_moves(lost.moves());
    table.switch(SwitchRequest::Restart);
    table.app.world_mut().trigger(ScreenEvent::Open(Screen::Puzzles));
    table.until(|table| table.shows("Mistakes from your games return here"));

    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    table.deal(Variant::FREECELL, 1);
    table.app.world_mut().trigger(ScreenEvent::Open(Screen::Puzzles));
    table.until(|table| table.shows("The next comes back on 6 Jan"));

    let later = "2027-01-06T09:00:00+01:00".parse().unwrap();
    let mut table = table.restart(|launch| launch.clock = Arc::new(move || later));
    table.record::<PuzzleEndedEvent>();
    table.app.world_mut().trigger(ScreenEvent::Open(Screen::Puzzles));
    table.until(|table| table.shows("Positions from your own games"));
    assert!(table.shows("Practise"));
    table.start_puzzles("mistakes-title");
    let index = table.puzzle_game().moves().len();
    assert_eq!(table.puzzle_game().board(), &lost.position(index));
    table.play_until(&[lost.moves()[index]], "Not that one");
    let [PuzzleEndedEvent(PuzzleSource::Mistake(id), PuzzleOutcome::Missed)] = table.events()[..]
    else {
        panic!("the miss was not recorded");
    };
    assert_eq!(id.index, index);
}

#[test]
fn a_click_picks_up_a_card_that_has_several_places_to_go() {
    let (mut table, lesson) = (table(), Lesson::of(Variant::FREECELL).next().unwrap());
    table.practise(lesson);
    let could_go_to_a_cell = |puzzle: &Puzzle| {
        let board = puzzle.game.board();
        board.free_cells() > 0 && board.resolve(puzzle.solution[0]).unwrap().2 == 1
    };
    let mut puzzles = (0..Lesson::POSITIONS).map(|at| lesson.position(at).unwrap());
    let puzzle = puzzles.find(could_go_to_a_cell).unwrap();
    while table.puzzle_game() != puzzle.game {
        table.press("n");
    }
    table.wait(1.0);
    let (from, to, count) = puzzle.game.board().resolve(puzzle.solution[0]).unwrap();
    table.click(table.point_on(from, count));
    assert!(table.get::<SelectionResource>().held.is_some() && table.puzzle_game() == puzzle.game);
    table.click(table.point_on(to, 1));
    table.until(|table| table.shows("Solved!"));
}

#[test]
fn every_lesson_and_many_puzzles_are_worded_and_fit_in_every_language() {
    let (mut table, mut found) = (table(), Vec::new());
    table.resize(800.0, 600.0);
    let mut look = |table: &mut Table| {
        table.frame();
        found.extend(flaws(table));
        found.extend(table.texts().into_iter().filter(|text| is_unworded(text)));
    };
    for (language, scale) in Language::ALL.into_iter().flat_map(|it| [(it, 100), (it, 200)]) {
        table.app.world_mut().trigger(ChangeSettingsEvent::new(move |settings| {
            (settings.language, settings.interface_scale) = (Some(language), scale);
        }));
        for lesson in Lesson::all() {
            table.practise(lesson);
            table.press("h");
            look(&mut table);
        }
        table.start_puzzles("rated-title");
        // The kinds of goal take turns.
        for _ in 0..13 {
            table.press("n");
            look(&mut table);
            table.press("h");
            look(&mut table);
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
