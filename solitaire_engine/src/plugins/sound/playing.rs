//! Which sound is to be played, and how loudly.

use bevy::prelude::*;

use super::synth::Sound;
use crate::contract::{FocusResource, SettingsResource};

/// A sound to be played now.
#[derive(Event, Clone, Copy, Debug)]
pub struct SoundEvent(pub Sound);

/// The amplitude at which sounds play now, from 0 to 1.
pub fn loudness(settings: &SettingsResource, focus: FocusResource) -> f32 {
    // Curved, as the ear hears ratios.
    if focus.0 && !settings.muted { (f32::from(settings.volume) / 100.0).powf(1.4) } else { 0.0 }
}
