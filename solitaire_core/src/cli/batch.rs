//! One game a line in, one JSON answer a line out. The whole input can also be one FreeCell board.

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use serde::Serialize;
use serde_json::value::RawValue;

use super::{
    game_line::{GameLine, LINE_LIMIT, LineError},
    released::example_moves,
    start::{self, Scope},
};
use crate::{
    rules::{GameState, Variant},
    share::{BoardError, read_board},
};

#[derive(Serialize)]
struct Reply<'a, T> {
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    answer: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// How the games on standard input are written.
#[derive(clap::Args, Default)]
pub struct Input {
    /// Read FreeCell's moves as catalogues write them, with no counts and no automatic moves
    #[arg(long)]
    standard: bool,
}

/// Answers each game on standard input, in order. Fails at the end if any line was bad.
pub fn answer_each<T: Serialize>(
    scope: Scope,
    Input { standard }: Input,
    answer: impl Fn(&GameState) -> Result<T, LineError>,
) -> io::Result<ExitCode> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let (opening, is_whole) = read_up_to_json(&mut input)?;
    let board = is_whole.then(|| read_board(&String::from_utf8_lossy(&opening)));
    if let Some(board) = board.filter(|board| *board != Err(BoardError::NotABoard)) {
        let answered = match scope {
            Scope::AnyGame | Scope::OneGame(Variant::FREECELL) => {
                board.map_err(LineError::from).and_then(|start| answer(&GameState::new(start)))
            }
            Scope::OneGame(_) | Scope::Described(_) => {
                Err(LineError::OtherVariant(Variant::FREECELL))
            }
        };
        return write_reply(&mut out, None, answered.map_err(|error| error.to_string()));
    }

    let mut input = opening.chain(input);
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let mut bytes = Vec::new();
        if input.by_ref().take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let too_long = bytes.len() > LINE_LIMIT && !bytes.ends_with(b"\n");
        let text = match str::from_utf8(&bytes) {
            _ if too_long => Err(LineError::TooLong),
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').trim()),
            Err(_) => Err(LineError::NotUtf8),
        };
        if matches!(text, Ok("")) {
            continue;
        }

        let line = text.and_then(GameLine::parse);
        let id = line.as_ref().ok().and_then(GameLine::id);
        let answered = line.and_then(|line| answer(&game(&line, scope, standard)?));
        if answered.is_err() {
            status = ExitCode::FAILURE;
        }
        write_reply(&mut out, id, answered.map_err(|error| format!("line {number}: {error}")))?;
        if too_long {
            input.skip_until(b'\n')?;
        }
    }
    Ok(status)
}

/// Reads up to the first line that starts as a JSON object does, and says whether there was none.
/// Only then can the input be a board, so a program that sends a game gets its answer at once.
fn read_up_to_json(input: &mut impl BufRead) -> io::Result<(Vec<u8>, bool)> {
    let (mut input, mut opening) = (input.take(LINE_LIMIT as u64), Vec::new());
    loop {
        let start = opening.len();
        if input.read_until(b'\n', &mut opening)? == 0 {
            return Ok((opening, input.limit() > 0));
        }
        if opening[start..].iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{') {
            return Ok((opening, false));
        }
    }
}

/// Writes one answer or error, and gives the status that it calls for.
fn write_reply<T: Serialize>(
    out: &mut impl Write,
    id: Option<&RawValue>,
    answered: Result<T, String>,
) -> io::Result<ExitCode> {
    let (reply, status) = match answered {
        Ok(answer) => (Reply { id, answer: Some(answer), error: None }, ExitCode::SUCCESS),
        Err(error) => (Reply { id, answer: None, error: Some(error) }, ExitCode::FAILURE),
    };
    writeln!(out, "{}", serde_json::to_string(&reply)?).map(|()| status)
}

/// The game of `line`, with its moves played. They are as catalogues write them if `standard`.
fn game(line: &GameLine, scope: Scope, standard: bool) -> Result<GameState, LineError> {
    let mut game = GameState::new(start::position(line, scope)?);
    let variant = game.board().rules().variant();
    let expected = format!("one string, such as {:?}", example_moves(variant));
    let moves = line.field::<String>("moves", &expected)?.unwrap_or_default();
    let is_freecell = variant == Variant::FREECELL;
    let played = match standard {
        true if is_freecell => game.play_standard(&moves),
        true => return Err(LineError::NoStandard),
        false => game.play_text(&moves),
    };
    match played {
        Ok(()) => Ok(game),
        Err(error) if is_freecell && game.up_to(0).play_standard(&moves).is_ok() => {
            Err(LineError::NeedsStandard(error))
        }
        Err(error) => Err(error.into()),
    }
}
