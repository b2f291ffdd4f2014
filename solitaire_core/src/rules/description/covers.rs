//! Reads `covered-by`: which columns lie over which.

use super::{
    dealing::{piles, words},
    error::{Fault, Read},
    toml_reader::Value,
};
use crate::rules::pile::PileType;

/// For each of `count` columns, those that cover it, and its row from the front.
pub fn read(covers: Option<&Value>, count: usize) -> Read<(Vec<Vec<u8>>, Vec<usize>)> {
    let mut covered_by = vec![Vec::new(); count];
    let section = covers.map(|covers| covers.section(None)).transpose()?.unwrap_or_default();
    for value in section.values() {
        let columns = |text: &str| columns(text, count).map_err(|fault| value.fault(fault));
        let over = columns(value.text()?)?;
        for under in columns(&value.key)? {
            if over.iter().any(|&over| is_at_or_under(over, under, &covered_by)) {
                return Err(value.fault(Fault::CoversItself(PileType::Tableau(under))));
            }
            covered_by[usize::from(under)].extend(&over);
        }
    }
    // No chain of covers is longer than there are columns.
    let mut rows = vec![0; count];
    for _ in 0..count {
        for (column, over) in covered_by.iter().enumerate() {
            rows[column] = over.iter().map(|&it| 1 + rows[usize::from(it)]).max().unwrap_or(0);
        }
    }
    Ok((covered_by, rows))
}

/// Whether `column` is `other`, or is covered by it, directly or by way of others.
pub fn is_at_or_under(column: u8, other: u8, covered_by: &[Vec<u8>]) -> bool {
    let (mut reached, mut next) = (vec![column], 0);
    while let Some(&under) = reached.get(next) {
        for over in &covered_by[usize::from(under)] {
            if !reached.contains(over) {
                reached.push(*over);
            }
        }
        next += 1;
    }
    reached.contains(&other)
}

fn columns(text: &str, count: usize) -> Result<Vec<u8>, Fault> {
    let mut columns = Vec::new();
    for word in words(text) {
        for pile in piles(&word)? {
            match pile {
                PileType::Tableau(column) if pile.index() < count => columns.push(column),
                _ => return Err(Fault::NoSuchPile(pile)),
            }
        }
    }
    columns.sort_unstable();
    columns.dedup();
    Ok(columns)
}
