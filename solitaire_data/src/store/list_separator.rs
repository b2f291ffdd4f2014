//! The character on which a spreadsheet splits the lines of a CSV file.

/// The languages that write a decimal comma, and so separate lists with a semicolon.
const WITH_DECIMAL_COMMA: [&str; 39] = [
    "af", "az", "be", "bg", "bs", "ca", "cs", "da", "de", "el", "es", "et", "eu", "fi", "fr", "gl",
    "hr", "hu", "id", "is", "it", "ka", "kk", "lt", "lv", "mk", "nb", "nl", "nn", "no", "pl", "pt",
    "ro", "ru", "sk", "sl", "sv", "tr", "uk",
];

/// The regions in which Spanish writes a decimal point.
const SPANISH_WITH_DECIMAL_POINT: [&str; 10] =
    ["419", "do", "gt", "hn", "mx", "ni", "pa", "pr", "sv", "us"];

/// The usual list separator of a system with this locale, such as `pt-BR` or `de_DE.UTF-8`.
pub fn list_separator(locale: &str) -> u8 {
    let locale = locale.to_lowercase();
    let mut parts = locale.split(['-', '_', '.', '@']);
    match parts.next().unwrap_or_default() {
        "es" if parts.any(|region| SPANISH_WITH_DECIMAL_POINT.contains(&region)) => b',',
        language if WITH_DECIMAL_COMMA.contains(&language) => b';',
        _ => b',',
    }
}
