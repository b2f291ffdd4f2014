//! Turns mouse, touch and keys into requests, one input at a time and in the order they came.

mod cursor;
mod devices;
mod hand;
mod pointer;
mod raw_keys;
mod which_card;

use bevy::{
    ecs::message::MessageCursor, prelude::*, window::WindowEvent, winit::RawWinitWindowEvent,
};

use self::devices::{Devices, Input};
use crate::{
    common::keymap::Keymap,
    contract::{
        Action, ActionEvent, ApplyRequests, CelebrationResource, CloseCoachCardEvent,
        CoachSpeaksResource, CursorRequestEvent, DragState, EndCelebrationEvent, FocusResource,
        Frame, PeekResource, PointerPhase, ScreenEvent, ScreenStack, SelectionResource,
        StateChangedEvent,
    },
};

/// Reads all input, and plays the table with whatever no screen takes.
#[derive(Default)]
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<DragState>()
            .init_resource::<SelectionResource>()
            .init_resource::<PeekResource>()
            .init_resource::<pointer::Gesture>()
            .add_plugins(which_card::plugin)
            .insert_resource(FocusResource(true))
            .init_resource::<StaleKey>()
            .add_observer(|change: On<StateChangedEvent>, mut stale: ResMut<StaleKey>| {
                stale.0 |= change.is_another_game();
            })
            .add_observer(hand::follow_keys)
            .add_observer(
                |_: On<ScreenEvent>,
                 screens: Res<ScreenStack>,
                 mut hand: ResMut<SelectionResource>| {
                    // A replay has other cards.
                    if screens.shows_replay() {
                        (hand.held, hand.cursor) = (None, None);
                    }
                },
            )
            .add_observer(|to: On<CursorRequestEvent>, mut hand: ResMut<SelectionResource>| {
                (hand.cursor, hand.keyboard, hand.typing) = (Some(to.0), true, false);
            })
            .add_observer(pointer::let_go_when_the_table_changes)
            .add_systems(
                Update,
                (handle_each_input, pointer::raise_a_held_card).chain().in_set(Frame::Input),
            );
    }
}

/// Whether the key that is down was pressed for another game, which its repeats must leave alone.
#[derive(Resource, Default)]
struct StaleKey(bool);

fn handle_each_input(
    world: &mut World,
    mut unread: Local<MessageCursor<WindowEvent>>,
    mut unread_raw: Local<MessageCursor<RawWinitWindowEvent>>,
    mut devices: Local<Devices>,
) {
    if let Some(raw) = world.get_resource::<Messages<RawWinitWindowEvent>>() {
        devices.raw_keys.follow(unread_raw.read(raw).map(|raw| &raw.event));
    }
    let events = unread.read(world.resource::<Messages<WindowEvent>>());
    let inputs: Vec<Input> = events.filter_map(|event| devices.read(event)).collect();
    for input in inputs {
        if let Err(error) = world.run_system_cached_with(route, input) {
            error!("an input was lost: {error}");
        }
        world.run_schedule(ApplyRequests);
    }
}

/// Hands one input to the win animation, the top screen or the table.
fn route(
    In(input): In<Input>,
    mut table: pointer::TablePointer,
    mut focus: ResMut<FocusResource>,
    celebration: Res<CelebrationResource>,
    screens: Res<ScreenStack>,
    coach_speaks: Option<Res<CoachSpeaksResource>>,
    keymap: Res<Keymap>,
    mut stale: ResMut<StaleKey>,
    mut commands: Commands,
) {
    // Some desktops send keys and clicks without ever giving focus; the clock must run there too.
    if input.is_press() {
        focus.0 = true;
    }
    let is_attempt = screens.top_behaviour().takes_moves;
    let at_table = (screens.top().is_none() || is_attempt) && !celebration.0;
    match input {
        Input::Focus(focused) => {
            focus.0 = focused;
            if !focused {
                table.cancel();
            }
        }
        Input::Composition(composition) => commands.trigger(composition),
        Input::Resized => table.cancel(),
        Input::RightClick(_) if celebration.0 => commands.trigger(EndCelebrationEvent),
        Input::RightClick(_) if table.is_pressed() => table.cancel(),
        Input::RightClick(at) if at_table => table.right_click(at),
        Input::RightRelease => table.lower(),
        Input::RightClick(_) => {}
        Input::Pointer(event) => {
            if event.phase == PointerPhase::Pressed {
                if !table.begin_press(event.position, (screens.top(), celebration.0)) {
                    return;
                }
                if celebration.0 {
                    return commands.trigger(EndCelebrationEvent);
                }
            }
            if at_table {
                table.follow(event);
            }
            commands.trigger(event);
        }
        Input::Key(key) => {
            let action = keymap
                .action(&key.chord)
                .filter(|action| (action.repeats() && !stale.0) || !key.repeat);
            stale.0 &= key.repeat;
            let busy = table.is_pressed() || table.hand.picked.held.is_some();
            table.cancel();
            table.hand.picked.keyboard = true;
            match action {
                Some(action) if is_attempt && is_for_the_cards(action, &table.hand.picked) => {
                    commands.trigger(ActionEvent(action));
                }
                _ if is_attempt => {
                    // Enter is then for the screen's buttons again.
                    (table.hand.picked.cursor, table.hand.picked.held) = (None, None);
                    commands.trigger(key);
                }
                _ if screens.top().is_some() => commands.trigger(key),
                Some(Action::NewGame) => commands.trigger(ActionEvent(Action::NewGame)),
                _ if celebration.0 && key.repeat => {}
                _ if celebration.0 => {
                    commands.trigger(EndCelebrationEvent);
                    // Esc only skips, or it would close the summary that follows.
                    let action = action.filter(|&it| it.works_anywhere() && it != Action::Escape);
                    action.into_iter().for_each(|action| commands.trigger(ActionEvent(action)));
                }
                // Esc first puts down whatever is in the hand.
                Some(Action::Escape) if busy => table.hand.picked.held = None,
                Some(Action::Escape) if coach_speaks.is_some_and(|it| it.0) => {
                    commands.trigger(CloseCoachCardEvent);
                }
                Some(action) => commands.trigger(ActionEvent(action)),
                None => {}
            }
        }
    }
}

/// Whether `action` is for the cards, and not for a screen that lies beside them.
fn is_for_the_cards(action: Action, hand: &SelectionResource) -> bool {
    match action {
        Action::Draw | Action::Cursor(_) => true,
        Action::ReadColumn(_) | Action::ReadWaste | Action::ReadFoundations | Action::ReadMoves => {
            true
        }
        Action::Confirm => hand.cursor.is_some() || hand.held.is_some(),
        _ => action.pile_key().is_some(),
    }
}
