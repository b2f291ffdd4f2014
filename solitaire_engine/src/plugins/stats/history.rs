//! Every game in the history, a page at a time.

use std::num::NonZeroUsize;

use bevy::prelude::*;
use solitaire_data::GamePage;

use super::{Showing, recent};
use crate::{contract::*, kit::ui::*};

const PAGE: NonZeroUsize = NonZeroUsize::MIN.saturating_add(24);

pub fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_screen(Screen::History, page)
        .add_observer(|turn: On<TurnTo>, showing: Res<Showing>, launch: Res<Launch>| {
            launch.store.list_games(showing.0, turn.0, PAGE);
        })
        .add_observer(|page: On<GamePageEvent>, mut listed: ResMut<Listed>| {
            listed.0 = Some(page.0.clone())
        });
}

/// Ask the store for this page, from 0.
#[derive(Event, Clone)]
pub struct TurnTo(pub usize);

#[derive(Resource, Default)]
struct Listed(Option<GamePage>);

fn page(listed: Res<Listed>, showing: Res<Showing>, words: Words) -> Page {
    let (mut body, mut footer) = (vec![], vec![]);
    if let Some(listed) = listed.0.as_ref().filter(|listed| listed.filter == showing.0) {
        body.push(if listed.games.is_empty() {
            note(words.get("stats-empty"))
        } else {
            recent::list(&listed.games, &words)
        });
        let place = [("number", (listed.page + 1).into()), ("last", listed.pages.into())];
        let place = note(words.with("history-page", place)).with(Meaning::Status).grow();
        let turns = [
            ("history-newer", listed.page.saturating_sub(1)),
            ("history-older", listed.page + 1),
            ("history-oldest", listed.pages.saturating_sub(1)),
        ];
        let turn = |(id, page): (&str, usize)| {
            let leads_on = page != listed.page && page < listed.pages;
            step_button(words.get(id), leads_on.then(|| Act::send(TurnTo(page))))
        };
        if listed.pages > 1 {
            footer.extend([place].into_iter().chain(turns.map(turn)));
        }
    }
    Page { title: words.get("history-title"), width: 780.0, body, footer }
}
