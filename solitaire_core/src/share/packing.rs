//! Moves as few characters.
//!
//! A move is its place, from 1, among the legal moves sorted by their notation, in as many bits as
//! their count needs. Five bits make a character, and zeros fill the last.

use super::format::{MAX_MOVES, ShareError};
use crate::rules::{GameState, Move, Position};

/// Crockford's base 32, which has no letter that looks like a digit.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
pub const CHECK_LENGTH: usize = 4;
/// The largest prime that fits the check, so any one wrong character or swapped pair changes it.
const CHECK_MODULUS: usize = 1_048_573;

pub fn pack(game: &GameState) -> String {
    let mut bits = Vec::new();
    for (board, mv) in game.positions().zip(game.moves()) {
        let (choices, width) = choices(&board);
        let place = 1 + choices.iter().take_while(|&choice| choice != mv).count();
        bits.extend(bits_of(place, width));
    }
    characters(bits)
}

pub fn pack_bytes(bytes: &[u8]) -> String {
    characters(bytes.iter().flat_map(|&byte| bits_of(byte.into(), 8)).collect())
}

pub fn unpack_bytes(text: &str) -> Option<Vec<u8>> {
    Some(bits_in(text).ok()?.chunks_exact(8).map(|bits| number(bits) as u8).collect())
}

pub fn unpack(start: Position, text: &str) -> Result<GameState, ShareError> {
    let bits = bits_in(text)?;
    let mut game = GameState::new(start);
    let mut rest = bits.as_slice();
    while rest.contains(&true) {
        if game.moves().len() == MAX_MOVES {
            return Err(ShareError::TooManyMoves);
        }
        let illegal = ShareError::IllegalMove(game.moves().len() + 1);
        let (choices, width) = choices(game.board());
        let place = rest.split_off(..width).map_or(0, number);
        let &mv = place.checked_sub(1).and_then(|at| choices.get(at)).ok_or(illegal)?;
        game.play(mv).or(Err(illegal))?;
    }
    Ok(game)
}

pub fn check(line: &str) -> String {
    let sum = line.bytes().fold(0, |sum, byte| (sum * 131 + usize::from(byte)) % CHECK_MODULUS);
    characters(bits_of(sum, 5 * CHECK_LENGTH).collect())
}

/// The legal moves in order, and how many bits a choice among them takes.
fn choices(board: &Position) -> (Vec<Move>, usize) {
    let mut moves = board.legal_moves();
    moves.sort_by_cached_key(|&mv| board.rules().write_move(mv));
    let width = usize::BITS - moves.len().leading_zeros();
    (moves, width as usize)
}

fn bits_of(number: usize, width: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| number >> place & 1 == 1)
}

fn number(bits: &[bool]) -> usize {
    bits.iter().fold(0, |number, &bit| number << 1 | usize::from(bit))
}

fn bits_in(text: &str) -> Result<Vec<bool>, ShareError> {
    let mut bits = Vec::new();
    for character in text.chars() {
        let digit = DIGITS.iter().position(|&digit| char::from(digit) == character);
        bits.extend(bits_of(digit.ok_or(ShareError::StrayCharacter(character))?, 5));
    }
    Ok(bits)
}

fn characters(mut bits: Vec<bool>) -> String {
    bits.resize(bits.len().next_multiple_of(5), false);
    bits.chunks(5).map(|digit| char::from(DIGITS[number(digit)])).collect()
}
