//! The bar along the top: buttons, score, time, moves and the deal.

mod more;
mod readouts;
mod signs;
mod widths;

use bevy::{prelude::*, ui::InteractionDisabled};
use solitaire_core::{ModeKind, session::SwitchRequest};

use self::{
    readouts::{GameName, Readout},
    signs::FreeWidth,
    widths::{WITH_EXTRAS, WITH_NAME, WITH_NEW, WITH_WORDS, displayed_if},
};
use crate::{
    common::{keymap::Keymap, words::Words},
    contract::{
        Action, ActionEvent, ClockResource, ConfirmSwitchRequestEvent, Frame, GameStateResource,
        HistoryLoadingResource, PlayersResource, Screen, ScreenStack, SettingsResource,
        StatsResource,
    },
    kit::{
        artwork::visible_if,
        text::Strings,
        theme::{BackgroundPaint, Colour, TextPaint},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Tooltip, clickable,
            column, figure, note, row, strong, styled, tool_face, top_bar,
        },
    },
};

/// The buttons at the right, each with the narrowest bar that has it, and that shows its word.
const TOOLS: [(&str, Action, f32, f32); 5] = [
    ("bar-undo", Action::Undo, 0.0, 780.0),
    ("bar-redo", Action::Redo, WITH_EXTRAS, WITH_WORDS),
    ("bar-hint", Action::Hint, 0.0, 780.0),
    ("bar-new", Action::NewGame, WITH_NEW, WITH_WORDS),
    ("action-more", Action::Toggle(Screen::More), 0.0, 1200.0),
];

/// Shows the bar.
#[derive(Default)]
pub struct HudPlugin;

impl Plugin for HudPlugin {
    fn build(&self, app: &mut App) {
        let is_outdated = resource_changed::<Strings>
            .or_eager(resource_changed::<Keymap>)
            .or_eager(resource_changed::<PlayersResource>)
            .or_eager(has_another_width);
        app.add_plugins(more::plugin);
        app.add_systems(Update, build.in_set(Frame::Place).run_if(is_outdated)).add_systems(
            Update,
            (readouts::show, show_buttons, fit, mark_open_dailies, signs::show_sync)
                .in_set(Frame::Present),
        );
    }
}

#[derive(Component)]
struct Bar;

#[derive(Component)]
struct BarButton(Action, ControlStyle);

/// The dot on the way home that tells of daily deals not yet won.
#[derive(Component)]
struct DailyDot;

fn has_another_width(width: FreeWidth, mut known: Local<f32>) -> bool {
    std::mem::replace(&mut *known, width.get()) != *known
}

