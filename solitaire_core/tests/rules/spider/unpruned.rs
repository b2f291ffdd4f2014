//! Compares the solver's verdicts with a search of every legal move.

use std::collections::HashSet;

use super::*;

/// Whether `board` can be won, unless more than `most` positions can be reached.
fn wins_unpruned(board: &Position, most: usize) -> Option<bool> {
    let key = |board: &Position| {
        let piles = columns().into_iter().chain([PileType::Stock]);
        piles.map(|pile| (board.pile(pile).to_vec(), board.face_down(pile))).collect::<Vec<_>>()
    };
    let (mut seen, mut open) = (HashSet::from([key(board)]), vec![board.clone()]);
    while let Some(board) = open.pop() {
        if board.is_won() || seen.len() > most {
            return board.is_won().then_some(true);
        }
        let next = board.legal_moves().into_iter().map(|mv| after(&board, &[mv]));
        open.extend(next.filter(|next| seen.insert(key(next))));
    }
    Some(false)
}

/// Checks the positions of careless games from the end back, and counts the lost ones.
fn compare_endgames(seeds: std::ops::Range<u64>, most: usize) -> usize {
    let mut lost = 0;
    for seed in seeds {
        let game = careless_game(deal(seed + 1, Suits::ALL[seed as usize % 3]), 3, seed);
        for board in game.positions().collect::<Vec<_>>().iter().rev() {
            let Some(expected) = wins_unpruned(board, most) else { break };
            assert_eq!(wins(board, Limits::default()), Some(expected), "{board:?}");
            assert!(!(expected && is_dead_end(board)));
            lost += usize::from(!expected);
        }
    }
    lost
}

/// With too little memory for a useful beam, the search for a proof of loss runs on positions that
/// are known to be winnable. Those just before a game was lost leave the least room.
fn check_narrow_wins(seeds: std::ops::Range<u64>) -> usize {
    let mut checked = 0;
    for seed in seeds {
        let game = careless_game(deal(seed + 1, Suits::ALL[seed as usize % 3]), 8, seed);
        let late: Vec<_> =
            game.positions().filter(|at| at.pile(PileType::Stock).len() < 20).collect();
        let winnable = late.partition_point(|at| wins(at, Limits::nodes(30_000)) == Some(true));
        let Some(last) = late[..winnable].last() else { continue };
        let Verdict::Winnable(line) = solve(last, Limits::nodes(30_000), NEVER).verdict else {
            continue;
        };
        for done in 0..line.len().min(40) {
            let board = after(last, &line[..done]);
            assert_ne!(wins(&board, Limits { nodes: 3_000, bytes: 64 << 10 }), Some(false));
            checked += 1;
        }
    }
    checked
}

#[test]
fn small_endgames_get_the_verdict_of_an_unpruned_search() {
    let lost = compare_endgames(0..150, 200);
    assert!(lost > 100, "{lost}");
}

#[test]
fn no_position_on_the_way_to_a_win_is_called_lost() {
    assert!(check_narrow_wins(0..100) > 1000);
}

#[test]
#[ignore = "takes some minutes"]
fn many_more_spider_endgames() {
    let (lost, won) = (compare_endgames(1000..3000, 1000), check_narrow_wins(1000..4000));
    println!("{lost} lost positions and {won} winnable ones");
}
