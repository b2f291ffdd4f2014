//! Each achievement, earned by real games, and not by the nearest miss.

use std::iter;

use chrono::NaiveDate;
use solitaire_core::{Achievement, Difficulty, GameMode, Move, PileType, Rank, Rules, Suit, Suits};
use solitaire_core::{
    Choice, Variant,
    session::{Aids, Game},
    solver::{best_score_line, par_line},
};

use crate::{
    harness::*,
    plain_games::{games, plain_games, plain_move},
};

fn times(count: usize, game: &Game) -> Vec<Game> {
    iter::repeat_with(|| again(game)).take(count).collect()
}

/// One game short of `count`, and the game that makes it up.
fn short_of(count: usize, game: Game) -> (Vec<Game>, Game) {
    (times(count - 1, &game), game)
}

fn first_win(rules: Rules, is_wanted: impl Fn(&Game) -> bool) -> Game {
    again(&plain_games(rules).find(|game| game.is_won() && is_wanted(game)).unwrap())
}

fn won_by(choose: fn(&Game) -> Option<Move>) -> Game {
    again(&games(Rules::default(), choose).find(Game::is_won).unwrap())
}

/// Takes one card down from a foundation, at the first chance.
fn stepping_back(game: &Game) -> Option<Move> {
    let is_back = |mv: &Move| matches!(mv, Move::To(PileType::Foundation(_), _));
    let board = game.state.board();
    let back = board.legal_moves().into_iter().find(is_back);
    back.filter(|_| !game.state.moves().iter().any(is_back)).or_else(|| plain_move(board))
}

/// Draws, for as long as an ace is missing, where the plain player would send a two up.
fn aces_first(game: &Game) -> Option<Move> {
    let (board, mv) = (game.state.board(), plain_move(game.state.board())?);
    let is_early = matches!(mv, Move::ToFoundation(from) if board.top(from)?.rank() != Rank::ACE)
        && Suit::ALL.iter().any(|&suit| (board.pile(PileType::foundation(suit)).len() as u8) == 0);
    Some(if is_early { Move::Draw } else { mv })
}

fn sends_a_two_up_before_the_last_ace(game: &Game) -> bool {
    game.state.positions().any(|board| {
        let heights = Suit::ALL.map(|suit| board.pile(PileType::foundation(suit)).len() as u8);
        heights.contains(&0) && heights.contains(&2)
    })
}

/// A Vegas game given up with this many cards on the foundations.
fn vegas_with(cards: i32) -> Game {
    let win = won_under(vegas());
    earlier(&win, win.state.positions().position(|at| at.score(None) == 5 * cards - 52).unwrap())
}

/// Daily deals won for all but the first of `count` dates, then for that one, lost before.
fn days_in_a_row(count: usize) -> (Vec<Game>, Game) {
    let first: NaiveDate = "2026-11-20".parse().unwrap();
    let later = first.iter_days().take(count).skip(1).map(|date| played_as(daily(date), won()));
    (later.chain([played_as(daily(first), begun())]).collect(), played_as(daily(first), won()))
}

/// Two runs that are each one win short of `count`, then that win.
fn wins_in_a_run(count: usize) -> (Vec<Game>, Game) {
    let mut games = [count - 1, count].map(|wins| run_of(new_run(), &vec![100; wins])).concat();
    let last = games.pop().unwrap();
    (games, last)
}

/// A win whose `measure` is the first of `values`, then one whose measure is the second.
fn nearest_miss(
    rules: Rules,
    measure: fn(&Game) -> usize,
    values: [usize; 2],
) -> (Vec<Game>, Game) {
    let [miss, hit] =
        values.map(|value| solved(rules).find(|game| measure(game) == value).unwrap());
    (vec![miss], hit)
}

fn most_cells_taken(game: &Game) -> usize {
    let positions = game.state.positions();
    positions
        .map(|at| at.description().cell_piles().filter_map(|cell| at.top(cell)).count())
        .max()
        .unwrap()
}

fn longest_move(game: &Game) -> usize {
    game.state
        .positions()
        .zip(game.state.moves())
        .map(|(at, &mv)| at.resolve(mv).unwrap().2)
        .max()
        .unwrap()
}

fn stock_at_first_suit(game: &Game) -> usize {
    game.state.positions().find(|at| at.cards_home() > 0).unwrap().pile(PileType::Stock).len()
}

fn longest_streak(game: &Game) -> usize {
    game.state.longest_streak()
}

fn any_win(variant: Variant) -> Game {
    solved(variant.into()).next().unwrap()
}

/// The same deal, won with its highest score.
fn with_best_score(game: Game) -> Game {
    let mut best = earlier(&game, 0);
    let line = best_score_line(best.state.board(), &|| false).unwrap();
    line.into_iter().for_each(|mv| _ = best.state.play(mv).unwrap());
    Game { touched: true, ..best }
}

