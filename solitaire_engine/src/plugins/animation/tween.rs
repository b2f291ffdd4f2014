//! A stretch of real time over which something changes.

/// Tweens go by the time of day, not by frames, so the long gap after a sleep cannot jump one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tween {
    start: f64,
    duration: f32,
}

impl Tween {
    /// A tween that begins `delay` seconds after `now`.
    pub fn new(now: f64, delay: f32, duration: f32) -> Self {
        // It begins a frame ago, so that the frame which answers an input already shows movement.
        Self { start: now + f64::from(delay) - 1.0 / 60.0, duration }
    }

    /// How far along it is, from 0 to 1.
    pub fn progress(self, now: f64) -> f32 {
        if self.is_done(now) { 1.0 } else { ((now - self.start) as f32 / self.duration).max(0.0) }
    }

    pub fn is_done(self, now: f64) -> bool {
        now >= self.start + f64::from(self.duration)
    }
}
