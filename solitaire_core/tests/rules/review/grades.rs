//! The chances, the grades and the accuracy.

use super::*;

/// The same game, with the cards that were unseen after `moves` moves in other places.
fn with_unseen_moved(game: &GameState, moves: usize) -> GameState {
    let (start, end) = (game.position(0), game.position(moves));
    let hides = |&pile: &PileType| pile != PileType::Stock || !end.stock_is_seen();
    let hidden = end.grid().piles().filter(hides);
    let unseen = Vec::from_iter(hidden.flat_map(|pile| &end.card_ids(pile)[..end.face_down(pile)]));
    let (deck, mut others) = (start.rules().deck(), unseen.clone());
    others.rotate_left(unseen.len() / 2);
    let swapped =
        |id| deck[unseen.iter().position(|&it| it == id).map_or(id, |at| others[at]).index()];
    let mut setup = Setup::default();
    for pile in start.grid().piles() {
        setup.piles.insert(pile, start.card_ids(pile).iter().map(swapped).collect());
        setup.face_down.extend(pile.is_column().then(|| (pile, start.face_down(pile))));
    }
    let mut moved = GameState::new(Position::from_setup(start.rules(), &setup).unwrap());
    game.moves().iter().for_each(|&mv| _ = moved.play(mv).unwrap());
    moved
}

