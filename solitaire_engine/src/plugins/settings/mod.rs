//! The settings screen: a rail of groups, and a sheet with the chosen group.

mod groups;
mod interface_size;
mod preview;

use bevy::prelude::*;

use self::groups::Group;
use crate::{
    common::words::Words,
    contract::{GameStateResource, Screen, ScreenBehaviour, SettingsResource},
    kit::{
        layout::LayoutResource,
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Page, PageStyle,
            clickable, column, plaque, row, sheet, stepping, title, tool_face,
        },
    },
};

/// The narrowest interface that has the rail beside the sheet.
const WITH_SIDE_RAIL: f32 = 760.0;

/// The narrowest that has the preview beside it too.
const WITH_SIDE_PREVIEW: f32 = 1150.0;
/// The height of the panels, where the window allows.
const HEIGHT: f32 = 570.0;

/// Offers the settings screen. Changes apply as they are made.
#[derive(Default)]
pub struct SettingsPlugin;

impl Plugin for SettingsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Chosen>()
            .add_screen(Screen::Settings, ScreenBehaviour::PAUSING, page)
            .add_observer(|pick: On<Choose>, mut chosen: ResMut<Chosen>| chosen.0 = pick.0);
    }
}

#[derive(Event, Clone)]
struct Choose(Group);

#[derive(Resource, Default)]
struct Chosen(Group);

fn page(
    chosen: Res<Chosen>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    layout: Res<LayoutResource>,
    words: Words,
) -> Page {
    let is_wide = layout.interface_width() >= WITH_SIDE_RAIL;
    let choose = |group| ControlAction::send(Choose(group));
    let tabs = Group::ALL.map(|group| {
        let look = if group == chosen.0 { ControlStyle::Chosen } else { ControlStyle::Bare };
        let face =
            tool_face(group.symbol(), words.named("settings", group), is_wide, look.text_colour());
        clickable(look, choose(group), face).with(AccessRole::Option(group == chosen.0)).style(
            move |node| {
                (node.min_height, node.flex_grow) = (px(44), if is_wide { 0.0 } else { 1.0 });
                node.justify_content =
                    if is_wide { JustifyContent::Start } else { JustifyContent::Center };
            },
        )
    });
    let rail = plaque(if is_wide {
        column(4.0, tabs).style(|node| node.width = px(190))
    } else {
        row(2.0, tabs)
    })
    .with((
        AccessRole::Choice,
        AccessLabel::name(words.get("settings-title")),
        stepping(chosen.0, &Group::ALL, choose),
    ))
    .style(|node| node.padding = UiRect::all(px(6)));
    let name = title(words.named("settings", chosen.0)).with(AccessRole::Heading);
    let has_side_preview = layout.interface_width() >= WITH_SIDE_PREVIEW;
    let is_about_looks = matches!(chosen.0, Group::Display | Group::Access);
    let preview = (is_about_looks && !has_side_preview).then(|| preview::strip(&settings));
    let lines = column(18.0, [name]).holding(preview).holding(chosen.0.lines(
        &Vec::from_iter(table.games_at_hand()),
        &settings,
        &words,
    ));
    let lines = sheet(lines).style(|node| node.padding = UiRect::axes(px(20), px(16)));
    let height = (layout.interface_height() - 84.0).min(HEIGHT);
    let body = match is_wide {
        true => {
            let preview = has_side_preview.then(|| preview::table(&settings, &words));
            vec![row(12.0, [rail, lines.grow()]).holding(preview).style(move |node| {
                (node.align_items, node.min_height) = (AlignItems::Stretch, px(height));
            })]
        }
        false => vec![rail, lines],
    };
    let style =
        PageStyle::Full(vec![interface_size::stepper(settings.interface_scale, &layout, &words)]);
    Page {
        style,
        title: words.get("settings-title"),
        width: if has_side_preview { 1200.0 } else { 900.0 },
        body,
        footer: vec![],
    }
}
