use std::collections::HashSet;

use rand::RngExt;
use solitaire_core::{coach::*, solver::Limits};

use super::{
    small_games::SmallGame,
    solver::{NEVER, varied_deal, wins},
    unpruned::{Allowed, EVERY_MOVE},
    *,
};

/// Plays the most useful move until there is none, and fails if that ever circles.
fn play_usefully(game: &mut GameState) {
    let mut seen = HashSet::new();
    while let Some(hint) = useful_move(game.board()) {
        let board = game.board();
        let cards: Vec<_> = PileType::all().map(|pile| board.pile(pile).to_vec()).collect();
        assert!(seen.insert((cards, board.recycles_left())), "{}", write_moves(game.moves()));
        assert_reason_is_true(board, hint);
        game.play(hint.mv).unwrap();
    }
}

fn assert_reason_is_true(board: &Board, hint: Hint) {
    use PileType::{Foundation, Stock, Waste};
    let (from, to, _) = board.resolve(hint.mv).unwrap();
    let mut after = board.clone();
    let turned = after.play(hint.mv).unwrap().turned_up;
    let holds = |card: Card| card.fits_on(after.top(to).unwrap());
    let in_talon = |card| [Stock, Waste].iter().any(|&pile| board.pile(pile).contains(&card));
    let is_true = match hint.reason {
        Reason::TurnsCardUp => !turned.is_empty(),
        Reason::FreesColumn => after.top(from).is_none(),
        Reason::BuildsFoundation => matches!(to, Foundation(_)),
        Reason::DrawsToward(card) => from == Stock && in_talon(card),
        Reason::RecyclesToward(card) => to == Stock && in_talon(card),
        Reason::Uncovers(card) => after.top(from) == Some(card),
        Reason::MakesPlaceFor(card) => from == Waste && holds(card),
        Reason::TakesBackFor(card) => matches!(from, Foundation(_)) && holds(card),
        Reason::TakesBack => matches!(from, Foundation(_)),
        Reason::StartsColumn => board.top(to).is_none(),
        Reason::BuildsColumn => board.top(to).is_some(),
    };
    assert!(is_true, "{hint:?} in {board:?}");
}

#[test]
fn in_a_dead_position_the_hint_says_so_and_never_cycles_the_stock() {
    let mut dead_with_stock = 0;
    for number in 1..=200 {
        let mut game = varied_deal(number);
        play_usefully(&mut game);
        let board = game.board();
        assert_ne!(is_dead_end(board), board.is_won());
        if is_dead_end(board) {
            let advice = Coach::default().advise(board, NEVER);
            assert_eq!(advice, Advice { outlook: Outlook::Unwinnable, hint: None });
            dead_with_stock += usize::from(board.resolve(Move::Draw).is_ok());
        }
    }
    assert!(dead_with_stock > 30, "{dead_with_stock}");
}

#[test]
fn where_only_a_draw_helps_the_hint_points_at_the_stock() {
    let mut found = 0;
    for game in (1..=200).map(varied_deal).filter(|game| game.board().legal_moves() == [Move::Draw])
    {
        let advice = Coach::with_limits(Limits::nodes(20_000)).advise(game.board(), NEVER);
        for hint in advice.hint.into_iter().chain(useful_move(game.board())) {
            assert!(matches!(hint, Hint { mv: Move::Draw, reason: Reason::DrawsToward(_) }));
            found += 1;
        }
    }
    assert!(found > 10, "{found}");
}

#[test]
fn a_game_that_needs_part_of_a_run_moved_or_a_card_taken_back_is_not_called_lost() {
    for without in
        [Allowed { part_runs: false, ..EVERY_MOVE }, Allowed { taking_back: false, ..EVERY_MOVE }]
    {
        let needs_it = |game: &SmallGame| !game.can_be_won(without) && game.can_be_won(EVERY_MOVE);
        for game in (0..).map(SmallGame::seeded).filter(needs_it).take(3) {
            assert!(!is_dead_end(&game.board));
            assert_eq!(Coach::default().advise(&game.board, NEVER).outlook, Outlook::Winnable);
        }
    }
}

