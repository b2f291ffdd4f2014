//! Statements that take several rows of parameters.

/// SQLite looks numbered parameters up one by one, so longer statements get slower.
pub(super) const ROWS_PER_STATEMENT: usize = 32;

/// The parameters of `rows` rows, such as `($1, $2), ($3, $4)`. SQL allows no fewer than one.
pub(super) fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        let numbers = (1..=columns).map(|column| format!("${}", row * columns + column));
        format!("({})", numbers.collect::<Vec<_>>().join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