fn at_random(rules: Rules, moves: usize) -> GameState {
    let (mut game, rng) = (game(7, rules, ""), &mut StdRng::seed_from_u64(7));
    while let Some(&mv) =
        game.board().legal_moves().choose(rng).filter(|_| game.moves().len() < moves)
    {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn every_game_is_graded_by_the_cards_seen_alone() {
    let own = include_str!("../../../games/klondike.toml").replace("\"king\"", "\"any\"");
    let own = Variant::from_description("own.toml", &own).unwrap();
    for rules in Variant::all().chain([own]).map(Rules::from) {
        let game = at_random(rules, 2);
        let (review, length) = (graded(&game), game.moves().len());
        assert_eq!((review.chances.len(), review.moves.len()), (length + 1, length));
        assert!(review.chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{review:?}");
        for (graded, before) in review.moves.iter().zip(game.positions()) {
            assert_eq!(graded.habit.is_some(), graded.grade.is_mistake(), "{graded:?}");
            assert!(before.resolve(graded.best.unwrap().mv).is_ok() && graded.loss() >= 0.0);
        }
        if rules.description().hides_cards() {
            let other = graded(&with_unseen_moved(&game, length));
            assert_eq!(
                (&other.chances, &other.moves),
                (&review.chances, &review.moves),
                "{rules:?}"
            );
        }
    }
}

#[test]
fn what_a_move_turns_up_is_luck_and_changes_neither_its_grade_nor_the_accuracy() {
    let mut games = (1..).map(|deal| careless(rules_of("tripeaks"), deal));
    let is_lucky = |so_far: &Review| so_far.moves.last().is_some_and(|it| it.luck.is_some());
    let (review, game) = games
        .find_map(|game| {
            let review = review_until(&game, |it| is_lucky(it) || it.accuracy.is_some());
            is_lucky(&review)
                .then(|| game.up_to(review.moves.len()))
                .map(|game| (graded(&game), game))
        })
        .unwrap();
    let last = game.moves().len() - 1;
    assert!(game.board().unseen_count() < game.position(last).unseen_count());
    let other = graded(&with_unseen_moved(&game, last));
    assert_ne!(other.chances[last + 1], review.chances[last + 1]);
    let without_luck = |it: &Review| (it.accuracy, GradedMove { luck: None, ..it.moves[last] });
    assert_eq!(without_luck(&other), without_luck(&review));
}

/// Whether cards that do not lie on their own suit could be put on it.
fn has_move_in_suit(position: &Position) -> bool {
    position.legal_moves().into_iter().filter(|&mv| mv != Move::Draw).any(|mv| {
        let (from, to, count) = position.resolve(mv).unwrap();
        let is_whole_run = count == position.movable(from).len();
        is_whole_run && position.top(to).map(Card::suit) == position.top(from).map(Card::suit)
    })
}

#[test]
fn dealing_over_a_move_in_suit_is_an_avoidable_mistake() {
    let moves = "43 14 83 93 97 + 29 27 + 82 89 48 54 30 48 45 + 74 72 71 78 81 80 86 56 16 65 + +";
    let (lost, only_deals) =
        (game(5, rules_of("two-suits"), moves), game(5, rules_of("two-suits"), "+ + + + +"));
    let review = reviewed(&lost);
    assert_eq!(review.summary().unwrap().loss, Some(LossKind::Foreseeable));
    assert_eq!(review.losing_move().unwrap().habit, Some(Habit::DealingOverSuit));

    for (game, review) in [(&lost, review), (&only_deals, graded(&only_deals))] {
        let passes_over = |(graded, before): &(&GradedMove, Position)| {
            graded.played == Move::Draw && has_move_in_suit(before)
        };
        let deals = Vec::from_iter(review.moves.iter().zip(game.positions()).filter(passes_over));
        assert!(deals.len() >= 2, "{}", deals.len());
        for (graded, before) in deals {
            assert!(
                graded.grade.is_mistake() && graded.best.unwrap().mv != Move::Draw,
                "{before:?}"
            );
            assert_eq!(graded.habit, Some(Habit::DealingOverSuit));
        }
    }
}

#[test]
fn so_is_dealing_over_a_move_that_makes_a_longer_run_in_suit() {
    let moves = "74 60 74 94 89 82 63 69 67 76 16 21 56 + 79 17 32 53 25 20 + 61 50 06 19 08 30 \
                 23 36 73 70 07 50 + 94 93 + 27 80 08 39 62 +";
    let review = reviewed(&game(7324, rules_of("two-suits"), moves));
    assert_eq!(review.losing_move().unwrap().habit, Some(Habit::DealingOverSuit));
}

#[test]
fn giving_up_most_of_the_chance_is_a_blunder_even_if_a_win_is_left() {
    let moves = "87 64 17 13 8c cb bd da 2d 28 d2 58 ad dc cb 6c cd 86 da bc 68 ad 86 ca 68 db \
                 86 ac cd ba 68 db 5d";
    let review = reviewed(&game(7310, rules_of("freecell"), moves));
    assert_eq!((review.moves[32].grade, review.last_winnable), (Grade::Blunder, Some(33)));
}

#[test]
fn circles_and_detours_are_wasted_moves_and_lower_the_accuracy() {
    let wasted = |id, moves| {
        let review = graded(&game(1, rules_of(id), moves));
        assert!(review.moves.iter().all(|it| !it.grade.is_mistake() || !it.is_wasted));
        (review.moves.iter().filter(|it| it.is_wasted).count(), review.accuracy.unwrap())
    };
    // The first pass shows the cards, and the second only comes back.
    assert_eq!(wasted("draw-three", "+ + + + + + + + +"), (0, 100));
    let (count, accuracy) = wasted("draw-three", "+ + + + + + + + + + + + + + + + + +");
    assert!(count >= 9 && accuracy < 80, "{count} {accuracy}");
    assert_eq!(wasted("freecell", "6a ab").0 + 1, wasted("freecell", "6a ab bc").0);
}

#[test]
fn a_win_gets_the_same_review_and_a_part_of_it_the_same_figures() {
    let mut games = (1..).map(|deal| careless(rules_of("tripeaks"), deal));
    let game = games.find(|game| game.board().is_won()).unwrap();
    let (whole, part) = (reviewed(&game), graded(&game.up_to(10)));
    assert_eq!((whole.chances.last(), whole.summary().unwrap().loss), (Some(&1.0), None));
    assert!(whole.moves.iter().all(|it| it.best.is_some() && it.reason.is_some()));
    assert!(whole.chances.starts_with(&part.chances));
    assert!(part.moves.iter().zip(&whole.moves).all(|(a, b)| a.grade == b.grade));
}

#[test]
fn random_moves_are_less_accurate_than_the_hints() {
    for rules in ["klondike", "freecell", "pyramid", "tripeaks"].map(rules_of) {
        let mut fair = game(7, rules, "");
        let hints = coach::Coach::without_peeking().play_out(fair.board(), NEVER);
        hints.into_iter().take(12).for_each(|mv| _ = fair.play(mv).unwrap());
        let [fair, random] =
            [fair, at_random(rules, if rules == Rules::default() { 80 } else { 20 })]
                .map(|game| graded(&game).accuracy);
        assert!(fair > random, "{rules:?}: {fair:?} {random:?}");
    }
}