fn build(
    old: Query<Entity, With<Bar>>,
    width: FreeWidth,
    players: Res<PlayersResource>,
    words: Words,
    mut commands: Commands,
) {
    old.iter().for_each(|bar| commands.entity(bar).despawn());
    let width = width.get();
    let tool = |id, action: Action, shows_word| {
        let look = if action == Action::Hint { ControlStyle::Primary } else { ControlStyle::Plain };
        let face = tool_face(action.symbol(), words.get(id), shows_word, look.text_colour());
        let act = match action {
            Action::NewGame => ControlAction::send(ConfirmSwitchRequestEvent(SwitchRequest::Next)),
            _ => ControlAction::send(ActionEvent(action)),
        };
        let button = clickable(look, act, face)
            .with((BarButton(action, look), Tooltip(action.name(&words))));
        words.with_key_of(action, button)
    };
    let dot = Node {
        width: px(11),
        height: px(11),
        right: px(-3),
        top: px(-3),
        position_type: PositionType::Absolute,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let home = tool("home-title", Action::Escape, width >= WITH_WORDS).holding([Element::new((
        dot,
        DailyDot,
        BackgroundPaint(Colour::Flame),
    ))]);
    let tools = TOOLS.into_iter().filter(|&(.., narrowest, _)| width >= narrowest);
    let tools =
        row(6.0, tools.map(|(id, action, _, with_word)| tool(id, action, width >= with_word)));

    let readouts = [
        ("figure-score", Readout::Score),
        ("figure-hand", Readout::Hand),
        ("figure-bankroll", Readout::Bankroll),
        ("figure-time", Readout::Time),
        ("figure-moves", Readout::Moves),
    ];
    let readouts = readouts.map(|(id, readout)| {
        let label = styled(words.get(id), 12.0, 400, Colour::Muted);
        column(0.0, [label, figure("", 19.0, Colour::Text).with(readout)])
            .with(AccessRole::Phrase)
            .centred()
            .style(|node| node.min_width = px(56))
    });
    let name = [(Readout::Deal, strong("", Colour::Text)), (Readout::Rules, note(""))];
    let name = name.map(|(readout, line)| line.with((readout, TextLayout::no_wrap())));
    let name = column(0.0, name)
        .with((GameName, AccessRole::Phrase))
        .style(|node| node.margin.left = px(6));
    // Where there is room, both sides grow alike, so that the figures are in the middle.
    let signs = row(0.0, signs::player(&players, width, &words))
        .holding([signs::sync()])
        .style(|node| node.flex_shrink = 0.0);
    let left = row(6.0, [home, signs, name]).grow().style(|node| {
        (node.overflow, node.height) = (Overflow::clip_x(), percent(100));
    });
    let right = tools.style(move |node| {
        (node.justify_content, node.flex_shrink) = (JustifyContent::End, 0.0);
        if width >= WITH_WORDS {
            (node.flex_grow, node.flex_basis) = (1.0, px(0));
        }
    });
    let figures = row(8.0, readouts).style(|node| node.margin = UiRect::horizontal(px(6)));
    commands.queue(top_bar([left, figures, right]).with((
        Bar,
        AccessRole::Toolbar,
        AccessLabel::name(words.get("toolbar")),
    )));
}

/// The bar leaves with the cards when the game is paused.
fn fit(
    mut bar: Single<&mut Visibility, With<Bar>>,
    name: Single<&mut Node, With<GameName>>,
    width: FreeWidth,
    screens: Res<ScreenStack>,
    settings: Res<SettingsResource>,
) {
    bar.set_if_neq(visible_if(!screens.paused() && !screens.hides_cards()));
    // A verdict that counts as help must show.
    let shows = settings.show_verdict || width.get() >= WITH_NAME;
    name.into_inner().map_unchanged(|node| &mut node.display).set_if_neq(displayed_if(shows));
}

fn mark_open_dailies(
    mut dot: Single<&mut Visibility, With<DailyDot>>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    table: Res<GameStateResource>,
    wall_clock: Res<ClockResource>,
) {
    // One win keeps the streak, so the dot asks for no more than that.
    let is_open = loading.0.is_none() && stats.modes.wins_of_day(wall_clock.today()) == 0;
    dot.set_if_neq(visible_if(is_open && table.game().mode.kind() != ModeKind::Daily));
}

fn show_buttons(
    buttons: Query<(Entity, &BarButton, &Children, Has<InteractionDisabled>)>,
    table: Res<GameStateResource>,
    mut commands: Commands,
) {
    for (entity, &BarButton(action, usual), children, disabled) in &buttons {
        let enabled = match action {
            Action::Undo => table.session().can_undo(),
            Action::Redo => !table.state().undone().is_empty(),
            Action::Hint => table.can_be_helped(),
            _ => true,
        };
        let colour = match (enabled, disabled) {
            (true, true) => {
                commands.entity(entity).remove::<InteractionDisabled>().insert(usual);
                usual.text_colour()
            }
            (false, false) => {
                commands.entity(entity).insert((InteractionDisabled, ControlStyle::Bare));
                Colour::Disabled
            }
            _ => continue,
        };
        children.iter().for_each(|child| _ = commands.entity(child).insert(TextPaint(colour)));
    }
}
