//! Random codes that people can read out and type.

/// Digits and capitals, without those that look like others.
const SYMBOLS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/// A new code of 80 random bits, like `7KQM-2XDP-94RT-WB3H`.
pub fn new_code() -> String {
    let symbols = rand::random::<[u8; 16]>().map(|byte| SYMBOLS[usize::from(byte) % SYMBOLS.len()]);
    grouped(&symbols)
}

/// Rewrites a typed code in the form of [`new_code`], ignoring letter case, spaces and dashes.
pub fn normalize_code(typed: &str) -> String {
    let symbols = typed.bytes().filter(u8::is_ascii_alphanumeric);
    grouped(&symbols.collect::<Vec<_>>().to_ascii_uppercase())
}

fn grouped(symbols: &[u8]) -> String {
    symbols.chunks(4).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
}
