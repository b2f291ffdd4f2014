//! The bar along the top: buttons, score, time, moves and the deal.

use std::time::Duration;

use bevy::{prelude::*, ui::InteractionDisabled};
use solitaire_core::{GameMode, Scoring};

use crate::{
    contract::*,
    kit::{
        keymap::{Action, Keymap},
        layout::BAR_HEIGHT,
        text::{Strings, clock},
        theme::{Colour, Ground, Ink},
        ui::*,
        waker::Waker,
    },
};

/// A narrow bar loses the last of these first.
const BUTTONS: [(&str, Action); 6] = [
    ("bar-menu", Action::Toggle(Screen::Menu)),
    ("bar-undo", Action::Undo),
    ("bar-redo", Action::Redo),
    ("bar-hint", Action::Hint),
    ("bar-new", Action::NewGame),
    ("modes-title", Action::Toggle(Screen::Modes)),
];
/// The narrowest bar that shows the deal, and the narrowest that centres the figures.
const WIDTHS: (f32, f32) = (600.0, 1240.0);

/// Shows the bar.
#[derive(Default)]
pub struct HudPlugin;

impl Plugin for HudPlugin {
    fn build(&self, app: &mut App) {
        let reworded = resource_changed::<Strings>.or_eager(resource_changed::<Keymap>);
        app.add_systems(Update, build.in_set(Frame::Place).run_if(reworded))
            .add_systems(Update, (show_readouts, show_buttons, fit_deal).in_set(Frame::Present));
    }
}

#[derive(Component)]
struct Bar;

#[derive(Component, Clone, Copy)]
enum Readout {
    Score,
    Time,
    Moves,
    Deal,
    /// The rules or, if the settings say so, the verdict.
    Rules,
}

#[derive(Component)]
struct BarButton(Action);

#[derive(Component)]
struct DealCorner;

fn build(old: Query<Entity, With<Bar>>, words: Words, mut commands: Commands) {
    old.iter().for_each(|bar| commands.entity(bar).despawn());
    let buttons = BUTTONS.map(|(id, action)| {
        let face = button_face(Look::Glass, words.get(id)).style(|node| {
            (node.padding, node.column_gap) = (UiRect::horizontal(px(9)), px(6));
        });
        let button = clickable(Look::Glass, Act::send(ActionEvent(action)), face);
        let chord = words.keymap.shown(action);
        words.keyed(Look::Glass, chord, button).with(BarButton(action))
    });
    // Buttons with no room wrap to a second line, which is cut off.
    let buttons = row(5.0, buttons).grow().style(|node| {
        (node.flex_wrap, node.align_content) = (FlexWrap::Wrap, AlignContent::Start);
        (node.height, node.row_gap, node.overflow) =
            (px(BUTTON_HEIGHT), px(BAR_HEIGHT), Overflow::clip());
    });
    let readouts = [("score", Readout::Score), ("time", Readout::Time), ("moves", Readout::Moves)];
    let readouts = readouts.map(|(id, readout)| {
        column(0.0, [caption(&words.get(id)), figure("", 19.0, Colour::Ink).with(readout)])
            .with(Meaning::Phrase)
            .style(|node| (node.min_width, node.align_items) = (px(58), AlignItems::Center))
    });
    let deal = [
        styled("", 14.0, 600, Colour::Ink).with((Readout::Deal, TextLayout::no_wrap())),
        styled("", 12.0, 400, Colour::Muted).with((Readout::Rules, TextLayout::no_wrap())),
    ];
    let deal = column(0.0, deal).with((DealCorner, Meaning::Phrase));
    let bar = row(
        12.0,
        [buttons, row(8.0, readouts), deal.style(|node| node.align_items = AlignItems::End)],
    );
    commands.queue(
        bar.with((
            Bar,
            Meaning::Toolbar,
            Spoken::name(words.get("toolbar")),
            Ground(Colour::Shade),
        ))
        .style(|node| {
            (node.width, node.height) = (percent(100), px(BAR_HEIGHT));
            node.padding = UiRect::new(px(8), px(14), px(0), px(0));
        }),
    );
}

