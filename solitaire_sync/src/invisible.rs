//! Characters that would let one name pass for another.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory},
};

/// Whether `c` shows as nothing, or changes how the text around it is laid out.
pub fn is_invisible(c: char) -> bool {
    use GeneralCategory::*;
    match c {
        // These are the spaces that keyboards type. Most others are too thin to notice.
        ' ' | '\u{3000}' => false,
        // Unicode counts these as symbols or marks, but fonts draw nothing for them.
        '\u{2800}' | '\u{fffc}' | '\u{16fe4}' | '\u{1d159}' => true,
        _ => {
            matches!(
                CodePointMapData::<GeneralCategory>::new().get(c),
                Control | Format | SpaceSeparator | LineSeparator | ParagraphSeparator
            ) || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        }
    }
}
