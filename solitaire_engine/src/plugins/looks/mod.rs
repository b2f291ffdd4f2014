//! The choice of deck, card back, table and celebration, beside a preview of the table.

mod own_picture;
mod preview;
mod shelves;

use bevy::prelude::*;
use solitaire_data::Settings;

use self::shelves::{Look, Shelf};
use crate::{
    common::{
        progress::history_loading,
        words::{Words, setting},
    },
    contract::{
        HistoryLoadingResource, Screen, ScreenBehaviour, ScreenEvent, SettingsResource,
        StatsResource,
    },
    kit::{
        art::{ENGLISH_LETTERS, Symbol},
        layout::LayoutResource,
        theme::Colour,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, Page, PageStyle, SCREEN_MARGIN,
            choice, column, labelled, plaque, row, sheet, strong, switch, symbol,
        },
    },
};

/// The narrowest interface in which the preview lies beside the choices.
const SIDE_BY_SIDE: f32 = 760.0;
/// The preview's width over its height.
const PREVIEW_SHAPE: f32 = 1.5;

/// Offers the looks screen.
#[derive(Default)]
pub struct LooksPlugin;

impl Plugin for LooksPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Browsing>()
            .add_screen(Screen::Looks, ScreenBehaviour::PAUSING, page)
            .add_plugins(own_picture::plugin)
            .add_observer(|shelf: On<Shelf>, mut browsing: ResMut<Browsing>| {
                *browsing = Browsing { shelf: *shelf, tried: None };
            })
            .add_observer(|look: On<Look>, mut browsing: ResMut<Browsing>| {
                browsing.tried = Some(*look)
            })
            .add_observer(|_: On<ScreenEvent>, mut browsing: ResMut<Browsing>| {
                browsing.tried = None
            });
    }
}

#[derive(Resource, Default)]
struct Browsing {
    shelf: Shelf,
    /// The look that was picked last. It may be locked, and then only the preview has it.
    tried: Option<Look>,
}

fn page(
    browsing: Res<Browsing>,
    settings: Res<SettingsResource>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let (level, width) =
        (stats.progress.level.number, (layout.interface_width() - 2.0 * SCREEN_MARGIN).min(1400.0));
    let is_wide = layout.interface_width() >= SIDE_BY_SIDE;
    let sheet_width = if is_wide { (0.38 * width).max(390.0) } else { width };
    let preview_width = if is_wide {
        width - sheet_width - 14.0
    } else {
        width.min(0.5 * layout.interface_height())
    };
    let size = (Vec2::new(1.0, 1.0 / PREVIEW_SHAPE) * preview_width).round();

    let locked = browsing.tried.filter(|look| look.level() > level && !look.is_in(&settings));
    let mut shown: Settings = settings.0.clone();
    locked.into_iter().for_each(|look| look.put_in(&mut shown));
    let celebration = (browsing.shelf == Shelf::Celebration).then_some(shown.celebration);
    let next = Look::all().filter(|look| look.level() > level).min_by_key(|look| look.level());
    let goal = locked.map(|it| ("looks-locked", it)).or(next.map(|it| ("looks-next", it))).map(
        |(id, look)| {
            let about = [("name", look.name(&words).into()), ("number", look.level().into())];
            let goal = [
                symbol(Symbol::Lock, 20.0, Colour::Gold),
                strong(words.with(id, about), Colour::Text).grow(),
            ];
            plaque(row(10.0, goal))
                .with(AccessRole::Status)
                .style(|node| node.padding = UiRect::axes(px(14), px(8)))
        },
    );
    let preview = column(10.0, [preview::table(size, &shown, celebration)])
        .holding(goal)
        .style(|node| (node.width, node.align_self) = (px(size.x), AlignSelf::Center));

    let tabs = Shelf::ALL.map(|shelf| (shelf, words.named("looks", shelf)));
    let tabs = choice(browsing.shelf, tabs, ControlAction::send)
        .with(AccessLabel::name(words.get("looks-title")));
    let has_own_letters = words.court_letters(&Settings::default()) != ENGLISH_LETTERS;
    let letters = (browsing.shelf == Shelf::Deck && has_own_letters).then(|| {
        let english = switch(settings.english_courts, setting(|all, on| all.english_courts = on));
        labelled(words.get("setting-english-courts"), None, english)
    });
    let choices = column(10.0, [tabs])
        .holding(shelves::parts(
            browsing.shelf,
            &shown,
            &settings,
            level,
            sheet_width - 30.0,
            &words,
        ))
        .holding(letters)
        // The level, which unlocks some of these, comes from the history.
        .holding(loading.0.map(|progress| history_loading(progress, &words)));
    let parts = [preview, sheet(choices).style(|node| node.width = px(sheet_width))];
    let both = if is_wide { row(14.0, parts) } else { column(10.0, parts) };
    let (title, body) = (words.get("looks-title"), vec![both]);
    Page { style: PageStyle::Middle, title, width, body, footer: vec![] }
}