#[test]
fn a_search_that_gave_up_offers_a_useful_move_and_claims_nothing() {
    let game = varied_deal(7);
    let unknown = Advice { outlook: Outlook::Unknown, hint: useful_move(game.board()) };
    assert!(unknown.hint.is_some());
    assert_eq!(Coach::with_limits(Limits::nodes(5)).advise(game.board(), NEVER), unknown);

    let mut coach = Coach::default();
    assert_eq!(coach.advise(game.board(), &|| true), unknown);
    assert_eq!(coach.last_winnable(&game, &|| true), Rewind::Unknown);
    assert_eq!(coach.advise(game.board(), NEVER).outlook, Outlook::Winnable);
}

#[test]
fn following_every_hint_wins_even_after_straying() {
    let (mut strays, mut rewinds) = (0, 0);
    for seed in 1..=210 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let rules = varied_deal(seed).board().rules();
        let mut game = GameState::new(Board::deal(winnable_deal(rules, rng), rules));
        let mut coach = Coach::with_limits(Limits::nodes(60_000));
        let mut last_length = usize::MAX;
        while !game.board().is_won() {
            let advice = coach.advise(game.board(), NEVER);
            if advice.outlook != Outlook::Winnable {
                assert_eq!(last_length, usize::MAX, "seed {seed}: a hint lost the game");
                let Rewind::Undo(undos @ 1..) = coach.last_winnable(&game, NEVER) else {
                    panic!("seed {seed}: no way back");
                };
                (0..undos).for_each(|_| _ = game.undo().unwrap());
                rewinds += 1;
                continue;
            }
            let length = coach.line(game.board()).unwrap().len();
            assert!(length < last_length, "seed {seed}: the win came no nearer");
            last_length = length;
            if rng.random_ratio(1, 80) {
                game.play(*game.board().legal_moves().choose(rng).unwrap()).unwrap();
                (last_length, strays) = (usize::MAX, strays + 1);
            } else {
                assert_reason_is_true(game.board(), advice.hint.unwrap());
                game.play(advice.hint.unwrap().mv).unwrap();
            }
            // Half the players have safe cards sent up for them.
            while let Some(mv) = game.board().safe_move().filter(|_| seed % 2 == 0) {
                game.play(mv).unwrap();
            }
        }
    }
    assert!(strays > 200 && rewinds > 5, "{strays} {rewinds}");
}

#[test]
fn the_line_is_kept_through_an_undo_and_a_round_of_the_stock() {
    let (mut game, mut coach) = (varied_deal(7), Coach::default());
    let first = coach.advise(game.board(), NEVER);
    let line = write_moves(coach.line(game.board()).unwrap());
    game.play_text(&format!("{} u {}", first.hint.unwrap().mv, "+ ".repeat(25))).unwrap();
    assert_eq!(coach.recall(game.board()), Some(first));
    game.play_text(&line).unwrap();
    assert_eq!(coach.recall(game.board()), Some(Advice { outlook: Outlook::Winnable, hint: None }));
}

#[test]
fn rewinding_stops_at_the_last_position_that_could_be_won() {
    let (mut rewound, mut hopeless) = (0, 0);
    for number in 1..=60 {
        let mut game = game(number, rules(3, 0, Scoring::Standard), "");
        play_usefully(&mut game);
        let limits = Limits::nodes(200_000);
        let back = |undos| wins(&game.position(game.moves().len() - undos), limits);
        match Coach::with_limits(limits).last_winnable(&game, NEVER) {
            Rewind::Undo(0) => assert!(game.board().is_won()),
            Rewind::Undo(undos) => {
                assert!(back(undos) == Some(true) && back(undos - 1) != Some(true));
                rewound += 1;
            }
            Rewind::NeverWinnable => {
                assert_eq!(back(game.moves().len()), Some(false));
                hopeless += 1;
            }
            Rewind::Unknown => assert_eq!(back(game.moves().len()), None),
        }
    }
    assert!(rewound > 10 && hopeless > 3, "{rewound} {hopeless}");
}
