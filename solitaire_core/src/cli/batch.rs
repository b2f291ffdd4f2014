//! One game a line in, one JSON answer a line out.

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
use crate::rules::GameState;

#[derive(Serialize)]
struct Reply<'a, T> {
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    answer: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// Answers each game on standard input, in order. Fails at the end if any line was bad.
pub fn answer_each<T: Serialize>(
    scope: Scope,
    answer: impl Fn(&GameState) -> Result<T, LineError>,
) -> io::Result<ExitCode> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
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
        let reply = match line.and_then(|line| answer(&game(&line, scope)?)) {
            Ok(answer) => Reply { id, answer: Some(answer), error: None },
            Err(error) => {
                status = ExitCode::FAILURE;
                Reply { id, answer: None, error: Some(format!("line {number}: {error}")) }
            }
        };
        writeln!(out, "{}", serde_json::to_string(&reply)?)?;
        if too_long {
            input.skip_until(b'\n')?;
        }
    }
    Ok(status)
}

/// The game of `line`, with its moves played.
fn game(line: &GameLine, scope: Scope) -> Result<GameState, LineError> {
    let mut game = GameState::new(start::position(line, scope)?);
    let expected =
        format!("one string, such as {:?}", example_moves(game.board().rules().variant()));
    game.play_text(&line.field::<String>("moves", &expected)?.unwrap_or_default())?;
    Ok(game)
}
