//! What comes of following the hints, and what they must not give away.

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use solitaire_core::solver::fair_player::FairPlayer;

use super::*;

/// The first deals of `rules` that a quick coach proves winnable, each with that coach.
fn proven_deals(rules: Rules) -> impl Iterator<Item = (Coach, Position)> {
    deals(rules).take(1000).filter_map(|start| {
        let mut coach = quick_coach();
        (coach.advise(&start, NEVER).outlook == Outlook::Winnable).then_some((coach, start))
    })
}

#[test]
fn following_the_hints_wins_a_proven_deal_whether_or_not_safe_cards_go_up_by_themselves() {
    for rules in every_game() {
        let (coach, start) = proven_deals(rules).next().unwrap();
        for sends_safe_cards_up in [true, false] {
            let (_, end) = follow(&mut coach.clone(), &start, sends_safe_cards_up);
            assert!(end.is_won(), "{start:?} ends at {end:?}");
        }
    }
}

#[test]
fn a_player_who_takes_any_of_the_hints_wins_too() {
    let rng = &mut StdRng::seed_from_u64(0);
    for rules in ["canfield", "easthaven", "pyramid", "seahaven"].map(rules_of) {
        let (mut coach, mut position) = proven_deals(rules).next().unwrap();
        for _ in 0..1000 {
            let Some(hint) = coach.hints(&position, NEVER).choose(rng).copied() else { break };
            position.play(hint.mv).unwrap();
        }
        assert!(position.is_won(), "{position:?}");
    }
}

#[test]
fn hints_that_never_peek_come_to_an_end_and_the_unseen_cards_change_no_idea_or_reason() {
    let (rng, mut won) = (&mut StdRng::seed_from_u64(0), 0);
    for start in every_game().chain(odd_rules()).flat_map(|rules| deals(rules).take(1)) {
        let (hints, end) = follow(&mut Coach::without_peeking(), &start, true);
        won += usize::from(end.is_won());
        for (position, _) in hints.iter().step_by(3).filter(|(it, _)| it.unseen_count() > 1) {
            let told = |position: &Position| {
                let explained =
                    |idea: solver::Idea| (explain(position, &idea.moves).unwrap(), idea);
                Vec::from_iter(ideas(position).into_iter().map(explained))
            };
            assert_eq!(told(position), told(&position.with_unseen_shuffled(rng)), "{position:?}");
        }
    }
    assert!(won >= 4, "{won}");
}

#[test]
fn the_fair_player_plays_the_same_until_a_new_card_shows() {
    let rng = &mut StdRng::seed_from_u64(0);
    for start in every_game().chain(odd_rules()).flat_map(|rules| deals(rules).take(3)) {
        let until_a_card_shows = |position: &Position| {
            let moves = FairPlayer::erratic(start.description(), 1).play_out(position);
            let mut position = position.clone();
            Vec::from_iter(moves.into_iter().take_while(|&mv| {
                position.unseen_count() == start.unseen_count() && position.play(mv).is_ok()
            }))
        };
        assert_eq!(
            until_a_card_shows(&start),
            until_a_card_shows(&start.with_unseen_shuffled(rng))
        );
    }
}

#[test]
fn no_position_comes_back_after_a_move_that_is_progress() {
    let rng = &mut StdRng::seed_from_u64(0);
    for mut position in every_game().chain(odd_rules()).flat_map(|rules| deals(rules).take(3)) {
        let (mut met, mut left_for_good) = (Vec::<Position>::new(), 0);
        for _ in 0..200 {
            let Some(&mv) = position.legal_moves().choose(rng) else { break };
            met.push(position.clone());
            if is_progress(&position, mv) {
                left_for_good = met.len();
            }
            position.play(mv).unwrap();
            assert!(
                !met[..left_for_good].iter().any(|it| it.has_same_future(&position)),
                "{position:?}"
            );
        }
    }
}

#[test]
fn no_hint_draws_past_a_king_that_could_leave_alone() {
    for start in deals(Variant::PYRAMID.into()).take(8) {
        for (position, hint) in follow(&mut quick_coach(), &start, false).0 {
            let is_king = position.top(PileType::Stock).is_some_and(|it| it.rank() == Rank::KING);
            assert!(!(is_king && hint.mv == Move::Draw), "{position:?}");
        }
    }
}
