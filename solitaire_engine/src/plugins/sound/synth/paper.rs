//! The noises that a card makes. Times are in seconds.

use super::track::{Envelope, Track};

/// One card rubs over another, its pitch gliding between two frequencies.
pub fn slide(track: &mut Track, start: f32, length: f32, (from, to): (f32, f32), gain: f32) {
    let (length, pitch) = (track.vary(length, 0.08), track.vary(1.0, 0.1));
    let envelope = Envelope { start, attack: 0.55 * length, length: 1.3 * length, gain };
    track.noise(envelope, (pitch * from, pitch * to));
}

/// A bent corner springs back.
pub fn snap(track: &mut Track, start: f32, gain: f32) {
    let hertz = track.vary(3400.0, 0.15);
    track.noise(Envelope { start, attack: 0.0008, length: 0.022, gain }, (hertz, 0.6 * hertz));
}

/// A card falls flat on cloth: a puff of air, and the table under it.
pub fn pat(track: &mut Track, start: f32, gain: f32) {
    let (air, table) = (track.vary(950.0, 0.15), track.vary(185.0, 0.1));
    track.noise(Envelope { start, attack: 0.0015, length: 0.055, gain }, (air, 0.5 * air));
    track.tone(Envelope { start, attack: 0.004, length: 0.07, gain: 0.4 * gain }, table);
}
