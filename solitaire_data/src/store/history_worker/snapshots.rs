//! `stats.json`, `progress.json` and `achievements.json`: the totals, for people and scripts.
//!
//! The game never takes a total from them, except to import a `stats.json` with no `format`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use solitaire_core::{OptionKey, Variant};
use uuid::Uuid;

use crate::{
    disk::{
        error::{DiskError, ReadError},
        folder::Folder,
        history_file::HistoryFile,
        json::{JsonObject, with_format},
        notice::SetAsideReason,
    },
    records::stats_snapshot::StatsSnapshot,
    released::{UNNAMED_GAME, is_always_in_statistics},
    totals::{filter::Filter, fold::FoldedHistory, summary::Summary},
};

const STATS: &str = "stats.json";

/// What a snapshot was folded from, so that a history which has lost games is noticed.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct FoldedFrom {
    /// Results, imports and achievements.
    entries: usize,
    /// The id of a `game` record.
    last_game: Option<Uuid>,
    damaged_lines: u64,
}

/// The totals in a `stats.json` that has the twelve fields and no others.
pub fn importable(folder: &Folder) -> Option<StatsSnapshot> {
    as_import(&folder.read(STATS).ok()??)
}

/// How many damaged lines the player has been told of.
pub fn damaged_lines_reported(folder: &Folder) -> u64 {
    let source = folder.read(STATS).ok().flatten().and_then(|found| source_of(&found).ok());
    source.map_or(0, |source| source.damaged_lines)
}

/// Sets aside each snapshot that is damaged or has games that the history lacks.
/// Returns whether all could be read; one that could not is left as it is.
pub fn protect(
    folder: &mut Folder,
    fold: &FoldedHistory,
    file: &HistoryFile,
) -> Result<bool, DiskError> {
    let mut all_were_read = true;
    for name in [STATS, "progress.json", "achievements.json"] {
        let verdict = folder.read(name).and_then(|found| match found {
            Some(found) if name == STATS => Ok(check_stats(&found, fold, file)?),
            Some(found) => Ok(check_source(&found, fold, file)?),
            None => Ok(()),
        });
        match verdict {
            Ok(()) => {}
            Err(ReadError::Unusable(reason)) => folder.set_aside(name, reason)?,
            Err(ReadError::Unreadable(error)) => {
                folder.note_unreadable(name, &error);
                all_were_read = false;
            }
        }
    }
    Ok(all_were_read)
}

/// Writes the snapshots that have changed, unless the history is empty. Call [`protect`] first.
/// Returns false if another program holds one open. That puts no game at risk, so it is no failure.
pub fn write(
    folder: &Folder,
    fold: &FoldedHistory,
    summary: &Summary,
    damaged_lines: u64,
) -> Result<bool, DiskError> {
    let last_game = fold.results.last_record();
    let source = FoldedFrom { entries: entries(fold), last_game, damaged_lines };
    if source == FoldedFrom::default() {
        return Ok(true);
    }
    let mut all_were_written = true;
    for (name, snapshot) in [
        (STATS, statistics(summary)),
        ("progress.json", json!(summary.progress)),
        ("achievements.json", json!({ "achievements": summary.achievements })),
    ] {
        let mut values = with_format(snapshot);
        values.insert("history".into(), json!(source));
        match folder.read(name) {
            Ok(Some(found)) if found == values => {}
            Err(ReadError::Unreadable(_)) => {}
            _ => match folder.write_object(name, values.into()) {
                Err(error) if error.is_held => all_were_written = false,
                written => written?,
            },
        }
    }
    Ok(all_were_written)
}

/// The totals of the game that goes unnamed, with those of each other under its id.
fn statistics(summary: &Summary) -> Value {
    let totals = |filter: Filter| {
        let figures = summary.figures(filter);
        let mut totals = json!(figures.stats);
        totals["total_seconds"] = figures.seconds_played.into();
        if let Some(fields) = totals.as_object_mut().filter(|_| filter != Filter::default()) {
            fields.retain(|name, _| !name.starts_with("draw_"));
        }
        totals
    };
    let mut all = totals(Filter::default());
    let always = Variant::all().filter(|&variant| is_always_in_statistics(variant));
    for variant in always.chain(summary.played()).filter(|&variant| variant != UNNAMED_GAME) {
        let (filter, key) = (Filter::all_of(variant), OptionKey::Suits);
        all[variant.id()] = totals(filter);
        if !variant.is_built_in() {
            all[variant.id()]["name"] = variant.description().name.as_str().into();
        }
        for suits in variant.description().offers(key) {
            all[variant.id()][key.name()][suits.to_string()] =
                totals(filter.with(key, Some(suits)));
        }
    }
    all
}

fn as_import(found: &JsonObject) -> Option<StatsSnapshot> {
    let totals = StatsSnapshot::deserialize(found).ok()?;
    let is_sound = found.len() == 12 && totals.games_won <= totals.games_played;
    is_sound.then(|| StatsSnapshot::default().merged_with(&totals))
}

fn entries(fold: &FoldedHistory) -> usize {
    fold.results.count() + fold.imports.len() + fold.unlocks.len()
}

fn source_of(found: &JsonObject) -> Result<FoldedFrom, SetAsideReason> {
    let source = found.get("history").ok_or(SetAsideReason::damaged("missing field `history`"))?;
    FoldedFrom::deserialize(source).map_err(SetAsideReason::damaged)
}

fn check_source(
    found: &JsonObject,
    fold: &FoldedHistory,
    file: &HistoryFile,
) -> Result<(), SetAsideReason> {
    let source = source_of(found)?;
    // A newer version may have counted records that this one only keeps.
    let is_covered = source.entries <= entries(fold) + fold.unknown_records
        && source.last_game.is_none_or(|record| file.contains(record));
    is_covered.then_some(()).ok_or(SetAsideReason::UnknownGames)
}

fn check_stats(
    found: &JsonObject,
    fold: &FoldedHistory,
    file: &HistoryFile,
) -> Result<(), SetAsideReason> {
    if as_import(found).is_some_and(|totals| fold.has_import(&totals)) {
        return Ok(());
    }
    let stats = StatsSnapshot::deserialize(found).map_err(SetAsideReason::damaged)?;
    let imported = fold.imports.values().map(|(totals, _)| totals.games_played).max();
    let known =
        imported.unwrap_or(0).saturating_add((fold.results.count() + fold.unknown_records) as u64);
    if stats.games_played > known {
        return Err(SetAsideReason::UnknownGames);
    }
    check_source(found, fold, file)
}
