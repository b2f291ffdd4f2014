//! The fair player, the grades and the hints of the games that have no tuned ones.
//!
//! `cargo bench -p solitaire_core --bench any_game -- [grades|hints] [DEALS] [GAME…]`

#![allow(missing_docs)]

#[allow(dead_code, reason = "this benchmark prints tables")]
mod timing;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use solitaire_core::{
    Difficulty, Position, Rules, Variant,
    coach::{Coach, Outlook},
    graded_deal, solver, winnable_deal,
};
use timing::{Outcome, timed};

const NEVER: &dyn Fn() -> bool = &|| false;
/// How many deals of each grade are searched for.
const SEARCHES: usize = 3;

fn main() -> Outcome<()> {
    let words = Vec::from_iter(std::env::args().skip(1));
    let count = words.iter().find_map(|word| word.parse().ok()).unwrap_or(40);
    let named: Vec<Variant> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let is_wanted =
        |game: &Variant| *game > Variant::SPIDER && (named.is_empty() || named.contains(game));
    let has = |part| words.iter().any(|word| word == part);
    for rules in Variant::all().filter(is_wanted).map(Rules::from) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let deals = (0..count).filter_map(|_| winnable_deal(rules, rng));
        let deals = Vec::from_iter(deals.map(|deal| rules.deal(deal)));
        println!("{}, {} winnable deals", rules.variant().id(), deals.len());
        if !has("hints") {
            grades(rules, &deals, rng)?;
        }
        if !has("grades") {
            hints(&deals)?;
        }
    }
    Ok(())
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn grades(rules: Rules, deals: &[Position], rng: &mut Xoshiro256PlusPlus) -> Outcome<()> {
    let (mut graded, mut steady_wins, mut millis) = ([0; 4], [0; 4], Vec::new());
    for deal in deals {
        let grade = Difficulty::for_wins(solver::simple_player_wins(deal, Difficulty::TRIES));
        graded[grade as usize] += 1;
        steady_wins[grade as usize] +=
            u32::from(timed(&mut millis, || solver::fair_player_wins(deal))?);
    }
    println!(
        "  Easy to Expert {graded:?}, of which the steady player wins {steady_wins:?} in {:.1} ms each",
        mean(&millis)
    );
    let (mut times, mut misses) = (Vec::new(), 0);
    for wanted in Difficulty::ALL {
        millis.clear();
        for _ in 0..SEARCHES {
            let found = timed(&mut millis, || graded_deal(rules, wanted, rng, NEVER))?;
            misses += u32::from(found.is_none_or(|(_, grade)| grade != wanted));
        }
        times.push(mean(&millis));
    }
    println!("  mean ms of CPU to find each grade {times:.0?}, with {misses} not found");
    Ok(())
}

fn hints(deals: &[Position]) -> Outcome<()> {
    let (mut millis, mut won, mut won_by_sight) = (Vec::new(), 0, 0);
    for (deal, sends_safe_cards_up) in deals.iter().zip([true, false].into_iter().cycle()) {
        let (mut coach, mut position) = (Coach::default(), deal.clone());
        if coach.advise(&position, NEVER).outlook != Outlook::Winnable {
            return Err("the coach did not prove a deal that the dealer did".into());
        }
        while let Some(hint) = timed(&mut millis, || coach.advise(&position, NEVER))?.hint {
            position.play(hint.mv)?;
            while let Some(mv) = position.safe_move().filter(|_| sends_safe_cards_up) {
                position.play(mv)?;
            }
        }
        won += usize::from(position.is_won());
        let by_sight = Coach::without_peeking().play_out(deal, NEVER);
        won_by_sight += usize::from(deal.is_won_by(&by_sight));
    }
    let (moves, worst) =
        (millis.len() / deals.len().max(1), millis.iter().copied().fold(0.0, f64::max));
    println!("  hints win {won} in a mean of {moves} hints, and {won_by_sight} without peeking");
    println!("  ms of CPU for a hint: mean {:.1}, worst {worst:.0}", mean(&millis));
    Ok(())
}
