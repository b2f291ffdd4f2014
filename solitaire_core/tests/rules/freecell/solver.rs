use std::ops::Range;

use super::{unpruned::*, *};

const UNWINNABLE: [u64; 8] = [11982, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948];

fn line(solution: solitaire_core::solver::Solution) -> Vec<Move> {
    let Verdict::Winnable(line) = solution.verdict else { panic!("no win") };
    line
}

/// Checks each win by its line, and each loss by the unpruned search. Gives the number of losses
/// which that search was large enough to confirm.
fn confirmed_losses(seeds: Range<u64>, position: impl Fn(u64) -> Position) -> usize {
    let (mut lost, mut confirmed, mut undecided) = (0, 0, 0);
    for (seed, board) in seeds.clone().map(|seed| (seed, position(seed))) {
        match verdict(&board) {
            Some(true) => {}
            Some(false) => {
                let unpruned = can_be_won(&board, 20_000);
                assert_ne!(unpruned, Some(true), "seed {seed}");
                lost += 1;
                confirmed += usize::from(unpruned.is_some());
            }
            None => undecided += 1,
        }
    }
    println!("{confirmed} of {lost} losses confirmed, {undecided} undecided");
    // A rare position leads to more states than fit in the game's memory.
    assert!(undecided <= seeds.count() / 5000);
    confirmed
}

fn any_small_game(seed: u64) -> Position {
    small_game(seed, 6 + seed as usize % 5)
}

#[test]
fn the_first_deals_are_won_by_lines_that_replay() {
    assert!((1..=5000).map(deal).all(|board| is_winnable(&board)));
}

#[test]
fn the_eight_known_deals_are_proven_lost() {
    assert!(UNWINNABLE.map(deal).iter().all(|board| !is_winnable(board)));
}

#[test]
#[ignore = "takes about a minute"]
fn a_million_deals_are_decided() {
    let lost: Vec<u64> = (1..=1_000_000).filter(|&number| !is_winnable(&deal(number))).collect();
    assert_eq!(lost, UNWINNABLE);
}

#[test]
fn verdicts_on_small_positions_are_those_of_an_unpruned_search() {
    assert!(confirmed_losses(0..20_000, any_small_game) > 150);
}

#[test]
fn verdicts_in_mid_game_are_those_of_an_unpruned_search() {
    assert!(confirmed_losses(0..600, mid_game) > 100);
}

#[test]
#[ignore = "takes some minutes"]
fn very_many_more_verdicts_are_those_of_an_unpruned_search() {
    confirmed_losses(20_000..520_000, any_small_game);
    confirmed_losses(600..20_600, mid_game);
}

#[test]
fn columns_of_any_length_are_solved() {
    let rng = &mut StdRng::seed_from_u64(0);
    let mut decks = vec![Card::ALL; 80];
    decks[1].reverse();
    decks[2..].iter_mut().for_each(|deck| deck.shuffle(rng));
    for (index, deck) in decks.into_iter().enumerate() {
        let mut tableau = vec![Vec::new(); 8];
        let columns = if index < 10 { 1 } else { 1 + index % 8 };
        deck.into_iter().for_each(|card| tableau[rng.random_range(0..columns)].push(card));
        let board = with_columns(tableau);
        let limits = Limits { nodes: 20_000, bytes: 4 << 20 };
        if let Verdict::Winnable(line) = solve_short(&board, limits, NEVER).verdict {
            assert!(after(&board, &line).is_won());
        }
        ideas(&board).iter().for_each(|idea| _ = after(&board, &idea.moves));
        simple_player_wins(&board, 1);
    }
}

#[test]
fn a_search_that_is_cut_short_claims_no_loss() {
    let lost = deal(11982);
    let solution = solve(&lost, Limits::nodes(1000), NEVER);
    assert_eq!((solution.verdict, solution.nodes), (Verdict::Unknown, 1000));
    assert_eq!(solve(&lost, Limits::default(), &|| true).verdict, Verdict::Unknown);
    for bytes in [0, 1 << 14] {
        let limits = Limits { bytes, ..Limits::default() };
        assert_eq!(solve(&lost, limits, NEVER).verdict, Verdict::Unknown);
    }
    assert_eq!(par_line(&deal(1), &|| true), None);
}

#[test]
fn a_line_sends_each_safe_card_up_at_once() {
    for mut board in (0..200).map(mid_game).filter(is_winnable) {
        for mv in line(solve(&board, Limits::default(), NEVER)) {
            assert!(board.safe_move().is_none() || matches!(mv, Move::ToFoundation(_)));
            board.play(mv).unwrap();
        }
    }
}

#[test]
fn short_lines_win_in_under_eighty_moves_on_average() {
    let moves = |board: Position| {
        let line = line(solve_short(&board, Limits { bytes: 4 << 20, ..Limits::default() }, NEVER));
        assert!(after(&board, &line).is_won());
        line.len()
    };
    assert!((1..=40).map(deal).map(moves).sum::<usize>() < 40 * 80);
}

#[test]
fn the_par_is_the_short_line_and_the_same_on_every_machine() {
    let par = par_line(&deal(1), NEVER).unwrap();
    assert_eq!(par, line(solve_short(&deal(1), Limits::default(), NEVER)));
    assert_eq!(par.len(), 81);
}

#[test]
fn the_par_of_a_small_position_is_its_minimum() {
    for board in (0..60).map(|seed| small_game(seed, 4)) {
        assert_eq!(par_line(&board, NEVER).map(|line| line.len()), fewest_moves(&board));
    }
}

#[test]
fn a_loss_is_proven_in_less_memory_than_its_states_take() {
    let lost = deal(11982);
    let states = solve(&lost, Limits::default(), NEVER).nodes as usize;
    let limits = Limits { bytes: 100 * states, ..Limits::default() };
    assert_eq!(solve(&lost, limits, NEVER).verdict, Verdict::Unwinnable);
}

#[test]
fn a_loss_with_millions_of_states_is_proven_by_the_relaxed_game() {
    assert_eq!(solve(&deal(504_179_225), Limits::default(), NEVER).verdict, Verdict::Unwinnable);
}

#[test]
fn too_little_memory_never_changes_a_verdict() {
    let (mut rng, mut proven) = (StdRng::seed_from_u64(0), 0);
    for _ in 0..300 {
        let mut position = Rules::from(Variant::FREECELL).deal(DealNumber::random(&mut rng));
        for _ in 0..6 {
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            position.play(mv).unwrap();
        }
        let truth = solve(&position, Limits::nodes(5000), NEVER);
        for bytes in [30, 60, 100].map(|each| each * truth.nodes as usize) {
            match solve(&position, Limits { bytes, nodes: 50_000 }, NEVER).verdict {
                Verdict::Winnable(line) => assert!(position.after(&line).unwrap().is_won()),
                Verdict::Unwinnable if truth.verdict != Verdict::Unknown => {
                    assert_eq!(truth.verdict, Verdict::Unwinnable, "{position:?}");
                    proven += 1;
                }
                _ => {}
            }
        }
    }
    assert!(proven > 20, "{proven}");
}

#[test]
fn a_deal_that_no_beam_wins_has_a_par_in_the_games_memory() {
    let hard = deal(94_717_719);
    let line = par_line(&hard, NEVER).unwrap();
    assert!(line.len() < 300 && hard.after(&line).unwrap().is_won(), "{}", line.len());
}
