use serde_json::json;
use solitaire_core::solver::klondike::fair::FairPlayer;

use super::{tool::klondike, *};

const THOUGHTFUL: FairPlayer = FairPlayer { trials: 2, ..FairPlayer::CAREFUL };

/// The same deal with the cards that `game` has not shown shuffled among their places, and the
/// same moves played. It is built from the deal, apart from the player's own way of hiding cards.
fn reshuffled(game: &GameState, rng: &mut StdRng) -> Position {
    let (start, now) = (game.position(0), game.board());
    let is_seen = |card: &Card| {
        let shows =
            |board: &Position, pile| board.pile(pile)[board.face_down(pile)..].contains(card);
        game.positions().any(|board| board.grid().piles().any(|pile| shows(&board, pile)))
    };
    let mut unseen: Vec<Card> = Card::ALL.into_iter().filter(|card| !is_seen(card)).collect();
    rand::seq::SliceRandom::shuffle(&mut unseen[..], rng);
    let mut redeal = |pile| -> Vec<Card> {
        let cards = start.pile(pile).iter();
        cards.map(|card| if is_seen(card) { *card } else { unseen.pop().unwrap() }).collect()
    };
    let stock = redeal(PileType::Stock).into_iter().rev().collect();
    let tableau = COLUMNS.into_iter().map(redeal).collect();
    let mut board = from_cards(now.rules(), tableau, stock).unwrap();
    game.moves().iter().for_each(|&mv| _ = board.play(mv).unwrap());
    board
}

#[test]
fn reshuffling_the_unseen_cards_never_changes_the_fair_players_moves() {
    let mut rng = StdRng::seed_from_u64(0);
    let mut different_layouts = 0;
    for seed in 0..36 {
        let player = [FairPlayer::QUICK, THOUGHTFUL, FairPlayer::STEADY][seed as usize % 3];
        let rules =
            rules([1, 3][seed as usize % 2], [0, 0, 0, 1, 3][seed as usize % 5], Scoring::None);
        let mut game = game(seed + 1, rules, "");
        while let moves @ [_, ..] = &player.moves(game.board(), seed)[..] {
            let other = reshuffled(&game, &mut rng);
            different_layouts += usize::from(other != *game.board());
            assert_eq!(player.moves(&other, seed), moves, "deal {}", seed + 1);
            game.play_text(&write_moves(moves)).unwrap();
        }
    }
    assert!(different_layouts > 1000, "{different_layouts}");
}

#[test]
fn the_fair_player_stops_at_each_new_card_and_plays_on_from_any_position() {
    let mut positions = 0;
    in_random_games(20, |game| {
        positions += 1;
        let mut board = game.board().clone();
        let moves = FairPlayer::QUICK.moves(&board, 0);
        for (made, &mv) in (1..).zip(&moves) {
            let draws_new_cards = mv == Move::Draw && !board.stock_is_seen();
            let turned = board.play(mv).unwrap().turned_up;
            assert!(made == moves.len() || (!draws_new_cards && turned.is_empty()));
        }
    });
    assert!(positions > 1000);
}

#[test]
fn the_fair_player_wins_its_share_whether_or_not_it_writes_its_moves_out() {
    for (draw, least) in [(1, 190), (3, 105)] {
        let (mut wins, mut disagreements) = (0, 0);
        for deal in 1..=300 {
            let mut game = game(deal, rules(draw, 0, Scoring::Standard), "");
            let expected = FairPlayer::STEADY.wins(game.board(), 0);
            game.play_text(&write_moves(&FairPlayer::STEADY.play_out(game.board(), 0))).unwrap();
            wins += usize::from(game.board().is_won());
            disagreements += usize::from(game.board().is_won() != expected);
        }
        assert!(wins >= least && disagreements <= 15, "draw {draw}: {wins}, {disagreements}");
    }
}

#[test]
fn autoplay_answers_with_moves_that_play_agrees_with() {
    let games: Vec<_> =
        (1..=12).map(|deal| json!({"id": deal, "deal": deal, "draw": 3, "moves": "+"})).collect();
    let lines =
        |games: &[serde_json::Value]| games.iter().map(|g| format!("{g}\n")).collect::<String>();
    let answers = klondike(&["autoplay", "--quick"], lines(&games).as_bytes()).answers;
    let mut played = games;
    for (game, answer) in played.iter_mut().zip(&answers) {
        assert_eq!(game["id"], answer["id"]);
        game["moves"] = format!("+ {}", answer["moves"].as_str().unwrap()).into();
    }
    let won = |answers: &[serde_json::Value]| {
        answers.iter().map(|a| a["won"].as_bool().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(won(&klondike(&["play"], lines(&played).as_bytes()).answers), won(&answers));
    assert!(won(&answers).contains(&true) && won(&answers).contains(&false));
}
