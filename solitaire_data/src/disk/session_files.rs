//! `game_state.json`, and the spare file that stands in for it while it cannot be read or
//! replaced.

use std::{sync::Arc, time::Duration};

use chrono::{DateTime, FixedOffset};
use solitaire_core::session::{EndedGame, Game, Outcome, Session};

use super::{
    error::{DiskError, ReadError},
    folder::Folder,
    history_file::HistoryFile,
    notice::SetAsideReason,
    session_copies::SessionCopies,
    session_json::{self, SIZE_LIMIT, SavedSession},
};
use crate::records::{body::Body, game_record::replay};

/// The file of the unfinished games.
pub const MAIN: &str = "game_state.json";
const SPARE: &str = "game_state.spare.json";

/// Remembers what the files held, so that no game is overwritten before the session has it.
pub struct SessionFiles {
    main: WatchedFile,
    spare: WatchedFile,
    copies: SessionCopies,
    /// Saves that have been read and not yet taken by the caller.
    pub found: Vec<SavedSession>,
    /// How many saves have been found in all.
    found_count: u64,
    /// Whether a file could not be read or replaced at the last save.
    pub must_try_again: bool,
}

struct WatchedFile {
    name: &'static str,
    /// Its text when it was last read or written.
    text: Option<String>,
    /// Which of the found saves this text was, from 1. The session must include that many saves
    /// before the file is overwritten.
    save_number: u64,
    /// What is wrong with the part of that text which could not be used.
    fault: Option<SetAsideReason>,
}

impl SessionFiles {
    /// Reads both files into [`Self::found`], the spare first, as it is the later. It writes nothing.
    pub fn open(folder: &Folder, now: DateTime<FixedOffset>) -> Self {
        let watched = |name| WatchedFile { name, text: None, save_number: 0, fault: None };
        let (mut spare, mut main) = (watched(SPARE), watched(MAIN));
        let found = [&mut spare, &mut main].map(|file| file.read_if_changed(folder, now));
        let found = found.into_iter().flatten().flatten().collect();
        Self {
            main,
            spare,
            copies: SessionCopies::default(),
            found,
            found_count: 0,
            must_try_again: false,
        }
    }

    /// Writes the games. `session` has taken in the first `includes` saves found since opening.
    pub fn save(
        &mut self,
        folder: &mut Folder,
        session: Option<&Session>,
        unrecorded: &[Arc<EndedGame>],
        includes: u64,
        now: DateTime<FixedOffset>,
    ) -> Result<(), DiskError> {
        self.must_try_again = false;
        let [main, spare] = [&mut self.main, &mut self.spare].map(|file| {
            match file.read_if_changed(folder, now) {
                Ok(None) => {}
                Ok(Some(found)) => {
                    self.found.push(found);
                    self.found_count += 1;
                    file.save_number = self.found_count;
                }
                Err(ReadError::Unusable(reason)) => {
                    folder.set_aside(file.name, reason)?;
                    file.text = None;
                }
                Err(ReadError::Unreadable(error)) => {
                    self.must_try_again = true;
                    folder.note_unreadable(file.name, &error);
                    return Err(error);
                }
            }
            file.make_safe_to_overwrite(folder, includes)
        });
        self.copies.read(folder, MAIN, now, |found| {
            self.found.push(found);
            self.found_count += 1;
            self.found_count
        });
        let Some(session) = session else { return Ok(()) };
        let text = session_json::write(session, unrecorded);
        let written = main.map(|()| self.main.write(folder, &text));
        if let Ok(Ok(())) = written {
            self.copies.set_aside(includes);
        }
        match (written, spare) {
            (Ok(Ok(())), Ok(())) if self.spare.text.is_some() => {
                folder.remove(SPARE)?;
                self.spare.text = None;
                Ok(())
            }
            (Ok(Err(DiskError { is_held: true, .. })), Ok(())) => {
                self.must_try_again = true;
                self.spare.write(folder, &text)
            }
            (Ok(written), _) => written,
            (Err(_), Ok(())) => self.spare.write(folder, &text),
            (Err(error), Err(_)) => Err(error),
        }
    }

    /// Writes a session as the spare file, which joins the games of any folder that it is copied to.
    pub fn save_as_spare(
        folder: &Folder,
        session: &Session,
        unrecorded: &[Arc<EndedGame>],
    ) -> Result<(), DiskError> {
        folder.write(SPARE, &session_json::write(session, unrecorded))
    }
}

impl WatchedFile {
    /// The games in the file, if it is not the one that was last read or written.
    fn read_if_changed(
        &mut self,
        folder: &Folder,
        now: DateTime<FixedOffset>,
    ) -> Result<Option<SavedSession>, ReadError> {
        let text = folder.read_text(self.name, SIZE_LIMIT)?.map(|text| text.trim_end().to_owned());
        if text == self.text {
            return Ok(None);
        }
        let (found, fault) = text.as_ref().map(|text| session_json::read(text, now)).unzip();
        let found = found.filter(|found| found.session.is_some() || !found.unrecorded.is_empty());
        match (found, fault.flatten()) {
            (None, Some(reason)) => Err(reason.into()),
            (found, fault) => {
                (self.text, self.fault) = (text, fault);
                Ok(found.map(|found| with_wins_completed(found, folder)))
            }
        }
    }

    /// Keeps a copy of a faulty file, and fails while the file holds games that the session lacks.
    fn make_safe_to_overwrite(
        &mut self,
        folder: &mut Folder,
        includes: u64,
    ) -> Result<(), DiskError> {
        if let Some(reason) = self.fault.clone() {
            folder.keep_copy(self.name, reason)?;
            self.fault = None;
        }
        if includes < self.save_number {
            let cause = "it holds games that have yet to be taken in".into();
            return Err(DiskError { path: folder.file(self.name), cause, is_held: false });
        }
        Ok(())
    }

    fn write(&mut self, folder: &Folder, text: &str) -> Result<(), DiskError> {
        if self.text.as_deref() != Some(text) {
            folder.write(self.name, text)?;
            self.text = Some(text.into());
        }
        Ok(())
    }
}

/// A crash can fall after a game has been reported won and before its last move is saved.
/// The report is then among the unrecorded games, or at the end of the history.
fn with_wins_completed(found: SavedSession, folder: &Folder) -> SavedSession {
    let SavedSession { session: Some(session), unrecorded } = found else { return found };
    let table = session.table();
    let reported = unrecorded.iter().map(|ended| &ended.game);
    let won = reported.filter(|game| game.is_won()).find(|game| game.id == table.id).cloned();
    let won = won.or_else(|| recorded_win(table, folder)).filter(|_| !table.is_over());
    let Some(won) = won else { return SavedSession { session: Some(session), unrecorded } };
    let mut completed = Session::new(won, session.kept().to_vec());
    completed.remember_help(session.helped_deals());
    SavedSession { session: Some(completed), unrecorded }
}

/// `game` as it ended, if the last records of the history say that it was won.
fn recorded_win(game: &Game, folder: &Folder) -> Option<Game> {
    HistoryFile::tail(folder, game.id).ok()?.iter().find_map(|record| match Body::of(record)? {
        Body::Game(body) | Body::VariantGame(body)
            if body.game == game.id && body.outcome == Outcome::Won =>
        {
            let state = replay(record).ok()?.game;
            Some(Game { state, elapsed: Duration::from_secs(body.seconds), ..game.clone() })
        }
        _ => None,
    })
}
