//! Every sound in the game, made from noise and sine waves.
//!
//! This file is the score; `paper` and `chime` are the instruments, and `track` is the tape.

mod chime;
mod paper;
#[cfg(test)]
mod tests;
mod track;

use solitaire_core::Rank;

use track::Track;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

/// No sample of any sound is louder than this, so eight at once cannot clip.
const CEILING: f32 = 0.124;

/// The foundations' notes from ace to king, in semitones above middle C. The scale is pentatonic,
/// so cards that go up together never clash.
const LADDER: [f32; 13] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0, 26.0, 28.0];

/// Something that [`render`] can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum Sound {
    /// The whole riffle of a new deal.
    Deal,
    /// A card slides off the stock.
    Draw,
    /// A card turns face up.
    Flip,
    /// A card lands on a column.
    Place,
    /// A card lands on a foundation, with a note that rises with its rank.
    Foundation(Rank),
    /// A whole suit flies off its column.
    Suit,
    /// A move is not allowed.
    Refusal,
    /// A move is taken back.
    Undo,
    /// An achievement is earned.
    Unlock,
    /// The game is won.
    Win,
}

/// Makes `sound` as mono samples at [`SAMPLE_RATE`]. Each `variation` is a slightly different
/// take, the same on every run.
pub fn render(sound: Sound, variation: u32) -> Vec<f32> {
    let mut track = Track::new(variation);
    // Each sound's peak, as a share of the ceiling.
    let level = match sound {
        Sound::Deal => {
            deal(&mut track);
            1.0
        }
        Sound::Draw => {
            paper::slide(&mut track, 0.0, 0.085, (1300.0, 2900.0), 0.55);
            paper::snap(&mut track, 0.06, 0.6);
            paper::pat(&mut track, 0.068, 0.45);
            0.8
        }
        Sound::Flip => {
            paper::snap(&mut track, 0.0, 1.0);
            paper::slide(&mut track, 0.004, 0.05, (3000.0, 1700.0), 0.3);
            paper::pat(&mut track, 0.048, 0.35);
            0.7
        }
        Sound::Place => {
            paper::slide(&mut track, 0.0, 0.025, (1900.0, 1300.0), 0.15);
            paper::pat(&mut track, 0.012, 1.0);
            paper::snap(&mut track, 0.012, 0.35);
            1.0
        }
        Sound::Foundation(rank) => {
            paper::pat(&mut track, 0.0, 0.8);
            paper::snap(&mut track, 0.0, 0.3);
            chime::wood(&mut track, 0.006, LADDER[usize::from(rank.value() - 1)], 0.34, 0.8);
            0.9
        }
        Sound::Suit => {
            for (card, &note) in (0_u8..).zip(&LADDER[..11]) {
                let start = 0.055 * f32::from(card);
                paper::snap(&mut track, start, 0.25);
                chime::wood(&mut track, start, note, 0.2, 0.6);
            }
            chime::bell(&mut track, 0.66, 24.0, 0.7, 0.9);
            0.9
        }
        Sound::Refusal => {
            for (start, note, gain) in [(0.0, 0.0, 1.0), (0.095, -3.0, 0.8)] {
                paper::pat(&mut track, start, 0.35 * gain);
                chime::wood(&mut track, start, note, 0.13, gain);
            }
            0.75
        }
        Sound::Undo => {
            paper::slide(&mut track, 0.0, 0.13, (2800.0, 800.0), 0.7);
            paper::pat(&mut track, 0.105, 0.5);
            0.65
        }
        Sound::Unlock => {
            for (start, note) in [(0.0, 19.0), (0.085, 24.0), (0.17, 28.0)] {
                chime::bell(&mut track, start, note, 0.7, 1.0);
            }
            0.85
        }
        Sound::Win => {
            fanfare(&mut track);
            1.0
        }
    };
    track.finish(level * CEILING)
}

/// Cards flick off the pack, fastest in the middle, and the rest is set down.
fn deal(track: &mut Track) {
    const FLICKS: u8 = 16;
    let mut start = 0.0;
    for flick in 0..FLICKS {
        let from_middle = (2.0 * f32::from(flick) / f32::from(FLICKS - 1) - 1.0).abs();
        let gain = track.vary(0.75 - 0.25 * from_middle, 0.2);
        paper::slide(track, start, 0.03, (1600.0, 2600.0), 0.35 * gain);
        paper::snap(track, start + 0.012, gain);
        start += track.vary(0.036 + 0.016 * from_middle, 0.1);
    }
    paper::pat(track, start + 0.02, 0.8);
}

/// A run up the chord of C major, which then rings.
fn fanfare(track: &mut Track) {
    for (start, note) in [(0.0, 0.0), (0.1, 4.0), (0.2, 7.0), (0.3, 12.0), (0.4, 16.0)] {
        chime::wood(track, start, note, 0.45, 0.9);
    }
    chime::wood(track, 0.56, 0.0, 1.2, 0.6);
    for (start, note) in [(0.56, 12.0), (0.59, 19.0), (0.62, 24.0)] {
        chime::bell(track, start, note, 1.3, 0.55);
    }
}
