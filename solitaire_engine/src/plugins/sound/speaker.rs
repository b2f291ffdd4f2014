//! Plays sounds through kira, on a thread that holds the sound card only while it is needed.

use std::{
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use kira::{Decibels, DefaultBackend};
use solitaire_data::ThreadJob;

use super::{
    output::Output,
    playing::{SoundEvent, loudness},
    synth::{Sound, render},
};
use crate::contract::{FocusResource, Frame, SettingsResource, ThreadsResource};

/// An open sound card costs CPU even in silence, so it is closed this long after the last sound.
const KEPT_OPEN: Duration = Duration::from_secs(8);
/// How long a missing sound card is left alone.
const TRIED_EVERY: Duration = Duration::from_secs(2);

/// Sends each `SoundEvent` to the sound card, if there is one.
#[derive(Default)]
pub struct SpeakerPlugin;

enum SpeakerCommand {
    Play(Sound),
    Loudness(f32),
}

impl Plugin for SpeakerPlugin {
    fn build(&self, app: &mut App) {
        let (sounds, commands) = mpsc::channel();
        app.world().resource::<ThreadsResource>().spawn(ThreadJob::Sound, move || serve(&commands));
        let volumes = sounds.clone();
        let follow_loudness = move |settings: Res<SettingsResource>,
                                    focus: Res<FocusResource>,
                                    mut sent: Local<f32>| {
            let now = loudness(&settings, *focus);
            if std::mem::replace(&mut *sent, now) != now {
                volumes.send(SpeakerCommand::Loudness(now)).ok();
            }
        };
        app.add_observer(move |sound: On<SoundEvent>| {
            _ = sounds.send(SpeakerCommand::Play(sound.0))
        })
        .add_systems(Update, follow_loudness.in_set(Frame::Place));
    }
}

fn serve(commands: &Receiver<SpeakerCommand>) {
    let mut output: Option<Output<DefaultBackend>> = None;
    let mut failed_at: Option<Instant> = None;
    let (mut volume, mut variation) = (Decibels::SILENCE, 0_u32);
    loop {
        let command =
            commands.recv_timeout(if output.is_some() { KEPT_OPEN } else { Duration::MAX });
        match command {
            Ok(SpeakerCommand::Loudness(amplitude)) => {
                volume = Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0));
                if let Some(output) = &mut output {
                    output.set_volume(volume);
                }
            }
            Ok(SpeakerCommand::Play(sound)) => {
                output.take_if(|output| output.has_stalled(Instant::now()));
                if output.is_none() && failed_at.is_none_or(|at| at.elapsed() > TRIED_EVERY) {
                    // ALSA would print each device that it fails to find.
                    #[cfg(target_os = "linux")]
                    alsa::Output::local_error_handler().ok();
                    output = Output::open(volume);
                    failed_at = output.is_none().then(Instant::now);
                }
                if let Some(output) = &mut output {
                    variation = variation.wrapping_add(1);
                    output.play(render(sound, variation));
                }
            }
            Err(mpsc::RecvTimeoutError::Timeout) => output = None,
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
    }
}
