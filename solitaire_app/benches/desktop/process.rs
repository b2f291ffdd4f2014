//! What Linux says of a process.

use std::{fs, thread::sleep, time::Duration};

use crate::desktop::Running;

/// How many of the ticks in `/proc` make a second.
const TICKS: f64 = 100.0;

/// A line of the process's status, such as `VmRSS`, in MiB.
pub fn mebibytes(process: &Running, name: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(name)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// The percentage of one core that all its threads use while it is `watched`.
pub fn cpu_percent(process: &Running, watched: Duration) -> f64 {
    let seconds = || -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", process.0.id())).unwrap();
        let user_and_system = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<f64>().unwrap() / TICKS).sum()
    };
    let before = seconds();
    sleep(watched);
    100.0 * (seconds() - before) / watched.as_secs_f64()
}
