//! Finding any finished game again.

use solitaire_core::{
    Choice, DrawMode, OptionKey,
    session::{Game, Outcome},
};
use solitaire_core::{GameMode, ModeKind, SharedGame};
use solitaire_data::{Filter, GamePage, ReplayError, Update};
use solitaire_sync::Record;
use uuid::Uuid;

use crate::harness::*;

fn page(game: &mut Running, filter: Filter, page: usize) -> GamePage {
    game.store.list_games(filter, page, 10.try_into().unwrap());
    game.settle();
    let Some(Update::Games(page)) = game.updates.pop() else { panic!("no page came") };
    page
}

fn replay(game: &mut Running, asked: Uuid) -> Result<SharedGame, ReplayError> {
    game.store.load_replay(asked);
    game.settle();
    let Some(Update::Replay { record, game }) = game.updates.pop() else { panic!("no replay") };
    assert_eq!(record, asked);
    game.map(|game| *game)
}

fn whole(game: &Game) -> Result<SharedGame, ReplayError> {
    Ok(SharedGame { deal: game.deal, game: game.state.clone() })
}

#[test]
fn every_game_is_on_one_page_newest_first_even_after_a_reset() {
    let home = Home::new();
    let mut game = home.start();
    let empty = page(&mut game, Filter::default(), 3);
    assert_eq!((empty.page, empty.pages, empty.games.len()), (0, 1, 0));
    game.finish_as_dealt((1..=25).map(won_in));
    game.reset();

    let pages = [0, 1, usize::MAX].map(|number| page(&mut game, Filter::default(), number));
    assert_eq!((pages[2].page, pages[2].pages), (2, 3));
    assert!(pages.iter().flat_map(|page| &page.games).map(|game| game.seconds).eq((1..=25).rev()));
}

#[test]
fn a_filter_finds_its_games_and_each_opens_with_all_its_moves() {
    let (home, left, vegas) = (Home::new(), played_as(GameMode::Zen, begun()), won_under(vegas()));
    home.start().finish_as_dealt([vegas.clone(), left.clone(), won()]);
    let mut game = home.start();
    let zen = Filter { mode: Some(ModeKind::Zen), ..Filter::default() };
    let three = Filter::default().with(OptionKey::Draw, Some(Choice::Draw(DrawMode::Three)));
    for (filter, played, outcome) in [(zen, left, Outcome::Left), (three, vegas, Outcome::Won)] {
        let [found] = page(&mut game, filter, 0).games[..] else { panic!("{filter:?}") };
        assert_eq!((found.mode, found.outcome), (Some(played.mode), outcome));
        assert_eq!(replay(&mut game, found.record), whole(&played));
    }
}

#[test]
fn a_game_that_could_not_be_saved_still_opens() {
    let (mut game, win) = (Home::new().start_in(None), won());
    game.finish_as_dealt([win.clone()]);
    let record = game.summary().figures(Filter::default()).recent[0].record;
    assert_eq!(replay(&mut game, record), whole(&win));
}

#[test]
fn a_game_that_cannot_be_replayed_says_why() {
    let home = Home::new();
    let mut game = home.start();
    game.finish_as_dealt([won()]);
    let mut body = home.bodies("game").remove(0);
    body["moves"] = "+ 11".into();
    let record = Record::from_json(body.to_string()).unwrap();
    game.receive(vec![record.clone()]);
    assert!(replay(&mut game, record.id).unwrap_err().to_string().contains("move 2 (11)"));
    assert_eq!(replay(&mut game, Uuid::nil()), Err(ReplayError::NotFound));
}
