//! What must hold in any position of any description.

use std::collections::{BTreeSet, HashSet};

use super::*;

pub fn no_card_is_lost_or_doubled(game: &GameState) {
    let cards = game.view().piles.into_iter().flat_map(|pile| pile.cards);
    let mut cards: Vec<_> = cards.map(|it| (it.id.index(), it.card)).collect();
    cards.sort();
    assert!(cards.into_iter().eq(game.board().rules().deck().into_iter().enumerate()));
}

pub fn legal_moves_play_and_undo(game: &GameState) {
    let (board, rules, moves) = (game.board(), game.board().rules(), game.board().legal_moves());
    assert_eq!(legal(board).into_iter().collect::<HashSet<_>>().len(), moves.len());
    assert!(board.distinct_moves().iter().all(|mv| moves.contains(mv)));
    for mv in moves {
        let name = rules.write_move(mv);
        assert_eq!([&name, &name.to_uppercase()].map(|it| rules.parse_move(it)), [Ok(mv), Ok(mv)]);
        let (from, to, count) = board.resolve(mv).unwrap();
        assert!(mv == Move::Draw || board.validate(from, to, count) == Ok(mv), "{name} {board:?}");
        let mut next = GameState::new(board.clone());
        next.play(mv).unwrap();
        let made = next.clone();
        if !made.board().is_won() {
            assert_eq!((next.undo(), next.board()), (Ok(mv), board));
            assert!(next.redo().is_ok() && next == made);
        }
    }
}

pub fn other_moves_are_refused(game: &GameState) {
    use PileType::*;
    let (mut board, legal) = (game.board().clone(), game.board().legal_moves());
    assert!(!board.is_won() || legal.is_empty());
    // Few games have these piles, and none has them all.
    let strangers = [Stock, Waste, Reserve, Cell(0), Cell(255), Foundation(8), Tableau(255)];
    let piles: BTreeSet<_> = board.grid().piles().chain(strangers).collect();
    let mut moves = vec![Move::Draw];
    for &from in &piles {
        moves.push(Move::ToFoundation(from));
        let counts = (0..=board.movable(from).len() as u8 + 1).chain([u8::MAX]);
        for &to in &piles {
            moves.extend([Move::To(from, to), Move::Pair(from, to)]);
            for count in counts.clone() {
                moves.push(Move::Run { from, to, count });
                assert!(board.validate(from, to, count.into()).iter().all(|mv| legal.contains(mv)));
            }
        }
    }
    for mv in moves.into_iter().filter(|mv| !legal.contains(mv)) {
        assert!(board.play(mv).is_err(), "{mv:?} in {:?}", game.board());
    }
    assert_eq!(&board, game.board());
}

pub fn chosen_moves_are_legal(game: &GameState) {
    let board = game.board();
    let goes_home = |mv| board.resolve(mv).is_ok_and(|(_, to, _)| to.is_foundation());
    assert!(board.safe_move().is_none_or(goes_home), "{board:?}");
    let wins = |line: Vec<Move>| board.is_won_by(&line);
    assert!(board.finishing_moves().is_none_or(wins), "{board:?}");
    for from in board.grid().piles() {
        for count in 0..=board.movable(from).len() + 1 {
            let target = board.best_target(from, count);
            assert!(target.is_none_or(|to| board.validate(from, to, count).is_ok()), "{board:?}");
        }
    }
    // A suit that leaves while a run is under way would end its single moves early.
    let suits_leave = board.description().foundations == Some(FoundationRule::WholeSuits);
    for mv in board.legal_moves().into_iter().filter(|_| !suits_leave) {
        let mut by_cards = GameState::new(board.clone());
        for (from, to) in board.single_moves(mv) {
            by_cards.move_cards(from, to, 1).unwrap();
        }
        let is_the_move = || by_cards.board().has_same_future(&board.after(&[mv]).unwrap());
        assert!(by_cards.moves().is_empty() || is_the_move(), "{mv:?} in {board:?}");
    }
}

pub fn view_is_true(game: &GameState) {
    let (board, view) = (game.board(), game.view());
    assert!(view.piles.iter().map(|pile| pile.place.pile).eq(board.grid().piles()));
    for pile in &view.piles {
        let at = pile.place.pile;
        assert!(pile.cards.iter().map(|it| &it.card).eq(board.pile(at)));
        let face_up = pile.cards.iter().rev().take_while(|card| card.face_up).count();
        assert_eq!(face_up + board.face_down(at), pile.cards.len());
        assert!(pile.movable <= pile.readable && pile.readable <= face_up, "{at} in {board:?}");
        assert!(pile.cards.iter().rev().take(pile.movable).all(|card| !card.is_blocked));
        let hides_its_top = at.is_column() && face_up == 0 && !pile.cards.is_empty();
        assert!(pile.is_covered || !hides_its_top, "{at} in {board:?}");
        if let Some(key @ PileKey::Digit(_)) = pile.key {
            assert_eq!(view.named_by(key).count(), 1);
        }
    }
    for mv in board.legal_moves().into_iter().filter(|&mv| mv != Move::Draw) {
        let (from, to, count) = board.resolve(mv).unwrap();
        let [from, to] = [from, to].map(|pile| view.pile(pile).unwrap());
        assert!(from.movable >= count && to.takes != Takes::Nothing, "{mv:?} in {board:?}");
        assert_eq!(to.takes == Takes::Partner, matches!(mv, Move::Pair(..)));
    }
    let (done, all) = board.cards_done();
    assert!(done <= all && (done == all) == board.is_won(), "{board:?}");
}

pub fn unseen_cards_do_not_show(game: &GameState) {
    let board = game.board();
    let other = board.with_unseen_shuffled(&mut StdRng::seed_from_u64(game.moves().len() as u64));
    assert_eq!(board.unseen_cards().count(), board.unseen_count());
    assert_eq!(other.legal_moves(), board.legal_moves());
    for pile in board.grid().piles() {
        let down = board.face_down(pile);
        assert_eq!(other.pile(pile)[down..], board.pile(pile)[down..]);
    }
}

pub fn piles_lie_apart(game: &Description) {
    let grid = &game.grid;
    assert!(grid.piles().is_sorted() && grid.piles().any(|pile| pile == grid.dealt_from));
    // Places that cover each other, and finished suits, lie on each other at different depths.
    let are_stacked = |a: &PilePlace, b: &PilePlace| match (a.name, b.name) {
        (PileName::Place(_), PileName::Place(_)) => {
            game.columns.rows[a.pile.index()] != game.columns.rows[b.pile.index()]
        }
        (PileName::Completed(_), PileName::Completed(_)) => a.depth != b.depth,
        _ => false,
    };
    for across in [|it: &PilePlace| it.x, |it: &PilePlace| it.mirrored_x] {
        for (at, a) in grid.places.iter().enumerate() {
            assert!((-0.001..grid.width - 0.999).contains(&across(a)), "{game:?}: {a:?}");
            for b in &grid.places[..at] {
                let overlap = (across(a) - across(b)).abs() < 0.899 && (a.y - b.y).abs() < 0.899;
                assert!(!overlap || are_stacked(a, b), "{game:?}: {} and {}", a.pile, b.pile);
            }
        }
    }
}
