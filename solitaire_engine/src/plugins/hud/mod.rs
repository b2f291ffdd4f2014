//! The bar along the top: buttons, score, time, moves and the deal.

mod readouts;

use bevy::{prelude::*, ui::InteractionDisabled};
use solitaire_core::session::SwitchRequest;

use self::readouts::Readout;
use crate::{
    common::{keymap::Keymap, words::Words},
    contract::{
        Action, ActionEvent, ConfirmSwitchRequestEvent, Frame, GameStateResource, Screen,
        ScreenStack, SettingsResource,
    },
    kit::{
        artwork::visible_if,
        layout::{BAR_HEIGHT, LayoutResource},
        text::Strings,
        theme::{BackgroundPaint, Colour, TextPaint},
        ui::{
            AccessLabel, AccessRole, BUTTON_HEIGHT, ControlAction, ControlStyle, button_face,
            caption, clickable, column, figure, row, styled,
        },
    },
};

/// A bar that is still too narrow loses the last of these first.
const BUTTONS: [(&str, Action); 6] = [
    ("bar-menu", Action::ESCAPE),
    ("bar-undo", Action::Undo),
    ("bar-redo", Action::Redo),
    ("bar-hint", Action::Hint),
    ("bar-new", Action::NewGame),
    ("modes-title", Action::Toggle(Screen::Modes)),
];
/// The narrowest bar that centres the figures.
const CENTRED: f32 = 1240.0;
/// The narrowest that shows the buttons' keys, the deal, and Redo and the count of moves.
const WITH_KEYS: f32 = 1000.0;
const WITH_DEAL: f32 = 700.0;
const WITH_EXTRAS: f32 = 560.0;

/// Shows the bar.
#[derive(Default)]
pub struct HudPlugin;

impl Plugin for HudPlugin {
    fn build(&self, app: &mut App) {
        let reworded = resource_changed::<Strings>.or_eager(resource_changed::<Keymap>);
        app.add_systems(Update, build.in_set(Frame::Place).run_if(reworded))
            .add_systems(Update, (readouts::show, show_buttons, fit).in_set(Frame::Present));
    }
}

#[derive(Component)]
struct Bar;

#[derive(Component)]
struct BarButton(Action);

#[derive(Component)]
struct DealCorner;

fn build(old: Query<Entity, With<Bar>>, words: Words, mut commands: Commands) {
    old.iter().for_each(|bar| commands.entity(bar).despawn());
    let buttons = BUTTONS.map(|(id, action)| {
        let face = button_face(ControlStyle::Glass, words.get(id)).style(|node| {
            (node.padding, node.column_gap) = (UiRect::horizontal(px(9)), px(6));
        });
        let act = match action {
            Action::NewGame => ControlAction::send(ConfirmSwitchRequestEvent(SwitchRequest::Next)),
            _ => ControlAction::send(ActionEvent(action)),
        };
        let button = clickable(ControlStyle::Glass, act, face);
        let chord = words.keymap.first_chord(action);
        words.keyed(ControlStyle::Glass, chord, button).with(BarButton(action))
    });
    // Buttons with no room wrap to a second line, which is cut off.
    let buttons = row(5.0, buttons).grow().style(|node| {
        (node.flex_wrap, node.align_content) = (FlexWrap::Wrap, AlignContent::Start);
        (node.height, node.row_gap, node.overflow) =
            (px(BUTTON_HEIGHT), px(BAR_HEIGHT), Overflow::clip());
    });
    let readouts = [
        ("figure-score", Readout::Score),
        ("figure-hand", Readout::Hand),
        ("figure-bankroll", Readout::Bankroll),
        ("figure-time", Readout::Time),
        ("figure-moves", Readout::Moves),
    ];
    let readouts = readouts.map(|(id, readout)| {
        column(0.0, [caption(&words.get(id)), figure("", 19.0, Colour::Text).with(readout)])
            .with(AccessRole::Phrase)
            .style(|node| (node.min_width, node.align_items) = (px(58), AlignItems::Center))
    });
    let deal = [
        styled("", 14.0, 600, Colour::Text).with((Readout::Deal, TextLayout::no_wrap())),
        styled("", 12.0, 400, Colour::Muted).with((Readout::Rules, TextLayout::no_wrap())),
    ];
    let deal = column(0.0, deal).with((DealCorner, AccessRole::Phrase));
    let bar = row(
        12.0,
        [buttons, row(8.0, readouts), deal.style(|node| node.align_items = AlignItems::End)],
    );
    commands.queue(
        bar.with((
            Bar,
            AccessRole::Toolbar,
            AccessLabel::name(words.get("toolbar")),
            BackgroundPaint(Colour::Shade),
        ))
        .style(|node| {
            (node.width, node.height) = (percent(100), px(BAR_HEIGHT));
            node.padding = UiRect::new(px(8), px(14), px(0), px(0));
        }),
    );
}

fn displayed_if(condition: bool) -> Display {
    if condition { Display::Flex } else { Display::None }
}

/// Sheds what a narrow bar has no room for. The bar leaves with the cards when the game is paused.
fn fit(
    mut bar: Single<&mut Visibility, With<Bar>>,
    corner: Single<Entity, With<DealCorner>>,
    buttons: Query<(Entity, &BarButton, &Children)>,
    mut nodes: Query<&mut Node>,
    layout: Res<LayoutResource>,
    screens: Res<ScreenStack>,
    settings: Res<SettingsResource>,
) {
    bar.set_if_neq(visible_if(!screens.paused()));
    let width = layout.interface_width();
    let parts = buttons.iter().flat_map(|(entity, button, children)| {
        let key = children.get(1).map(|&key| (key, WITH_KEYS));
        key.into_iter().chain((button.0 == Action::Redo).then_some((entity, WITH_EXTRAS)))
    });
    // A verdict that counts as help must show.
    let with_deal = if settings.show_verdict { 0.0 } else { WITH_DEAL };
    for (part, narrowest) in parts.chain([(*corner, with_deal)]) {
        if let Ok(node) = nodes.get_mut(part) {
            node.map_unchanged(|node| &mut node.display)
                .set_if_neq(displayed_if(width >= narrowest));
        }
    }
    if let Ok(mut corner) = nodes.get_mut(*corner) {
        let (flex_grow, flex_basis) = if width >= CENTRED { (1.0, px(0)) } else { (0.0, auto()) };
        corner.set_if_neq(Node { flex_grow, flex_basis, ..corner.clone() });
    }
}

fn show_buttons(
    buttons: Query<(Entity, &BarButton, &Children, Has<InteractionDisabled>)>,
    table: Res<GameStateResource>,
    mut commands: Commands,
) {
    for (entity, button, children, disabled) in &buttons {
        let enabled = match button.0 {
            Action::Undo => table.session().can_undo(),
            Action::Redo => !table.state().undone().is_empty(),
            Action::Hint => table.can_be_helped(),
            _ => true,
        };
        let text_colours = match (enabled, disabled) {
            (true, true) => {
                commands.entity(entity).remove::<InteractionDisabled>();
                [Colour::Text, Colour::Muted]
            }
            (false, false) => {
                commands.entity(entity).insert(InteractionDisabled);
                [Colour::Disabled; 2]
            }
            _ => continue,
        };
        for (child, text_colour) in children.iter().zip(text_colours) {
            commands.entity(child).insert(TextPaint(text_colour));
        }
    }
}
