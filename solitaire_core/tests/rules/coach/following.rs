//! What comes of following hints.

use rand::RngExt;

use super::{super::tool::klondike, *};

fn loses_win(before: Advice, after: Advice) -> bool {
    (before.outlook, after.outlook) == (Outlook::Winnable, Outlook::Unwinnable)
}

#[test]
fn following_any_hint_wins_without_circling_even_after_straying() {
    let (mut strays, mut rewinds, mut other_ideas) = (0, 0, 0);
    for seed in 1..=140 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let rules = varied_deal(seed).board().rules();
        let mut game = GameState::new(rules.deal(winnable_deal(rules, rng).unwrap()));
        let mut coach = quick_coach();
        let mut since_straying = HashSet::new();
        while !game.board().is_won() {
            let advice = coach.advise(game.board(), NEVER);
            if advice.outlook != Outlook::Winnable {
                assert!(since_straying.is_empty(), "seed {seed}: a hint lost the game");
                let Rewind::Undo(undos @ 1..) = coach.last_winnable(&game, NEVER) else {
                    panic!("seed {seed}: no way back");
                };
                game.rewind(undos).unwrap();
                rewinds += 1;
                continue;
            }
            let is_new = since_straying.insert(cards_of(game.board()));
            assert!(is_new, "seed {seed}: a circle in {}", write_moves(game.moves()));
            if rng.random_ratio(1, 50) {
                match rng.random_range(0..8) {
                    undos @ 1..4 if undos <= game.moves().len() => game.rewind(undos).unwrap(),
                    _ => _ = game.play(*game.board().legal_moves().choose(rng).unwrap()).unwrap(),
                }
                since_straying.clear();
                strays += 1;
            } else if seed % 3 == 0 {
                // These players always take the last idea on offer.
                let hints = coach.hints(game.board(), NEVER);
                assert_eq!(hints.first(), advice.hint.as_ref());
                other_ideas += usize::from(hints.len() > 1);
                game.play(hints.last().unwrap().mv).unwrap();
            } else {
                game.play(advice.hint.unwrap().mv).unwrap();
            }
            // Half the players have safe cards sent up for them.
            while let Some(mv) = game.board().safe_move().filter(|_| seed % 2 == 0) {
                game.play(mv).unwrap();
            }
        }
    }
    assert!(strays > 200 && rewinds > 3 && other_ideas > 500, "{strays} {rewinds} {other_ideas}");
}

