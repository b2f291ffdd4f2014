//! The game beside KPatience and Aisleriot, on one Xvfb. `scripts/measure` runs it.
//!
//! Name any of `rivals`, `dragging`, `frames`, `screens`, `games` and `resizes` to run those parts alone.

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
mod screens;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    println!("The stripped binary is {:.1} MB.", stripped_bytes() as f64 / 1e6);
    let parts: [(&str, fn()); 6] = [
        ("rivals", rivals::measure),
        ("dragging", dragging::measure),
        ("frames", frames::measure),
        ("screens", screens::measure),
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

fn stripped_bytes() -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let stripped = folder.path().join("game");
    std::process::Command::new("strip")
        .arg("-o")
        .arg(&stripped)
        .arg(desktop::GAME)
        .status()
        .unwrap();
    std::fs::metadata(stripped).unwrap().len()
}

/// The value below which this share of `values` lies.
fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}
