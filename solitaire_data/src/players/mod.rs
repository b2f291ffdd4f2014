//! The players on one computer, each with a data folder of their own.

pub mod error;
mod files;
pub mod household;
mod name;
mod player;

use std::{fs, iter, path::PathBuf};

use self::error::PlayerError;
pub use self::player::{Player, PlayerId};
use crate::{
    disk::{
        error::{AlreadyRunning, DiskError},
        file,
        folder::Folder,
    },
    settings::all::Settings,
    store::{
        clock::Clock,
        handle::{Opened, Store},
    },
    threads::Wake,
};

/// The players of a root folder, which stays locked until the last clone of this is dropped.
///
/// The methods that take `&mut self` wait for the disk. A screen calls them on a clone in another
/// thread, and then keeps that clone.
#[derive(Clone)]
pub struct Players {
    root: Folder,
    /// In the order of their ids, so never empty.
    all: Vec<Player>,
    current: Player,
}

impl Players {
    /// Locks `root` and finds its players. The one who played last is the current one.
    pub fn open(root: PathBuf) -> Result<Self, AlreadyRunning> {
        let root = Folder::open(root)?;
        let player = |id, folder: PathBuf| Player { id, name: files::read_name(&folder), folder };
        let first = player(PlayerId::FIRST, root.path().into());
        let others = files::entries(&root).into_iter().filter_map(|entry| {
            let number = entry.parse::<u32>().ok().filter(|number| number.to_string() == entry)?;
            let (id, folder) = (PlayerId(number), root.file(files::PLAYERS).join(entry));
            (id > PlayerId::FIRST && !folder.is_file()).then(|| player(id, folder))
        });
        let mut all: Vec<Player> = iter::once(first.clone()).chain(others).collect();
        all.sort_by_key(|player| player.id);
        let last = files::read_last(&root);
        let current = all.iter().find(|player| Some(player.id) == last).cloned().unwrap_or(first);
        Ok(Self { root, all, current })
    }

    /// Every player, in the order that they were added.
    pub fn list(&self) -> &[Player] {
        &self.all
    }

    /// The player whose games [`Players::open_store`] opens.
    pub fn current(&self) -> &Player {
        &self.current
    }

    /// Opens the current player's data folder, as [`Store::open`] does. Drop the last store first.
    pub fn open_store(&self, clock: Clock, wake: Wake) -> Result<Opened, AlreadyRunning> {
        let folder = match self.current.id {
            PlayerId::FIRST => self.root.clone(),
            _ => Folder::open(self.current.folder.clone())?,
        };
        Ok(Store::open_in(Some(folder), clock, wake))
    }

    /// Makes a player the current one, now and at the next launch.
    pub fn select(&mut self, id: PlayerId) -> Result<(), PlayerError> {
        self.current = self.find(id)?.clone();
        // A full disk must not keep anyone from their games. At worst, the choice is forgotten.
        self.root.claim().and_then(|()| files::write_last(&self.root, id)).ok();
        Ok(())
    }

    /// Adds a player. Of the `current` settings, they get the window, scale, language and sound.
    pub fn add(&mut self, typed: &str, current: &Settings) -> Result<PlayerId, PlayerError> {
        let name = self.check_name(typed, None)?;
        self.root.claim()?;
        // The keyring knows a sign-in by its folder, so a removed player's number stays taken.
        let entries = files::entries(&self.root);
        let is_free = |number: &u32| {
            entries.iter().all(|entry| entry.split('.').next() != Some(&number.to_string()))
        };
        let id = PlayerId((PlayerId::FIRST.0 + 1..).find(is_free).unwrap_or_default());
        let folder = self.root.file(files::PLAYERS).join(id.0.to_string());
        // The folder gets its real name last, so that a crash leaves no half-made player.
        let unfinished = folder.with_extension("new");
        let created = files::create(&unfinished, name, current)
            .and_then(|()| file::rename(&unfinished, &folder).map_err(DiskError::at(&folder)));
        created.inspect_err(|_| drop(fs::remove_dir_all(&unfinished)))?;
        file::sync_folder(&self.root.file(files::PLAYERS));
        self.all.push(Player { id, name: Some(name.into()), folder });
        self.all.sort_by_key(|player| player.id);
        Ok(id)
    }

    /// Gives a player another name.
    pub fn rename(&mut self, id: PlayerId, typed: &str) -> Result<(), PlayerError> {
        let name = self.check_name(typed, Some(id))?;
        self.root.claim()?;
        files::write_name(&self.find(id)?.folder, name)?;
        for player in self.all.iter_mut().chain([&mut self.current]).filter(|it| it.id == id) {
            player.name = Some(name.into());
        }
        Ok(())
    }

    /// The player with `id`, if they can be removed.
    pub fn check_removal(&self, id: PlayerId) -> Result<&Player, PlayerError> {
        let player = self.find(id)?;
        if id == PlayerId::FIRST {
            return Err(PlayerError::IsFirst);
        }
        // The lock is let go at once, because Windows does not move a folder with an open file.
        if id == self.current.id || Folder::open(player.folder.clone()).is_err() {
            return Err(PlayerError::IsPlaying);
        }
        Ok(player)
    }

    /// Takes a player off the list, and returns where their folder has been moved to. Call
    /// [`sign_out_player`](crate::sync::sign_out_player) first, as the keyring knows the old place.
    pub fn remove(&mut self, id: PlayerId) -> Result<PathBuf, PlayerError> {
        let folder = &self.check_removal(id)?.folder;
        self.root.claim()?;
        let kept_as = file::move_aside(folder).map_err(DiskError::at(folder))?;
        self.all.retain(|player| player.id != id);
        Ok(kept_as)
    }

    /// The name that `typed` would give to a new player, or to the one with `id`. It needs no disk.
    pub fn check_name<'a>(
        &self,
        typed: &'a str,
        id: Option<PlayerId>,
    ) -> Result<&'a str, PlayerError> {
        let name = name::check(typed)?;
        let others = self.all.iter().filter(|player| Some(player.id) != id);
        let is_taken =
            others.filter_map(|player| player.name.as_ref()).any(|it| name::are_alike(it, name));
        if is_taken { Err(PlayerError::NameTaken) } else { Ok(name) }
    }

    fn find(&self, id: PlayerId) -> Result<&Player, PlayerError> {
        self.all.iter().find(|player| player.id == id).ok_or(PlayerError::NoSuchPlayer)
    }
}
