//! The game beside KPatience and Aisleriot, on one Xvfb. `scripts/measure` runs it.
//!
//! Name any of `rivals`, `dragging`, `frames`, `games` and `resizes` to run those parts alone.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/window/desktop.rs"]
mod desktop;
mod dragging;
mod frames;
mod memory;
mod played;
mod process;
mod rivals;
#[path = "../../tests/window/screen.rs"]
mod screen;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let bytes = std::fs::metadata(desktop::GAME).unwrap().len();
    println!("The binary is {:.1} MB.", bytes as f64 / 1e6);
    let parts: [(&str, fn()); 5] = [
        ("rivals", rivals::measure),
        ("dragging", dragging::measure),
        ("frames", frames::measure),
        ("games", memory::over_games),
        ("resizes", memory::over_resizes),
    ];
    for word in &asked {
        assert!(parts.iter().any(|(name, _)| name == word), "there is no part {word:?}");
    }
    for (name, measure) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            println!();
            measure();
        }
    }
}

/// The value below which this share of `values` lies.
fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}
