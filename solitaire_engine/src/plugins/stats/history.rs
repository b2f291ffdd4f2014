//! Every game in the history, a page at a time.

use std::num::NonZeroUsize;

use bevy::prelude::*;
use solitaire_data::GamePage;

use super::{recent, screen::StatsScreen};
use crate::{
    common::words::Words,
    contract::{GamePageEvent, GamePageRequestEvent, PlayerSwitchedEvent, Screen, ScreenBehaviour},
    kit::{
        art::{Picture, Symbol},
        ui::{
            AccessRole, AddScreen, ControlAction, Page, PageStyle, note, picture_of_width,
            step_button,
        },
    },
};

const PAGE: NonZeroUsize = NonZeroUsize::MIN.saturating_add(24);

pub fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_screen(
            Screen::History,
            ScreenBehaviour { keeps_height: true, ..ScreenBehaviour::PAUSING },
            page,
        )
        .add_observer(|turn: On<GoToPage>, screen: Res<StatsScreen>, mut commands: Commands| {
            commands.trigger(GamePageRequestEvent {
                filter: screen.filter,
                page: turn.0,
                page_size: PAGE,
            });
        })
        .add_observer(|_: On<PlayerSwitchedEvent>, mut listed: ResMut<Listed>| listed.0 = None)
        .add_observer(|page: On<GamePageEvent>, mut listed: ResMut<Listed>| {
            listed.0 = Some(page.0.clone())
        });
}

/// Ask the store for this page, from 0.
#[derive(Event, Clone)]
pub struct GoToPage(pub usize);

#[derive(Resource, Default)]
struct Listed(Option<GamePage>);

fn page(listed: Res<Listed>, screen: Res<StatsScreen>, words: Words) -> Page {
    let (mut body, mut footer) = (vec![], vec![]);
    if let Some(listed) = listed.0.as_ref().filter(|listed| listed.filter == screen.filter) {
        body.push(if listed.games.is_empty() {
            note(words.get("stats-empty"))
        } else {
            recent::list(&listed.games, &words)
        });
        let place = [("number", (listed.page + 1).into()), ("last", listed.pages.into())];
        let place = note(words.with("history-page", place)).with(AccessRole::Status).grow();
        let turns = [
            (Symbol::StepBack, "history-newer", listed.page.saturating_sub(1)),
            (Symbol::StepForward, "history-older", listed.page + 1),
            (Symbol::Last, "history-oldest", listed.pages.saturating_sub(1)),
        ];
        let turn = |(icon, id, page): (Symbol, &str, usize)| {
            let leads_on = page != listed.page && page < listed.pages;
            step_button(
                icon,
                words.get(id),
                true,
                leads_on.then(|| ControlAction::send(GoToPage(page))),
            )
        };
        if listed.pages > 1 {
            footer.extend([place].into_iter().chain(turns.map(turn)));
        }
    }
    Page {
        style: PageStyle::Sheet(picture_of_width(Picture::SmallNiche(screen.filter.variant), 52.0)),
        title: words.get("history-title"),
        width: 860.0,
        body,
        footer,
    }
}
