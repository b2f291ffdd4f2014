//! An open sound card, which can tell when it has stopped taking sound.

use std::time::{Duration, Instant};

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Frame, Tween,
    backend::Backend,
    clock::{ClockHandle, ClockSpeed},
    sound::static_sound::{StaticSoundData, StaticSoundSettings},
    track::MainTrackBuilder,
};

use super::synth::SAMPLE_RATE;

/// The sounds are quiet enough that this many at once cannot clip. Any more are dropped.
const VOICES: usize = 8;
/// A sound card that falls this far behind between two sounds has gone away.
const LONGEST_LAG: Duration = Duration::from_millis(600);

pub struct Output<B: Backend> {
    manager: AudioManager<B>,
    /// Counts the milliseconds of sound that the card has taken.
    clock: ClockHandle,
    /// The time and the clock's count at the last check.
    checked: (Instant, u64),
}

impl<B: Backend<Settings: Default>> Output<B> {
    pub fn open(volume: Decibels) -> Option<Self> {
        let main_track_builder = MainTrackBuilder::new().volume(volume).sound_capacity(VOICES);
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::<B>::new(settings).ok()?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1000.0)).ok()?;
        clock.start();
        Some(Self { manager, clock, checked: (Instant::now(), 0) })
    }

    pub fn set_volume(&mut self, volume: Decibels) {
        self.manager.main_track().set_volume(volume, Tween::default());
    }

    pub fn play(&mut self, samples: Vec<f32>) {
        let frames = samples.into_iter().map(Frame::from_mono).collect();
        let settings = StaticSoundSettings::default();
        let sound = StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None };
        self.manager.play(sound).ok();
    }

    /// Whether the card has stopped. After its device is unplugged, kira can stay silent for good,
    /// with or without an error, so this goes by how much sound has been taken.
    pub fn has_stalled(&mut self, now: Instant) -> bool {
        let ((then, ticks_then), ticks) = (self.checked, self.clock.time().ticks);
        let passed = now.saturating_duration_since(then);
        if passed > 2 * LONGEST_LAG {
            self.checked = (now, ticks);
        }
        passed > Duration::from_millis(ticks.saturating_sub(ticks_then)) + LONGEST_LAG
    }
}

#[cfg(test)]
mod tests {
    use kira::backend::mock::MockBackend;

    use super::*;

    #[test]
    fn a_card_that_stops_taking_sound_is_noticed_and_one_that_keeps_up_is_not() {
        let Some(mut output) = Output::<MockBackend>::open(Decibels::IDENTITY) else {
            unreachable!("a mock cannot fail to open")
        };
        let start = output.checked.0;
        let backend = output.manager.backend_mut();
        // The mock takes 128 frames at a time.
        backend.set_sample_rate(1280);
        for _ in 0..31 {
            backend.on_start_processing();
            backend.process();
        }
        assert!(!output.has_stalled(start + Duration::from_millis(3000)));
        assert!(!output.has_stalled(start + Duration::from_millis(3300)));
        assert!(output.has_stalled(start + Duration::from_millis(3700)));
    }
}
