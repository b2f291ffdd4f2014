//! A description's text as few characters.
//!
//! A byte from 128 up stands for one of [`PHRASES`]. A byte of the text that is 0 or over 127 comes
//! after a 0. The bytes are then written in base 32.

use super::packing;

/// Lines that people keep depend on these, so a phrase can only be added at the end.
const PHRASES: [&str; 70] = [
    "name = \"",
    " with house rules",
    "\"\nfamily = \"",
    "klondike",
    "freecell",
    "spider",
    "pyramid",
    "tripeaks",
    "\"\ndeal = [\"",
    "down t",
    "..t",
    "\", \"",
    "\", \"t",
    "\", \"down t",
    "t1..t",
    "\npacks = 2",
    "\nsuits = ",
    "\nwin = \"columns-cleared\"",
    "\n\n[stock]\ndeals-to = \"",
    "waste\"",
    "columns\"",
    "\ndraw = ",
    "\npasses = ",
    "\nface-up = true",
    "\n\n[waste]",
    "\ntakes = \"",
    "neighbours",
    "-round-the-corner",
    "\nfan = \"across\"",
    "\nfan = \"down\"",
    "\n\n[reserve]",
    "\n\n[cells]\ncount = ",
    "\n\n[foundations]\ntake = \"",
    "suits\"",
    "whole-",
    "\ngive-back = true",
    "\nstart-with = \"",
    "\n\n[columns]\ncount = ",
    "\nbuild = \"alternating-colours\"",
    "\nbuild = \"same-suit\"",
    "\nbuild = \"same-colour\"",
    "\nbuild = \"any-suit\"",
    "\nlift = \"run\"",
    "\nlift = \"run-in-suit\"",
    "\nlift = \"card-by-card\"",
    "\nlift = \"any\"",
    "\nempty = \"any\"",
    "\nempty = \"king\"",
    "\nempty = \"reserve\"",
    "\nat = [",
    "\nat = [0, 0]",
    "\nstep = [",
    "\nplaces = [[",
    "], [",
    ", 0]",
    ", 1]",
    ", ",
    "\nroom = ",
    "\n\n[columns.covered-by]",
    " = \"t",
    "\"\nt",
    " t",
    "\n\n[score]\nhome = ",
    "\nback = -15\nfrom-waste = 5\nturn-up = 5\nturn-over = [-100]",
    "\nturn-over-drawing-three = [",
    "\nleast = 0\ntimed = true",
    "\n\n[options]",
    "\nscoring = [\"standard\", \"vegas\", \"none\"]",
    "\"unlimited\"",
    " = ",
];

pub fn pack(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let Some(&byte) = rest.first() {
        let fitting =
            (128..=u8::MAX).zip(PHRASES).filter(|(_, it)| rest.starts_with(it.as_bytes()));
        let phrase = fitting.max_by_key(|(_, phrase)| phrase.len());
        match phrase {
            Some((code, _)) => bytes.push(code),
            None if matches!(byte, 1..128) => bytes.push(byte),
            None => bytes.extend([0, byte]),
        }
        rest = &rest[phrase.map_or(1, |(_, phrase)| phrase.len())..];
    }
    packing::pack_bytes(&bytes)
}

/// The text that [`pack`] writes as `packed`.
pub fn unpack(packed: &str) -> Option<String> {
    let (mut bytes, mut text) = (packing::unpack_bytes(packed)?.into_iter(), Vec::new());
    while let Some(byte) = bytes.next() {
        match byte {
            0 => text.push(bytes.next()?),
            1..128 => text.push(byte),
            _ => text.extend(PHRASES.get(usize::from(byte - 128))?.bytes()),
        }
    }
    String::from_utf8(text).ok()
}
