//! What a listener would notice, checked on the samples.

use std::f32::consts::TAU;

use solitaire_core::Card;

use super::{SAMPLE_RATE, Sound, render, track::loudest};

fn foundations() -> impl Iterator<Item = Sound> {
    Card::ALL.into_iter().step_by(4).map(Card::rank).map(Sound::Foundation)
}

fn sounds() -> impl Iterator<Item = Sound> {
    use Sound::*;
    let others = [Deal, Draw, Flip, Place, Refusal, Suit, Undo, Unlock, Win];
    assert_eq!(others.len() + 1, <Sound as strum::EnumCount>::COUNT, "a sound is left out");
    others.into_iter().chain(foundations())
}

fn takes() -> impl Iterator<Item = (Sound, Vec<f32>)> {
    sounds().flat_map(|sound| [0, 1, 2, u32::MAX].map(|take| (sound, render(sound, take))))
}

fn seconds(samples: &[f32]) -> f32 {
    samples.len() as f32 / SAMPLE_RATE as f32
}

/// The piano key, counted from A 110 Hz, that is strongest in the first tenth of a second.
fn strongest_key(samples: &[f32]) -> Option<u8> {
    let strength = |key: u8| {
        let step = TAU * 110.0 * (f32::from(key) / 12.0).exp2() / SAMPLE_RATE as f32;
        let (mut real, mut imaginary) = (0.0_f32, 0.0);
        for (index, sample) in samples.iter().enumerate().take(4410).step_by(3) {
            real += sample * (step * index as f32).cos();
            imaginary += sample * (step * index as f32).sin();
        }
        (real.hypot(imaginary) * 1000.0) as u32
    };
    (0..48).max_by_key(|&key| strength(key))
}

#[test]
fn each_sound_can_be_heard_and_eight_at_once_do_not_clip() {
    for (sound, samples) in takes() {
        assert!(samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
        let peak = loudest(&samples);
        assert!(peak > 0.05 && 8.0 * peak <= 1.0, "{sound:?} peaks at {peak}");
    }
}

#[test]
fn no_sound_clicks_as_it_starts_or_stops() {
    for (sound, samples) in takes() {
        assert!(loudest(&samples[..2]) < 0.001, "{sound:?} starts abruptly");
        assert!(loudest(&samples[samples.len() - 44..]) < 0.0001, "{sound:?} stops abruptly");
    }
}

#[test]
fn no_sound_pushes_the_speaker_off_centre() {
    for (sound, samples) in takes() {
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < 0.0005, "{sound:?} is off by {offset}");
    }
}

#[test]
fn moves_are_brief_and_a_deal_takes_under_a_second() {
    for (sound, samples) in takes() {
        let expected = match sound {
            Sound::Deal => 0.7..0.9,
            Sound::Suit | Sound::Unlock | Sound::Win => 0.5..2.0,
            _ => 0.05..0.4,
        };
        assert!(expected.contains(&seconds(&samples)), "{sound:?} lasts {}", seconds(&samples));
    }
}

#[test]
fn a_foundation_rises_in_pitch_from_ace_to_king() {
    let keys: Vec<_> =
        foundations().zip(0..).map(|(sound, take)| strongest_key(&render(sound, take))).collect();
    assert!(keys.is_sorted_by(|lower, higher| lower < higher), "{keys:?}");
}

#[test]
fn each_take_is_different_but_much_as_long() {
    for sound in sounds() {
        let (first, second) = (render(sound, 0), render(sound, 1));
        assert!(first == render(sound, 0), "{sound:?} does not repeat");
        let difference: Vec<_> = first.iter().zip(&second).map(|(a, b)| a - b).collect();
        assert!(loudest(&difference) > 0.1 * loudest(&first), "{sound:?} does not vary");
        assert!((seconds(&first) / seconds(&second) - 1.0).abs() < 0.15, "{sound:?}");
    }
}