fn all_but_one(games: impl IntoIterator<Item = Game>) -> (Vec<Game>, Game) {
    let mut games = Vec::from_iter(games);
    let last = games.pop().unwrap();
    (games, last)
}

/// Games that fall just short of an achievement, then the game that earns it.
fn way_to(achievement: Achievement) -> (Vec<Game>, Game) {
    use Achievement::*;
    let undoing = |undos, game| Game { undos, ..game };
    let hinted = |game| Game { aids: Aids { hints: 1, ..Aids::default() }, ..game };
    let recycles = |game: &Game| game.state.board().recycles();
    let three = || won_under(draw_three());
    let streak = |count| {
        let (almost, last) = short_of(count, won());
        ([almost, vec![begun()], times(count - 1, &last)].concat(), last)
    };
    let graded = |grade| played_as(GameMode::Classic { difficulty: Some(grade) }, won());
    let zen = |game| played_as(GameMode::Zen, game);
    let rung = |rung| {
        let short = [played_as(challenge(rung - 1), won()), played_as(challenge(rung), begun())];
        (short.into(), played_as(challenge(rung), won()))
    };
    let own_rules = Rules::from(achievement.variant());
    let own_win = || any_win(achievement.variant());
    match achievement {
        FirstWin => (vec![begun()], won()),
        TenWins => short_of(10, won()),
        HundredWins => short_of(100, won()),
        FiveHundredWins => short_of(500, won()),
        Regular => short_of(50, begun()),
        Devoted => short_of(1000, begun()),
        HatTrick => streak(3),
        OnARoll => streak(5),
        IronStreak => streak(10),
        ThreeAtATime => (vec![won()], three()),
        DrawThreeMaster => short_of(25, three()),
        Hoard => short_of(100_000_usize.div_ceil(won().score() as usize), won()),
        InTheBlack => (vec![won(), vegas_with(10)], vegas_with(11)),
        BreakTheBank => (vec![won(), vegas_with(51)], won_under(vegas())),
        // Level 10 is at 4,500 XP: 300 for the week's goals, and 75 for each of these wins.
        Tempered => short_of(56, won()),
        FullWeek => short_of(10, won()),
        Brisk => (vec![won_in(180)], won_in(179)),
        Lightning => (vec![won_in(90)], won_in(89)),
        NoRegrets => (vec![undoing(1, won())], won()),
        OnePass => (
            vec![first_win(Rules::default(), |game| recycles(game) == 1)],
            first_win(Rules::default(), |game| recycles(game) == 0),
        ),
        StepBack => (vec![won()], won_by(stepping_back)),
        Purist => (vec![won(), undoing(1, three()), hinted(three())], three()),
        HardWon => (vec![won(), graded(Difficulty::Medium)], graded(Difficulty::Hard)),
        ExpertHand => (
            vec![graded(Difficulty::Hard), hinted(graded(Difficulty::Expert))],
            graded(Difficulty::Expert),
        ),
        Daybreak => days_in_a_row(1),
        SevenSuns => days_in_a_row(7),
        FullMoon => days_in_a_row(30),
        StillWater => (vec![won(), zen(begun())], zen(won())),
        StoneGarden => short_of(25, zen(won())),
        AgainstTheClock => wins_in_a_run(2),
        Whirlwind => wins_in_a_run(5),
        Foothold => rung(5),
        HighClimber => rung(25),
        Summit => rung(50),
        NightOwl => (vec![won()], won()),
        Comeback => ([times(4, &begun()), vec![won()], times(5, &begun())].concat(), won()),
        TimeTraveller => (vec![undoing(24, won())], undoing(25, won())),
        FourAces => (
            vec![first_win(Rules::default(), sends_a_two_up_before_the_last_ace)],
            won_by(aces_first),
        ),
        OpenBook => (vec![won(), earlier(&freecell_won(), 3)], freecell_won()),
        CellKeeper => short_of(25, freecell_won()),
        Locksmith => short_of(100, freecell_won()),
        Unbroken => {
            let win = freecell_won();
            // A loss in another variant breaks no streak.
            (
                [times(9, &win), vec![earlier(&freecell_won(), 3)], times(9, &win), vec![begun()]]
                    .concat(),
                win,
            )
        }
        RoomToSpare => nearest_miss(Rules::from(Variant::FREECELL), most_cells_taken, [3, 2]),
        Convoy => nearest_miss(Rules::from(Variant::FREECELL), longest_move, [7, 8]),
        MasterKey => {
            let expert = played_as(
                GameMode::Classic { difficulty: Some(Difficulty::Expert) },
                freecell_won(),
            );
            (vec![graded(Difficulty::Expert), hinted(again(&expert))], expert)
        }
        TopFloor => {
            (vec![played_as(challenge(50), won())], played_as(challenge(50), freecell_won()))
        }
        FirstThread => (vec![won(), freecell_won()], spider_won(Suits::One)),
        TwoTone => (vec![spider_won(Suits::One)], spider_won(Suits::Two)),
        FullWeb => (vec![spider_won(Suits::Two)], spider_won(Suits::Four)),
        Weaver => short_of(25, spider_won(Suits::One)),
        EarlyCatch => nearest_miss(
            Rules::from(Variant::SPIDER).with(Choice::Suits(Suits::One)),
            stock_at_first_suit,
            [20, 30],
        ),
        TightWeave => {
            let at_par = |game: Game| {
                let mut short = earlier(&game, 0);
                let line = par_line(short.state.board(), &|| false).unwrap();
                line.into_iter().for_each(|mv| _ = short.state.play(mv).unwrap());
                short
            };
            let wins = solved(Rules::from(Variant::SPIDER).with(Choice::Suits(Suits::One)));
            (
                vec![won(), spider_won(Suits::Four)],
                wins.map(at_par).find(|game| game.score() >= 1180).unwrap(),
            )
        }
        SteadySpinner => {
            let two = || spider_won(Suits::Two);
            (vec![spider_won(Suits::One), undoing(1, two()), hinted(two())], two())
        }
        TopOfTheWeb => (
            vec![played_as(challenge(50), freecell_won())],
            played_as(challenge(50), spider_won(Suits::One)),
        ),
        FirstStone | BaseCamp => (vec![won()], own_win()),
        Stonemason | Mountaineer => short_of(25, own_win()),
        Pharaoh => short_of(100, own_win()),
        OneSitting => {
            nearest_miss(own_rules, |game| game.state.board().recycles() as usize, [1, 0])
        }
        CleanSweep => {
            let left = |game: &Game| 52 - game.state.board().cards_home();
            let best = solved(own_rules).map(with_best_score).find(|game| left(game) == 0);
            (vec![solved(own_rules).find(|game| left(game) > 0).unwrap()], best.unwrap())
        }
        Sphinx | ThinAir => {
            let mode = GameMode::Classic { difficulty: Some(Difficulty::Expert) };
            (vec![own_win(), hinted(played_as(mode, own_win()))], played_as(mode, own_win()))
        }
        Capstone | ThreeFlags => {
            (vec![played_as(challenge(50), won())], played_as(challenge(50), own_win()))
        }
        RidgeRunner => nearest_miss(own_rules, longest_streak, [11, 12]),
        Avalanche => nearest_miss(own_rules, longest_streak, [17, 18]),
        LightPack => {
            nearest_miss(own_rules, |game| game.state.board().pile(PileType::Stock).len(), [7, 8])
        }
        FullHouse => {
            let today = daily("2027-01-04".parse().unwrap());
            all_but_one(Variant::HEADLINERS.map(|it| played_as(today, any_win(it))))
        }
        Sampler => all_but_one(Variant::all().take(5).map(any_win)),
        Globetrotter => all_but_one(Variant::all().take(10).map(any_win)),
        Polymath => all_but_one(Variant::all().map(any_win)),
        Eureka | Puzzler | Wildfire | LessonLearned | Graduate => unreachable!("no game earns it"),
    }
}