#[test]
fn hints_win_every_small_game_that_can_be_won_and_end_in_the_others() {
    let mut outcomes = [0; 2];
    for seed in 0..600 {
        let mut board = SmallGame::seeded(seed).board;
        let is_winnable = wins(&board, Limits::default()).unwrap();
        let (mut coach, mut met) = (Coach::default(), HashSet::new());
        while let Some(hint) = coach.advise(&board, NEVER).hint {
            assert!(met.insert(cards_of(&board)), "seed {seed}: a circle");
            board.play(hint.mv).unwrap();
        }
        assert!(if is_winnable { board.is_won() } else { is_dead_end(&board) }, "seed {seed}");
        outcomes[usize::from(is_winnable)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}

#[test]
fn a_hint_takes_a_card_back_only_where_no_win_does_without() {
    let mut taken_back = 0;
    let without = Allowed { taking_back: false, ..EVERY_MOVE };
    let needs_it = |game: &SmallGame| !game.can_be_won(without) && game.can_be_won(EVERY_MOVE);
    let games = || (0..).map(SmallGame::seeded);
    for mut game in games().take(500).chain(games().filter(needs_it).take(3)) {
        let mut coach = Coach::default();
        while let Advice { outlook: Outlook::Winnable, hint: Some(hint), .. } =
            coach.advise(&game.board, NEVER)
        {
            if hint.mv.takes_back() {
                assert!(!game.can_be_won(without), "{hint:?} in {:?}", game.board);
                taken_back += 1;
            }
            game.board.play(hint.mv).unwrap();
        }
    }
    assert!(taken_back >= 3, "{taken_back}");
}

#[test]
fn the_further_hints_are_different_ideas() {
    let mut offered = 0;
    for mut board in (1..=14).map(|number| varied_deal(number).board().clone()) {
        let mut coach = quick_coach();
        while let hints @ [first, ..] = &coach.hints(&board, NEVER)[..] {
            let kinds = hints.iter().map(|hint| board.resolve(hint.mv).unwrap());
            let kinds: HashSet<_> =
                kinds.map(|(from, to, n)| (from, to.is_foundation(), n)).collect();
            assert_eq!(kinds.len(), hints.len(), "{hints:?}");
            assert_eq!(coach.hints(&board, NEVER), hints);
            let is_ace = |pile| board.top(pile).is_some_and(|card| card.rank() == Rank::ACE);
            let builds_with_ace = |hint: &Hint| matches!(board.resolve(hint.mv), Ok((from, PileType::Tableau(_), 1)) if is_ace(from));
            assert!(!hints.iter().any(builds_with_ace), "{hints:?}");
            offered += hints.len() - 1;
            board.play(first.mv).unwrap();
        }
    }
    assert!(offered > 100, "{offered}");
}

#[test]
fn a_trap_loses_a_game_that_the_hint_wins_and_the_guard_notices() {
    let mut traps = 0;
    for mut board in (1..=42).map(|number| varied_deal(number).board().clone()) {
        let mut coach = quick_coach();
        while let advice @ Advice { hint: Some(hint), .. } = coach.advise(&board, NEVER) {
            if let Some(trap) = advice.trap {
                let fallen = Coach::default().advise(&after(&board, &[trap]), NEVER);
                assert!(loses_win(advice, fallen), "{trap} in {board:?}");
                traps += 1;
            }
            board.play(hint.mv).unwrap();
            assert!(!loses_win(advice, coach.advise(&board, NEVER)));
        }
    }
    assert!(traps > 20, "{traps}");
}

#[test]
fn an_undo_brings_the_same_advice_back_without_a_search() {
    let (mut game, mut coach) = (varied_deal(7), Coach::default());
    while let advice @ Advice { hint: Some(hint), .. } = coach.advise(game.board(), NEVER) {
        let before = game.board().clone();
        game.play(hint.mv).unwrap();
        coach.advise(game.board(), NEVER);
        assert_eq!(coach.recall(&before), Some(advice));
    }
    assert!(game.board().is_won());
}

#[test]
fn in_a_lost_vegas_game_hints_get_more_cards_up_than_other_players_do() {
    let (mut lost, mut gain) = (0, 0);
    for number in 1..=40 {
        let mut game = game(number, rules(1, 1, Scoring::Vegas), "");
        let (start, mut coach) = (game.board().clone(), quick_coach());
        if coach.advise(&start, NEVER).outlook == Outlook::Unwinnable {
            play_usefully(&mut game);
            let fair = after(&start, &Coach::without_peeking().play_out(&start, NEVER));
            let best_other = game.board().points().max(fair.points());
            let coached = after(&start, &coach.play_out(&start, NEVER)).points();
            assert!(coached >= best_other, "deal {number}: {coached} against {best_other}");
            (lost, gain) = (lost + 1, gain + coached - best_other);
        }
    }
    assert!(lost > 8 && gain > 0, "{lost} {gain}");
}

#[test]
fn the_tool_follows_the_same_hints() {
    let input = br#"{"id": 1, "deal": 1, "draw": 3, "moves": "6f"}"#;
    let start = game(1, rules(3, 0, Scoring::Standard), "6f").board().clone();
    let settings = [
        (&["coach"][..], Coach::default()),
        (&["coach", "--no-peeking"], Coach::without_peeking()),
    ];
    for (arguments, mut coach) in settings {
        let moves = coach.play_out(&start, NEVER);
        let won = after(&start, &moves).is_won();
        let expected = serde_json::json!({"id": 1, "won": won, "moves": write_moves(&moves)});
        assert_eq!(klondike(arguments, input).answers, [expected]);
    }
}
