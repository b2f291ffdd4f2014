//! A buffer that voices are mixed into, with a random generator that varies each rendering.
//!
//! Voices are mixed in a plain `while` loop, which stays quick in an unoptimised build.

use std::f32::consts::TAU;

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const RATE: f32 = SAMPLE_RATE as f32;

/// The shape of a voice's loudness: it swells from silence, then dies away to silence.
#[derive(Clone, Copy)]
pub struct Envelope {
    /// When it starts, in seconds.
    pub start: f32,
    /// How long it swells.
    pub attack: f32,
    /// How long it lasts in all.
    pub length: f32,
    /// Its height.
    pub gain: f32,
}

/// One rendering of a sound.
pub struct Track {
    samples: Vec<f32>,
    random: Xoshiro256PlusPlus,
}

impl Track {
    /// An empty take.
    pub fn new(variation: u32) -> Self {
        Self { samples: Vec::new(), random: Xoshiro256PlusPlus::seed_from_u64(variation.into()) }
    }

    /// `value`, give or take the share `spread` of it.
    pub fn vary(&mut self, value: f32, spread: f32) -> f32 {
        value * (1.0 + self.random.random_range(-spread..=spread))
    }

    /// Adds a sine wave.
    pub fn tone(&mut self, envelope: Envelope, hertz: f32) {
        // Turning a point a little for each sample is cheaper than taking a sine.
        let turn = 2.0 * (TAU / 2.0 * hertz / RATE).sin();
        let (mut sine, mut cosine) = (0.0, 1.0);
        self.mix(envelope, |_| {
            sine += turn * cosine;
            cosine -= turn * sine;
            sine
        });
    }

    /// Adds a band of noise whose centre glides from one frequency to another, both below 5 kHz.
    pub fn noise(&mut self, envelope: Envelope, (from, to): (f32, f32)) {
        let mut white = vec![0; samples(envelope.length)];
        self.random.fill_bytes(&mut white);
        let white = white.as_slice();
        let mut tuning = TAU * from / RATE;
        let glide = TAU * (to - from) / RATE / white.len() as f32;
        // A narrow band holds less of the noise.
        let boost = (RATE / (from + to)).sqrt() / 255.0;
        let (mut low, mut band, mut soft) = (0.0, 0.0, 0.0);
        self.mix(envelope, |index| {
            // A state-variable band-pass, then a low-pass that takes the hiss off it.
            low += tuning * band;
            band += tuning * (white[index] as f32 - 127.5 - low - band);
            soft += tuning * (band - soft);
            tuning += glide;
            soft * boost
        });
    }

    fn mix(&mut self, envelope: Envelope, mut wave: impl FnMut(usize) -> f32) {
        let [start, attack, length] =
            [envelope.start, envelope.attack, envelope.length].map(samples);
        self.samples.resize(self.samples.len().max(start + length), 0.0);
        let voice = &mut self.samples[start..];
        let mut index = 0;
        while index < length {
            let height = if index < attack {
                let risen = index as f32 / attack as f32;
                risen * risen * (3.0 - 2.0 * risen)
            } else {
                // Like a natural decay, but it really reaches zero.
                let left = (length - index) as f32 / (length - attack) as f32;
                left * left * left * left
            };
            voice[index] += envelope.gain * height * wave(index);
            index += 1;
        }
    }

    /// The samples, scaled so that the loudest is `peak`.
    pub fn finish(mut self, peak: f32) -> Vec<f32> {
        let scale = peak / loudest(&self.samples);
        self.samples.iter_mut().for_each(|sample| *sample *= scale);
        self.samples
    }
}

/// The size of the sample that is furthest from silence.
pub fn loudest(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
