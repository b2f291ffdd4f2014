use std::{collections::HashSet, time::Duration};

use chrono::NaiveDate;
use serde_json::json;
use solitaire_core::solver::{
    Limits, Verdict, klondike::fair::FairPlayer, simple_player_wins, solve,
};

use super::{tool::klondike, *};

/// Tuned apart from the player that graded the deals, and given other seeds.
const STRANGER: FairPlayer = FairPlayer { breadth: 4, noise: 260, trials: 0 };

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

fn ten_years() -> impl Iterator<Item = NaiveDate> {
    date("2027-01-04").iter_days().take(7 * 520)
}

fn board(deal: DealNumber, draw: DrawMode) -> Position {
    drawing(draw).deal(deal)
}

fn drawing(draw: DrawMode) -> Rules {
    Rules::default().with(Choice::Draw(draw))
}

fn daily(date: NaiveDate) -> DealNumber {
    daily_deal(Variant::KLONDIKE, date).unwrap()
}

fn rung_deal(rung: Rung) -> DealNumber {
    rung.deal(Variant::KLONDIKE).unwrap()
}

fn stranger_wins(deals: impl Iterator<Item = DealNumber>, draw: DrawMode) -> usize {
    (1000..).zip(deals).filter(|&(seed, deal)| STRANGER.wins(&board(deal, draw), seed)).count()
}

#[test]
fn every_shipped_deal_is_listed_once_and_can_be_won() {
    let graded = [DrawMode::One, DrawMode::Three].into_iter().flat_map(|draw| {
        Difficulty::ALL.into_iter().flat_map(move |grade| {
            assert!(grade.deals(drawing(draw)).len() >= 1000);
            grade.deals(drawing(draw)).map(move |deal| (deal, draw))
        })
    });
    let fixed = ten_years().map(daily).chain(Rung::all().map(rung_deal));
    let mut listed = HashSet::new();
    for (deal, draw) in graded.chain(fixed.map(|deal| (deal, DrawMode::One))) {
        assert!(deal.to_string().parse() == Ok(deal) && listed.insert(deal), "{deal}");
        let verdict = solve(&board(deal, draw), Limits::default(), &|| false).verdict;
        assert!(matches!(verdict, Verdict::Winnable(_)), "{deal}");
    }
}

#[test]
fn grades_days_and_rungs_get_harder_for_another_player_too() {
    let falls = |wins: &[usize]| assert!(wins.is_sorted_by(|a, b| a > b), "{wins:?}");
    for draw in [DrawMode::One, DrawMode::Three] {
        falls(
            &Difficulty::ALL.map(|grade| stranger_wins(grade.deals(drawing(draw)).take(150), draw)),
        );
    }
    let weekday = |day| ten_years().skip(day).step_by(7).take(300).map(daily);
    falls(&[0, 2, 4, 6].map(|day| stranger_wins(weekday(day), DrawMode::One)));
    let rungs = |from| Rung::all().skip(from).take(10).flat_map(|rung| [rung_deal(rung); 20]);
    falls(&[0, 20, 40].map(|from| stranger_wins(rungs(from), DrawMode::One)));
}

#[test]
fn the_daily_deals_and_the_ladder_never_change() {
    let sum = |sum: u64, deal: DealNumber| (sum * 31 + u64::from(deal.get())) % 1_000_000_007;
    assert_eq!(daily(date("2027-01-04")).get(), 1_000_399);
    assert_eq!(ten_years().map(daily).fold(0, sum), 848_222_901);
    assert_eq!(Rung::all().map(rung_deal).fold(0, sum), 760_965_973);
}

#[test]
fn every_date_has_a_deal_of_its_weekday() {
    let days: Vec<_> = ten_years().collect();
    for far in [NaiveDate::MIN, date("0000-12-31"), date("2028-02-29"), NaiveDate::MAX] {
        let &near = days.iter().find(|&&near| daily(near) == daily(far)).unwrap();
        assert_eq!((far - near).num_days() % 7, 0);
    }
    let week: Vec<_> =
        ten_years().take(7).map(|day| daily_difficulty(Variant::KLONDIKE, day)).collect();
    assert!(week.is_sorted() && (week[0], week[6]) == (Difficulty::Easy, Difficulty::Expert));
}

#[test]
fn grade_prints_a_table_and_shows_its_progress() {
    let run = klondike(&["grade", "draw-three", "--count", "2", "--from", "7"], b"");
    let rows: [[DealNumber; 2]; 4] = serde_json::from_str(&run.stdout).unwrap();
    assert!(run.stderr.contains("8 of 8 deals found"), "{}", run.stderr);
    for (grade, row) in Difficulty::ALL.into_iter().zip(rows) {
        let wins = simple_player_wins(&board(row[0], DrawMode::Three), 20);
        assert_eq!(Difficulty::for_wins(wins), grade);
    }
    let run = klondike(&["grade", "daily", "--from", "2147483647"], b"");
    assert!(run.status == 1 && run.stderr.contains("the deals ran out"), "{}", run.stderr);
}

#[test]
fn a_mode_sets_only_the_rules_that_it_must() {
    let (vegas, rng) = (rules(3, 3, Scoring::Vegas), &mut StdRng::seed_from_u64(0));
    let mode = GameMode::Daily { date: date("2027-01-04") };
    assert_eq!(vegas.in_mode(GameMode::default()), vegas);
    assert_eq!(vegas.in_mode(GameMode::Zen), rules(3, 0, Scoring::None));
    assert_eq!(vegas.in_mode(mode), Rules::default());
    assert_eq!(mode.deal(vegas, rng), Some(daily(date("2027-01-04"))));

    let three = rules(3, 0, Scoring::Standard);
    let deal = GameMode::classic(Some(Difficulty::Hard), three).deal(three, rng).unwrap();
    assert!(Difficulty::Hard.deals(three).any(|hard| hard == deal));
    assert_eq!(GameMode::classic(Some(Difficulty::Hard), vegas), GameMode::default());
}

#[test]
fn modes_are_stored_the_same_in_every_release() {
    let run = serde_json::from_value(json!({"run": 7, "spent_millis": 1500})).unwrap();
    for (mode, stored) in [
        (GameMode::default(), json!("classic")),
        (GameMode::Classic { difficulty: Some(Difficulty::Hard) }, json!({"graded": "hard"})),
        (GameMode::Daily { date: date("2027-01-04") }, json!({"daily": "2027-01-04"})),
        (GameMode::Zen, json!("zen")),
        (GameMode::TimeAttack(run), json!({"time_attack": {"run": 7, "spent_millis": 1500}})),
        (GameMode::Challenge { rung: Rung::LAST }, json!({"challenge": 50})),
        (GameMode::Practice, json!("practice")),
    ] {
        assert_eq!(json!(mode), stored);
        assert_eq!(serde_json::from_value::<GameMode>(stored).unwrap(), mode);
    }
    for rung in [0, 51, 257] {
        assert!(serde_json::from_value::<GameMode>(json!({"challenge": rung})).is_err());
    }
}

#[test]
fn a_run_has_ten_minutes_across_its_games() {
    let seconds = Duration::from_secs;
    let first = TimeAttackRun::start(&mut StdRng::seed_from_u64(0));
    let third = first.next(seconds(200)).unwrap().next(seconds(300)).unwrap();
    assert_eq!((third.id, third.time_left(seconds(40))), (first.id, seconds(60)));
    assert_eq!((third.next(seconds(100)), third.time_left(Duration::MAX)), (None, seconds(0)));
}