#[test]
fn every_achievement_is_earned_once_and_not_a_game_sooner() {
    for &achievement in Achievement::ALL.iter().filter(|it| !it.is_for_puzzles()) {
        let (home, (short, last)) = (Home::new(), way_to(achievement));
        let state = |game: &Running| game.summary().achievements[achievement as usize];
        let mut game = home.start();
        home.set_clock("2027-01-04T04:00:00-08:00");
        game.finish(short);
        assert!(state(&game).progress < state(&game).target, "{achievement:?} came early");

        home.set_clock("2027-01-05T03:59:00-08:00");
        game.finish([again(&last)]);
        assert_eq!(state(&game).unlocked, "2027-01-05".parse().ok(), "{achievement:?}");
        game.finish([last]);
        assert_eq!(game.unlocked().iter().filter(|&&told| told == achievement).count(), 1);
        let saved = home.json("achievements.json")["achievements"][achievement as usize].take();
        assert!(saved["id"] == achievement.id() && saved["unlocked"] == "2027-01-05");
    }
}

#[test]
fn an_unlock_is_not_announced_again_at_a_restart_or_on_another_device() {
    let homes = [Home::new(), Home::new()];
    homes[0].start().finish([won()]);
    homes[1].set_clock("2027-02-01T12:00:00Z");
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.sync_with(&mut laptop);
    assert_eq!((desk.unlocked(), laptop.unlocked()), (vec![], vec![]));
    assert_eq!(laptop.summary().achievements[0].unlocked, "2027-01-04".parse().ok());
}

#[test]
fn wins_on_two_devices_add_up_to_an_achievement() {
    let homes = [Home::new(), Home::new()];
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.finish(times(6, &won()));
    laptop.finish(times(4, &won()));
    assert_eq!(desk.summary().achievements[Achievement::TenWins as usize].progress, 6);
    desk.sync_with(&mut laptop);
    assert!(desk.unlocked().contains(&Achievement::TenWins));
}
