//! Struck notes. Pitches are in semitones above middle C, and times in seconds.

use super::track::{Envelope, Track};

const MIDDLE_C: f32 = 261.63;

/// An overtone's frequency, loudness and length, each as a share of the note's.
type Partial = (f32, f32, f32);

/// A wooden bar under a soft mallet.
pub fn wood(track: &mut Track, start: f32, note: f32, length: f32, gain: f32) {
    let partials = [(1.0, 1.0, 1.0), (2.0, 0.2, 0.5), (4.0, 0.12, 0.25)];
    strike(track, Envelope { start, attack: 0.004, length, gain }, note, partials);
}

/// A small glass bell.
pub fn bell(track: &mut Track, start: f32, note: f32, length: f32, gain: f32) {
    let partials = [(1.0, 1.0, 1.0), (2.005, 0.22, 0.55), (4.16, 0.06, 0.18)];
    strike(track, Envelope { start, attack: 0.003, length, gain }, note, partials);
}

/// Takes differ in touch, but by no more than three cents in pitch, so that they stay in tune.
fn strike(track: &mut Track, whole: Envelope, note: f32, partials: [Partial; 3]) {
    let hertz = track.vary(MIDDLE_C * (note / 12.0).exp2(), 0.0017);
    for (ratio, gain, length) in partials {
        let gain = track.vary(whole.gain * gain, 0.15);
        track.tone(Envelope { gain, length: whole.length * length, ..whole }, hertz * ratio);
    }
}
