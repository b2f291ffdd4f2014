//! One game a line in, one JSON answer a line out.

use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use serde::Serialize;
use serde_json::value::RawValue;

use super::{GameLine, LineError, Tool, game_line::LINE_LIMIT, other_variant};
use crate::{GameState, Position};

#[derive(Serialize)]
struct Reply<'a, T> {
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    answer: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl<P: Position> Tool<P> {
    /// Answers each game on standard input, in order. Fails at the end if any line was bad.
    pub fn answer_each<T: Serialize>(
        &self,
        mut answer: impl FnMut(&GameState<P>) -> T,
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
            let reply = match line.and_then(|line| self.game(&line)) {
                Ok(game) => Reply { id, answer: Some(answer(&game)), error: None },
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
    fn game(&self, line: &GameLine) -> Result<GameState<P>, LineError> {
        other_variant::check(line, self.variant)?;
        let mut game = GameState::new((self.read_start)(line)?);
        let expected = format!("one string, such as {:?}", self.example_moves);
        game.play_text(&line.field::<String>("moves", &expected)?.unwrap_or_default())?;
        Ok(game)
    }
}
