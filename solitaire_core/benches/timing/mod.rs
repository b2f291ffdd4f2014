//! Measures work by the CPU time of this thread.

use std::{error::Error, fs, thread};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// Does `work`, and adds its time to `millis`.
pub fn timed<T>(millis: &mut Vec<f64>, work: impl FnOnce() -> T) -> Outcome<T> {
    let start = cpu_millis()?;
    let result = work();
    millis.push(cpu_millis()? - start);
    Ok(result)
}

/// The CPU time of this thread so far.
pub fn cpu_millis() -> Outcome<f64> {
    // Linux brings the figure up to date when the thread yields, and otherwise only at each tick.
    thread::yield_now();
    let figures = fs::read_to_string("/proc/thread-self/schedstat")?;
    Ok(figures.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e6)
}

/// The user and system time of the processes that have ended, which Linux gives in hundredths.
#[allow(dead_code, reason = "not every benchmark runs other programs")]
pub fn children_cpu_seconds() -> Outcome<f64> {
    let figures = fs::read_to_string("/proc/self/stat")?;
    let after_name = figures.rsplit(')').next().unwrap_or_default().split_whitespace();
    Ok(after_name.skip(13).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()? / 100.0)
}

/// Prints how the times for `what` are spread.
pub fn report(what: &str, mut millis: Vec<f64>) {
    millis.sort_by(f64::total_cmp);
    let Some(worst) = millis.last() else { return };
    let count = millis.len();
    let (mean, p99) = (millis.iter().sum::<f64>() / count as f64, millis[(count - 1) * 99 / 100]);
    let quick = 100.0 * millis.partition_point(|&time| time <= 100.0) as f64 / count as f64;
    println!(
        "  ms of CPU for {what}: mean {mean:.2}, 99th percentile {p99:.1}, worst {worst:.0}; \
         {quick:.2}% of {count} within 100 ms"
    );
}

/// Prints the most memory that this process has held.
#[allow(dead_code, reason = "not every benchmark reports its memory")]
pub fn report_peak_memory() -> Outcome<()> {
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory of the process: {}", peak.unwrap_or_default().trim());
    Ok(())
}
