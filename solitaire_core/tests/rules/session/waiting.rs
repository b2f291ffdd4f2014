//! Games that wait, and games that are given up.

use super::*;

#[test]
fn every_mode_and_every_date_has_a_game_of_its_own() {
    let mut player = Player::new(1);
    let modes = [
        ModeChoice::Classic,
        daily(4),
        daily(5),
        ModeChoice::Zen,
        ModeChoice::TimeAttack,
        CHALLENGE,
    ];
    let games = modes.map(|mode| {
        player.go_to(mode);
        player.draw(2)
    });
    assert_eq!(modes.map(|mode| player.go_to(mode)), games);
    assert_eq!(player.ended, []);
}

#[test]
fn dealing_again_gives_a_game_up_and_undo_brings_it_back_until_the_new_deal_is_touched() {
    let mut player = Player::new(1);
    let first = player.draw(1);
    player.switch(SwitchRequest::Next);
    player.switch(SwitchRequest::Next);
    assert_eq!(player.outcomes(), [Outcome::Lost]);
    player.go_to(daily(4));
    player.draw(1);
    player.go_to(ModeChoice::Classic);
    assert_eq!(played(&player.undo().unwrap()), played(&first));

    player.switch(SwitchRequest::Restart);
    player.draw(1);
    player.undo().unwrap();
    assert_eq!(player.undo(), Err(MoveError::NothingToUndo.into()));
    assert!(player.session.games().all(|game| game.id != first.id));
}

#[test]
fn next_leads_from_the_daily_to_the_classic_game_that_waits() {
    let mut player = Player::new(1);
    let classic = player.draw(1);
    player.go_to(daily(4));
    let todays = player.draw(1);
    assert_eq!(player.session.would_give_up(&SwitchRequest::Next), None);
    assert_eq!(player.switch(SwitchRequest::Next), classic);
    assert_eq!((player.go_to(daily(4)), player.outcomes()), (todays, vec![]));
}

#[test]
fn a_numbered_deal_replaces_the_classic_game_and_offers_it_back() {
    let mut player = Player::new(1);
    let classic = player.draw(1);
    player.go_to(ModeChoice::Zen);
    let zen = player.draw(1);
    player.deal_numbered(DealNumber::MIN);
    assert_eq!(Vec::from_iter(player.ended.iter().map(played)), [played(&classic)]);
    assert_eq!(played(&player.switch(SwitchRequest::BringBack)), played(&classic));
    assert_eq!(player.go_to(ModeChoice::Zen), zen);
}

#[test]
fn an_untouched_deal_is_dealt_afresh_once_its_rules_have_changed() {
    let mut player = Player::new(1);
    let untouched = player.table();
    player.go_to(ModeChoice::Zen);
    assert_eq!(player.go_to(ModeChoice::Classic), untouched);
    let rules = Rules::default().with(Choice::Draw(DrawMode::Three));
    let options = VariantOptions { rules, ..Variant::KLONDIKE.into() };
    player.options.variants.insert(Variant::KLONDIKE, options);
    assert_eq!(player.go_to(ModeChoice::Classic).rules().options().draw, DrawMode::Three);
}

#[test]
fn looking_through_the_calendar_keeps_only_the_days_that_were_played() {
    let mut player = Player::new(1);
    player.go_to(daily(1));
    player.draw(1);
    (2..=30).for_each(|day| _ = player.go_to(daily(day)));
    assert_eq!(player.session.kept().len(), 2, "the classic deal and the first day");
}

#[test]
fn a_run_goes_on_wherever_the_player_goes_after_a_win() {
    let mut player = Player::new(1);
    let run = player.go_to(ModeChoice::TimeAttack).run().unwrap().id;
    player.draw(1);
    player.wait(100);
    player.win();
    player.go_to(ModeChoice::Zen);
    let next = player.go_to(ModeChoice::TimeAttack);
    assert_eq!((next.run().unwrap().id, next.time_left()), (run, Some(Duration::from_secs(500))));

    player.switch(SwitchRequest::Deal(Variant::KLONDIKE, ModeChoice::TimeAttack));
    assert_eq!((player.undo(), player.outcomes()), (Ok(next), vec![Outcome::Won]));
}

#[test]
fn practice_only_borrows_the_table() {
    let mut player = Player::new(1);
    let own = player.draw(3);
    let replay = "ferrous1-1-1s-nfbg-h2hf".parse().unwrap();
    player.switch(SwitchRequest::Practise(Box::new(replay), 1));
    assert_eq!(player.session.game_before_practice(), Some(&own));
    player.win();
    assert_eq!((player.switch(SwitchRequest::Next), player.outcomes()), (own, vec![]));
}

#[test]
fn a_recovered_game_waits_beside_another_of_its_mode_and_an_untouched_deal_gives_way() {
    let mut before = Player::new(1);
    let found = before.draw(2);
    let recover = || Request::Recover(Box::new(before.session.clone()));

    let mut player = Player::new(2);
    assert_eq!(player.ask(recover()), Ok(vec![SessionEvent::Resumed]));
    assert_eq!(player.session, before.session);

    let mut player = Player::new(2);
    let meanwhile = player.draw(1);
    player.ask(recover()).unwrap();
    player.ask(recover()).unwrap();
    assert_eq!(player.session.under_way().collect::<Vec<_>>(), [&meanwhile, &found]);
    player.win();
    player.switch(SwitchRequest::Next);
    assert_eq!((player.go_to(ModeChoice::Classic), player.outcomes()), (found, vec![Outcome::Won]));
}

#[test]
fn a_game_taken_over_from_another_device_ends_no_game_here() {
    let (mut player, elsewhere) = (Player::new(1), Player::new(2).draw(5));
    let own = player.draw(1);
    let taken = player.switch(SwitchRequest::TakeOver(Box::new(elsewhere.clone())));
    assert_eq!(taken, Game { handovers: 1, lineage: taken.lineage.clone(), ..elsewhere });
    assert_eq!((player.switch(SwitchRequest::Resume(own.id)), player.outcomes()), (own, vec![]));
}

#[test]
fn each_variant_has_games_of_its_own_and_deals_its_own_next() {
    let mut player = Player::new(1);
    player.deal_numbered(DealNumber::MIN);
    let klondike = player.draw(1);
    let (deal, rules, mode) = (DealNumber::MIN, Variant::SPIDER.into(), GameMode::default());
    player.switch(SwitchRequest::DealNumbered { deal, rules, mode });
    player.help(HelpRequest::Hint).unwrap();
    let spider = player.draw(1);
    assert_eq!(player.switch(SwitchRequest::Next).variant(), Variant::SPIDER);
    assert_eq!(Vec::from_iter(player.ended.iter().map(played)), [played(&spider)]);
    assert_eq!(player.switch(SwitchRequest::Resume(klondike.id)), klondike);
}
