//! Keeping the player's own games in step: the files of `games/`, and the history's names.

use std::sync::Arc;

use solitaire_core::{Description, DescriptionError, Variant};

use super::open_history::OpenHistory;
use crate::{
    disk::{
        folder::Folder,
        game_files::{BadGameFile, GAMES, GameFiles, MOST_GAMES},
        seen_games::{self, SeenFile, SeenGames, digest},
    },
    records::{body::Body, names::name_key},
    store::clock::Clock,
    totals::own_games::{OwnGame, OwnGames},
};

/// Every change becomes a record first. The files and the list then follow the history.
pub struct OwnGamesSaver {
    pub list: Arc<OwnGames>,
    /// The names to save or to delete, each with its description or none.
    requests: Vec<(String, Option<String>)>,
    /// `None` until the folder is first read.
    seen: Option<SeenGames>,
    /// What `games.json` holds.
    saved: SeenGames,
    /// The name and the text of each listed game whose file is behind the history.
    unwritten: Vec<(String, String)>,
    /// Whether the folder could be read at the last look.
    is_readable: bool,
    /// How many changes of name the history had at the last look, or `None` if another is due.
    names_seen: Option<u64>,
    is_unwritten: bool,
    clock: Clock,
}

impl OwnGamesSaver {
    pub fn new(clock: Clock) -> Self {
        Self {
            list: Arc::default(),
            requests: Vec::new(),
            seen: None,
            saved: SeenGames::new(),
            unwritten: Vec::new(),
            is_readable: false,
            names_seen: None,
            is_unwritten: false,
            clock,
        }
    }

    /// Has the next save look at the folder, and make the `change` to a name if there is one.
    pub fn request(&mut self, change: Option<(String, Option<Variant>)>) {
        let with_text = |(name, variant): (String, Option<Variant>)| {
            let text = variant.map(|variant| variant.text_named(&name));
            (name, text)
        };
        self.requests.extend(change.map(with_text));
        self.names_seen = None;
    }

    /// Records the changes to the files, then those that were asked for, and lists the games.
    pub fn record(&mut self, folder: Option<&Folder>, history: &mut OpenHistory) {
        if self.names_seen == Some(history.fold.names.changes) {
            return;
        }
        let (mut changes, mut bad_files) = (Vec::new(), Vec::new());
        if let Some(folder) = folder {
            let seen = self.seen.get_or_insert_with(|| {
                self.saved = seen_games::load(folder);
                self.saved.clone()
            });
            let is_known = |file: &str| seen.values().any(|it| it.file == file);
            let found = GameFiles::read(folder.path(), is_known);
            self.is_readable = found.is_ok();
            match found {
                Ok(Some(files)) => {
                    changes = changes_by_hand(seen, &files, history);
                    bad_files = files.bad;
                }
                // A folder that is gone as a whole is more likely lost than emptied.
                Ok(None) => seen.clear(),
                Err(bad) => bad_files.push(bad),
            }
        }
        for (name, text) in changes.into_iter().chain(self.requests.drain(..)) {
            let now = (self.clock)().to_utc();
            if let Some(record) = history.fold.names.change(&name, text.as_deref(), now) {
                history.record(Body::GameName(record));
            }
        }
        self.make_list(bad_files, history);
        (self.names_seen, self.is_unwritten) = (Some(history.fold.names.changes), true);
    }

    /// Brings the files up to the history, which must be on disk. So a file that cannot be written
    /// loses nothing: it is listed as bad, and tried again at the next look.
    pub fn write(&mut self, folder: &Folder, history: &OpenHistory) {
        let is_due = std::mem::take(&mut self.is_unwritten) && self.is_readable;
        let Some(seen) = self.seen.as_mut().filter(|_| is_due) else { return };
        let bad_files = &mut Arc::make_mut(&mut self.list).bad_files;
        for (name, text) in self.unwritten.drain(..) {
            let key = name_key(&name);
            match SeenFile::write(folder, &name, &text, seen.get(&key)) {
                Ok(written) => {
                    bad_files.retain(|bad| bad.file != written.file);
                    seen.insert(key, written);
                }
                Err(error) => bad_files.push(BadGameFile::new(GAMES, format!("{name}: {error}"))),
            }
        }
        for (key, _) in history.fold.names.all().filter(|(_, text)| text.is_none()) {
            let Some(old) = seen.get(key) else { continue };
            bad_files.retain(|bad| bad.file != old.file);
            match old.remove(folder) {
                Ok(()) => _ = seen.remove(key),
                Err(error) => bad_files.push(BadGameFile::new(&old.file, error)),
            }
        }
        if *seen != self.saved && seen_games::save(folder, seen).is_ok() {
            self.saved = seen.clone();
        }
    }

    fn make_list(&mut self, mut bad_files: Vec<BadGameFile>, history: &OpenHistory) {
        let named = history.fold.names.all().filter_map(|(key, text)| Some((key, text?)));
        let (named, mut games) = (Vec::from_iter(named.take(MOST_GAMES)), Vec::new());
        self.unwritten.clear();
        // The last description that is read names its rules, so the first name comes last.
        for (key, text) in named.into_iter().rev() {
            let seen = self.seen.as_ref().and_then(|seen| seen.get(key));
            match own_game(seen.map_or(GAMES, |it| &it.file), text) {
                Ok(game) if name_key(&game.name) != key => {}
                Ok(game) => {
                    if seen.is_none_or(|seen| seen.text != digest(text)) {
                        self.unwritten.push((game.name.clone(), text.into()));
                    }
                    games.push(game);
                }
                Err(error) => bad_files.push(error.into()),
            }
        }
        games.reverse();
        bad_files.sort_by(|a, b| a.file.cmp(&b.file));
        self.list = Arc::new(OwnGames { games, bad_files });
    }
}

fn own_game(file: &str, text: &str) -> Result<OwnGame, DescriptionError> {
    let name = Description::read(file, text)?.name;
    Ok(OwnGame { name, variant: Variant::from_description(file, text)? })
}

/// The names whose files were added, changed or deleted since they were `seen`, which they now are.
/// A file that has gone bad leaves its game as it was.
fn changes_by_hand(
    seen: &mut SeenGames,
    files: &GameFiles,
    history: &OpenHistory,
) -> Vec<(String, Option<String>)> {
    let (mut before, mut changes) = (std::mem::take(seen), Vec::new());
    for found in &files.good {
        let (name, text) = (&found.description.name, digest(&found.text));
        let key = name_key(name);
        let same = before.remove(&key).filter(|it| it.text == text && history.fold.names.has(&key));
        changes.extend(same.is_none().then(|| (name.clone(), Some(found.text.clone()))));
        let by_hand = same.is_none_or(|same| same.by_hand);
        seen.insert(key, SeenFile { file: found.file.clone(), text, by_hand });
    }
    for (key, old) in before {
        match files.bad.iter().any(|bad| bad.file == old.file) {
            true => _ = seen.insert(key, old),
            false => changes.push((key, None)),
        }
    }
    changes
}