fn fit_deal(mut corner: Single<&mut Node, With<DealCorner>>, layout: Res<LayoutResource>) {
    let width = layout.window.x / layout.ui_scale;
    let display = if width >= WIDTHS.0 { Display::Flex } else { Display::None };
    let (flex_grow, flex_basis) = if width >= WIDTHS.1 { (1.0, px(0)) } else { (0.0, auto()) };
    let fitted = Node { display, flex_grow, flex_basis, ..corner.clone() };
    corner.set_if_neq(fitted);
}

fn show_readouts(
    mut readouts: Query<(&Readout, &mut Text, &ChildOf)>,
    mut groups: Query<&mut Node, Without<DealCorner>>,
    table: Res<GameStateResource>,
    settings: Res<SettingsResource>,
    stats: Res<StatsResource>,
    coach: Res<CoachResource>,
    strings: Res<Strings>,
    waker: Res<Waker>,
) {
    let (game, rules) = (table.game(), table.board().rules());
    let shows_clock = (settings.show_clock && game.mode.has_clock()) || game.time_left().is_some();
    // A time attack counts down.
    let shown_seconds =
        game.time_left().map_or(game.seconds(), |left| left.as_secs_f64().ceil() as u64);
    let scored = settings.show_score && rules.scoring != Scoring::None;
    for (readout, mut text, group) in &mut readouts {
        let (wording, shows) = match readout {
            Readout::Score => (strings.number(game.score()), scored),
            Readout::Time => (clock(shown_seconds), shows_clock),
            Readout::Moves => (game.state.moves().len().to_string(), true),
            Readout::Deal => match game.mode {
                GameMode::TimeAttack(run) => (
                    strings.with("bar-wins", [("count", stats.modes.run_wins(run.id).into())]),
                    true,
                ),
                _ => (strings.with("deal", [("number", game.deal.get().into())]), true),
            },
            Readout::Rules if game.aids.shown => (strings.get("bar-shown"), true),
            Readout::Rules
                if settings.show_verdict && game.mode.allows_hints() && !game.is_over() =>
            {
                let outlook = coach.advice.map(|advice| strings.named("bar", advice.outlook));
                (outlook.unwrap_or_else(|| strings.get("bar-thinking")), true)
            }
            Readout::Rules => (strings.mode(game.mode, rules), true),
        };
        text.set_if_neq(Text(wording));
        if let Ok(node) = groups.get_mut(group.parent()) {
            let display = if shows { Display::Flex } else { Display::None };
            node.map_unchanged(|node| &mut node.display).set_if_neq(display);
        }
    }
    if table.clock_runs() && shows_clock {
        let to_next_second = Duration::from_secs(game.seconds() + 1).saturating_sub(game.elapsed);
        waker.wake_in(
            game.time_left().map_or(to_next_second, |left| Duration::new(0, left.subsec_nanos())),
        );
    }
}

fn show_buttons(
    buttons: Query<(Entity, &BarButton, &Children, Has<InteractionDisabled>)>,
    table: Res<GameStateResource>,
    mut commands: Commands,
) {
    for (entity, button, children, disabled) in &buttons {
        let enabled = match button.0 {
            Action::Undo => table.can_undo(),
            Action::Redo => !table.state().undone().is_empty(),
            Action::Hint => table.can_hint(),
            _ => true,
        };
        let inks = match (enabled, disabled) {
            (true, true) => {
                commands.entity(entity).remove::<InteractionDisabled>();
                [Colour::Ink, Colour::Muted]
            }
            (false, false) => {
                commands.entity(entity).insert(InteractionDisabled);
                [Colour::Disabled; 2]
            }
            _ => continue,
        };
        for (child, ink) in children.iter().zip(inks) {
            commands.entity(child).insert(Ink(ink));
        }
    }
}
