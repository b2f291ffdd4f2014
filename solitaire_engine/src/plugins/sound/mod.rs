//! Which sound goes with what.

mod output;
mod playing;
mod speaker;
mod synth;

use std::{
    collections::HashMap,
    mem::{Discriminant, discriminant},
    time::Duration,
};

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{Move, PileName, Rank};

use self::playing::loudness;
pub use self::{playing::SoundEvent, speaker::SpeakerPlugin, synth::Sound};
use crate::{
    contract::{
        AchievementUnlockedEvent, Action, ActionEvent, CardFlippedEvent, CardLandedEvent,
        CascadeStartedEvent, ChangeSettingsEvent, FocusResource, Frame, GameStateResource,
        MoveRefusedEvent, NowhereToGoEvent, PuzzleEvent, SettingsResource, ShownTableResource,
        StateChangedEvent, ToastKind,
    },
    kit::text::Strings,
};

/// Sounds of one kind that come closer together than this are one sound, however many cards move.
const CLOSEST: Duration = Duration::from_millis(45);

/// Picks a sound for what happens, while the player can hear it.
#[derive(Default)]
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<RecentSounds>()
            .add_observer(follow_changes)
            .add_observer(follow_landings)
            .add_observer(follow_puzzle)
            .add_observer(|_: On<CardFlippedEvent>, mut sounds: Sounds| sounds.play(Sound::Flip))
            .add_observer(|_: On<MoveRefusedEvent>, mut sounds: Sounds| sounds.play(Sound::Refusal))
            .add_observer(|_: On<NowhereToGoEvent>, mut sounds: Sounds| sounds.play(Sound::Refusal))
            .add_observer(|_: On<CascadeStartedEvent>, mut sounds: Sounds| sounds.play(Sound::Win))
            .add_observer(|_: On<AchievementUnlockedEvent>, mut sounds: Sounds| {
                sounds.play(Sound::Unlock)
            })
            .add_observer(toggle_mute)
            .add_systems(Update, sample_new_volume.in_set(Frame::Present));
    }
}

#[derive(Resource, Default)]
struct RecentSounds {
    last: HashMap<Discriminant<Sound>, Duration>,
    /// The move that played the cards that land now, unless they were dealt or taken back.
    last_move: Option<Move>,
}

#[derive(SystemParam)]
struct Sounds<'w, 's> {
    recent: ResMut<'w, RecentSounds>,
    settings: Res<'w, SettingsResource>,
    focus: Res<'w, FocusResource>,
    time: Res<'w, Time<Real>>,
    commands: Commands<'w, 's>,
}

impl Sounds<'_, '_> {
    fn play(&mut self, sound: Sound) {
        let (now, kind) = (self.time.elapsed(), discriminant(&sound));
        let too_soon = self.recent.last.get(&kind).is_some_and(|&last| now - last < CLOSEST);
        if !too_soon && loudness(&self.settings, *self.focus) > 0.0 {
            self.recent.last.insert(kind, now);
            self.commands.trigger(SoundEvent(sound));
        }
    }
}

fn follow_changes(
    change: On<StateChangedEvent>,
    table: Res<GameStateResource>,
    mut sounds: Sounds,
) {
    sounds.recent.last_move =
        if let StateChangedEvent::Moved(mv) = *change { Some(mv) } else { None };
    match *change {
        StateChangedEvent::Dealt | StateChangedEvent::Restarted => sounds.play(Sound::Deal),
        StateChangedEvent::Moved(Move::Draw) => sounds.play(Sound::Draw),
        StateChangedEvent::Undone | StateChangedEvent::Resumed => sounds.play(Sound::Undo),
        StateChangedEvent::Moved(_) => {
            let before = table.state().position(table.state().moves().len().saturating_sub(1));
            if table.board().points_for_clearing() > before.points_for_clearing() {
                sounds.play(Sound::Unlock);
            }
        }
    }
}

fn follow_puzzle(event: On<PuzzleEvent>, mut sounds: Sounds) {
    sounds.recent.last_move = if let PuzzleEvent::Moved(mv) = *event { Some(mv) } else { None };
    match *event {
        PuzzleEvent::Moved(Move::Draw) => sounds.play(Sound::Draw),
        PuzzleEvent::Moved(_) => {}
        PuzzleEvent::Solved => sounds.play(Sound::Unlock),
        PuzzleEvent::Missed => sounds.play(Sound::Refusal),
    }
}

fn follow_landings(
    landed: On<CardLandedEvent>,
    table: Res<ShownTableResource>,
    mut sounds: Sounds,
) {
    let Some((pile, mv)) = table.view.pile(landed.pile).zip(sounds.recent.last_move) else {
        return;
    };
    let rank = landed.card.rank();
    match pile.place.name {
        // The ace lands first, and the sound lasts until the king has.
        PileName::Completed(_) if rank == Rank::ACE => sounds.play(Sound::Suit),
        PileName::Completed(_) => {}
        _ if landed.pile.is_foundation() => sounds.play(Sound::Foundation(rank)),
        // A draw has its own sound.
        _ if mv == Move::Draw && !landed.pile.is_column() => {}
        // A streak climbs the same notes.
        PileName::Waste => {
            let note = Rank::all().take(table.state.waste_fan().saturating_sub(1)).last();
            sounds.play(note.map_or(Sound::Place, Sound::Foundation));
        }
        _ => sounds.play(Sound::Place),
    }
}

fn toggle_mute(
    action: On<ActionEvent>,
    settings: Res<SettingsResource>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    if action.0 == Action::Mute {
        let muted = !settings.muted;
        commands.trigger(ChangeSettingsEvent::new(move |settings| settings.muted = muted));
        commands.trigger(ToastKind::Remark.toast(strings.get(if muted {
            "sound-off"
        } else {
            "sound-on"
        })));
    }
}

fn sample_new_volume(mut sounds: Sounds, mut known: Local<Option<(u8, bool)>>) {
    let now = (sounds.settings.volume, sounds.settings.muted);
    if known.replace(now).is_some_and(|before| before != now) {
        sounds.play(Sound::Place);
    }
}
