use super::*;

fn points(rules: Rules, moves: &str) -> i32 {
    game(1, rules, moves).board().points()
}

#[test]
fn standard_pays_for_progress() {
    let standard = Rules::default();
    assert_eq!(points(standard, "6f"), 15);
    assert_eq!(points(standard, "+ w3"), 5);
    assert_eq!(points(standard, "+ w3 53"), 10);
    assert_eq!(points(standard, "+ + wf"), 10);
}

#[test]
fn recycling_costs_100_in_draw_one_but_never_goes_below_zero() {
    assert_eq!(points(Rules::default(), &format!("6f 7f {}", "+ ".repeat(25))), 0);
}

#[test]
fn recycling_costs_20_in_draw_three_from_the_third_on() {
    let after = |passes: usize| {
        points(rules(3, 0, Scoring::Standard), &format!("6f 7f {}", "+ ".repeat(9 * passes)))
    };
    assert_eq!([after(1), after(2), after(3), after(4)], [30, 30, 10, 0]);
}

#[test]
fn vegas_starts_in_debt_and_pays_five_a_card() {
    let vegas = rules(1, 0, Scoring::Vegas);
    assert_eq!([points(vegas, ""), points(vegas, "+ w3"), points(vegas, "6f 7f")], [-52, -52, -42]);
    assert_eq!(vegas.with_vegas_passes().options().passes, NonZeroU8::new(1));
    assert_eq!(rules(3, 0, Scoring::Vegas).with_vegas_passes().options().passes, NonZeroU8::new(3));
    assert_eq!(points(rules(1, 0, Scoring::None), "6f 7f"), 0);
}

#[test]
fn time_costs_two_points_for_each_full_ten_seconds() {
    let game = game(1, Rules::default(), "6f 7f");
    let scores = [None, Some(9), Some(10), Some(29), Some(u64::MAX)].map(|s| game.board().score(s));
    assert_eq!(scores, [30, 30, 28, 26, 0]);
    assert_eq!([time_bonus(0), time_bonus(30), time_bonus(161)], [23_310, 23_310, 4340]);
}

#[test]
fn moving_a_card_down_and_up_again_and_again_never_keeps_raising_the_score() {
    let mut tried = 0;
    in_random_games(60, |game| {
        for down in game.board().legal_moves() {
            let Move::To(PileType::Foundation(_), column) = down else { continue };
            let mut board = game.board().clone();
            for _ in 0..5 {
                board.play(down).unwrap();
                board.play(Move::ToFoundation(column)).unwrap();
            }
            // The floor at zero can lift a score to the worth of one card, once.
            let once =
                if board.rules().options().scoring == Scoring::Standard { 10 } else { i32::MIN };
            assert!(board.points() <= game.board().points().max(once));
            tried += 1;
        }
    });
    assert!(tried > 100);
}
