//! Every game with its house rules.

use std::collections::HashSet;

use HouseRule::*;

use super::*;

fn with(id: &str, rules: &[HouseRule]) -> Variant {
    id.parse::<Variant>().unwrap().with_house_rules(rules).unwrap()
}

/// Every set of the house rules of `base` that go together, but the empty one.
fn every_set(base: Variant) -> Vec<Vec<HouseRule>> {
    let mut sets = vec![Vec::new()];
    for rule in base.house_rules() {
        let fitting = sets.iter().filter(|set| !set.iter().any(|&it| rule.excludes(it)));
        sets.extend(Vec::from_iter(fitting.map(|set| [&set[..], &[rule]].concat())));
    }
    sets.split_off(1)
}

#[test]
fn each_house_rule_and_random_sets_of_them_pass_what_every_game_must() {
    let mut rng = StdRng::seed_from_u64(0);
    for base in Variant::all() {
        let (single, sets) = (base.house_rules().into_iter().map(|it| vec![it]), every_set(base));
        for rules in single.chain(sets.sample(&mut rng, 3).cloned()) {
            check_all(base.with_house_rules(&rules).unwrap());
        }
    }
}

#[test]
fn the_general_solver_takes_each_house_rule_and_its_wins_are_real() {
    let mut wins = 0;
    for base in Variant::all() {
        for rule in base.house_rules() {
            let rules = Rules::from(base.with_house_rules(&[rule]).unwrap());
            let start = rules.deal(DealNumber::MIN);
            let solution = solver::solve(&start, solver::Limits::nodes(3000), &|| false);
            if let solver::Verdict::Winnable(line) = solution.verdict {
                assert!(start.is_won_by(&line), "{base:?} {rule:?}");
                wins += 1;
            }
        }
    }
    assert!(wins >= 20, "{wins}");
}

#[test]
fn every_set_is_a_game_of_its_own_that_knows_where_it_came_from() {
    let mut games = HashSet::new();
    for base in Variant::all() {
        let can_vary =
            !base.house_rules().is_empty() || base.description().has_option(OptionKey::Passes);
        assert!(can_vary && base.house_rules().len() <= 6, "{base:?}");
        assert_eq!((base.with_house_rules(&[]), base.house_origin()), (Ok(base), None));
        for mut rules in every_set(base) {
            let game = base.with_house_rules(&rules).unwrap();
            assert!(games.insert(game) && !game.is_built_in() && !game.is_headliner());
            assert_eq!(game.house_origin(), Some((base, rules.clone())));
            assert_ne!(game.description(), base.description());
            checks::piles_lie_apart(game.description());
            rules.reverse();
            assert_eq!(base.with_house_rules(&rules), Ok(game));
        }
    }
}

#[test]
fn the_house_rules_follow_from_the_kinds_of_rule_and_repeat_no_option() {
    let offered = |id: &str| id.parse::<Variant>().unwrap().house_rules();
    assert_eq!(offered("klondike"), [Cells(1), AnyCardFills, FaceUp, CardsStayHome]);
    assert_eq!(offered("spider"), [Cells(1), FaceUp, AnyRunMoves, DealAnyTime]);
    assert_eq!(offered("freecell")[..4], [Cells(2), Cells(3), Cells(5), KingsFill]);
    assert_eq!(offered("eight-off")[..2], [Cells(7), Cells(9)]);
    assert_eq!(offered("golf"), [Cells(1), RoundTheCorner, Passes(2)]);
    // Pyramid's passes are an option.
    assert_eq!(offered("pyramid"), []);
}

#[test]
fn a_house_rule_changes_the_play_and_not_the_deal() {
    let can_play = |variant: Variant, moves| {
        GameState::new(Rules::from(variant).deal(DealNumber::MIN)).play_text(moves).is_ok()
    };
    let five_cells = "t1-c1 t1-c2 t1-c3 t1-c4 t1-c5";
    assert!(can_play(with("freecell", &[Cells(5)]), five_cells));
    assert!(can_play(with("freecell", &[Cells(2)]), "t1-c1 t1-c2"));
    assert!(!can_play(with("freecell", &[Cells(2)]), "t1-c3"));
    let two_passes = "+ ".repeat(64 + 1 + 64);
    assert!(can_play(with("forty-thieves", &[Passes(2)]), &two_passes));
    assert!(!can_play(with("forty-thieves", &[]), &two_passes));

    let [open, usual] = [&[FaceUp][..], &[]].map(|it| Rules::from(with("klondike", it)));
    let [open, usual] = [open, usual].map(|rules| rules.deal(DealNumber::MIN));
    let last = PileType::Tableau(6);
    assert_eq!((open.pile(last), open.face_down(last)), (usual.pile(last), 0));
}

#[test]
fn a_first_cell_takes_a_free_square_or_else_one_at_the_left() {
    let cell = |id| {
        let game = Description::read("a", &with(id, &[Cells(1)]).text_named("A")).unwrap();
        game.grid.place(PileType::Cell(0)).map(|place| [place.x, place.y]).unwrap()
    };
    assert_eq!(
        ["easthaven", "klondike", "golf", "black-hole"].map(cell),
        [[2.0, 0.0], [0.0, 0.0], [1.3, 1.85], [3.0, 1.45]]
    );
}

#[test]
fn rules_that_the_game_lacks_or_that_exclude_each_other_are_refused() {
    let refusal = |rules| Variant::FREECELL.with_house_rules(rules).unwrap_err();
    assert_eq!(refusal(&[Passes(2)]), HouseRuleError::NotOffered(Passes(2)));
    assert_eq!(refusal(&[Cells(2), Cells(3)]), HouseRuleError::Conflict(Cells(2), Cells(3)));
}

#[test]
fn house_rules_keep_their_names() {
    let offered = Variant::all().flat_map(Variant::house_rules);
    assert_eq!(
        Vec::from_iter(BTreeSet::from_iter(offered.map(<&str>::from))).join(" "),
        "anycardfills anyrunmoves cardscomeback cardsstayhome cells dealanytime drawone faceup \
        kingsfill nocorner passes roundthecorner suits unlimitedpasses"
    );
}
