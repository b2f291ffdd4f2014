//! The screen from which puzzles start: three arches, the rating, the course and the habits.

mod arches;
mod course;
mod habits;
mod rating;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::course::Chosen;
use super::{mistakes::Played, series::OpenSeries};
use crate::{
    common::{progress::history_loading_page, words::Words},
    contract::{
        AfterLayout, Frame, HistoryLoadingResource, ReviewGamesRequestEvent, Screen,
        ScreenBehaviour, ScreenStack,
    },
    kit::{
        layout::LayoutResource,
        ui::{AddScreen, Element, Page, PageStyle, SCREEN_MARGIN, row},
    },
};

const WIDEST: f32 = 1232.0;
/// The narrowest page on which the habits lie beside the course.
const WITH_TWO_COLUMNS: f32 = 1060.0;
/// The narrowest on which the rating lies beside the arches.
const WITH_FOUR_ACROSS: f32 = 720.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Puzzles, ScreenBehaviour::PAUSING, page)
        .add_plugins(course::plugin)
        .add_systems(Update, request_reviews.in_set(Frame::Place))
        .add_systems(EguiPrimaryContextPass, rating::draw.in_set(AfterLayout));
}

/// Has the latest games reviewed whenever the screen comes to show.
fn request_reviews(screens: Res<ScreenStack>, mut was_shown: Local<bool>, mut commands: Commands) {
    let is_shown = screens.top() == Some(Screen::Puzzles);
    if !std::mem::replace(&mut *was_shown, is_shown) && is_shown {
        commands.trigger(ReviewGamesRequestEvent(Screen::Puzzles, None));
    }
}

fn page(
    played: Played,
    open: Res<OpenSeries>,
    chosen: Res<Chosen>,
    loading: Res<HistoryLoadingResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let title = words.get("puzzles-title");
    if let Some(progress) = loading.0 {
        return history_loading_page(title, 640.0, progress, &words);
    }
    let width = (layout.interface_width() - 2.0 * SCREEN_MARGIN).min(WIDEST);
    let (is_wide, has_four) = (width >= WITH_TWO_COLUMNS, width >= WITH_FOUR_ACROSS);
    let gap = if is_wide { 16.0 } else { 8.0 };
    let arches_width = match (is_wide, has_four) {
        (true, _) => 0.675 * width,
        (false, true) => 0.75 * width,
        (false, false) => width,
    };
    let each = ((arches_width - 2.0 * gap) / 3.0).floor();
    let course_width = if is_wide { 3.0 * each + 2.0 * gap } else { width };

    let (arches, has_gold) = arches::all(&played, &open, each, &words);
    let rating = rating::panel(&played, is_wide || !has_four, !has_gold, &words);
    let course = course::panel(*chosen, &played, course_width, &words);
    let habits = habits::panel(played.reviews(), &words);
    let side_by_side =
        |parts: Vec<Element>| row(gap, parts).style(|node| node.align_items = AlignItems::Stretch);
    let body = match (is_wide, has_four) {
        (true, _) => vec![
            side_by_side(arches).holding([rating.grow()]),
            side_by_side(vec![course, habits.grow()]),
        ],
        (false, true) => vec![side_by_side(arches).holding([rating.grow()]), course, habits],
        (false, false) => vec![side_by_side(arches), rating, course, habits],
    };
    Page { style: PageStyle::Middle, title, width, body, footer: vec![] }
}
