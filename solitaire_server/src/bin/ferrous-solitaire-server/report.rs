//! The tables and sentences that the commands print.

use chrono::DateTime;
use solitaire_server::{AccountSummary, CheckReport, Counts, Damage, Invite};

pub fn users(users: &[AccountSummary]) -> String {
    let mut table =
        format!("{:>9}  {:>7}  DEVICES  {:<16}  NAME", "RECORDS", "MiB", "LAST SYNC (UTC)");
    for AccountSummary { name, records, bytes, devices, last_sync } in users {
        let mib = *bytes as f64 / f64::from(1 << 20);
        let last_sync = last_sync.map_or("-".into(), time);
        table += &format!("\n{records:>9}  {mib:>7.1}  {devices:>7}  {last_sync:<16}  {name}");
    }
    table
}

pub fn invites(invites: &[Invite]) -> String {
    let mut table = format!("{:<19}  EXPIRES (UTC)", "CODE");
    for Invite { code, expires } in invites {
        table += &format!("\n{code:<19}  {}", time(*expires));
    }
    table
}

pub fn check(report: &CheckReport) -> String {
    if report.damage.is_empty() {
        return format!("No damage in {}", counts(report.counts));
    }
    report.damage.iter().map(damage).collect::<Vec<_>>().join("\n")
}

fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Record { name, id, found } => format!(
            "{name}: record {} is damaged (found {} UTC); a device that has it mends it at its next sync",
            id.map_or("without an id".into(), |id| id.to_string()),
            time(*found)
        ),
        Damage::Totals { name } => format!(
            "{name}: the totals did not match the records, and are corrected; devices send any \
             missing record at their next sync"
        ),
        Damage::File(fault) => format!("The file is damaged, so restore a backup: {fault}"),
    }
}

pub fn counts(Counts { accounts, records }: Counts) -> String {
    format!("{} with {}", counted(accounts, "account"), counted(records, "record"))
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn time(seconds: i64) -> String {
    let time = DateTime::from_timestamp(seconds, 0);
    time.map_or("?".into(), |time| time.format("%Y-%m-%d %H:%M").to_string())
}
