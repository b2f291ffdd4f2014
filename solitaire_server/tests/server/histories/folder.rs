//! The bad luck of a shared folder. Each device has a copy, and files are carried between them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use rand::prelude::*;
use tempfile::TempDir;

use super::{Medium, World};
use crate::harness::*;

/// The copies of one folder, and what the program that keeps them alike knows.
#[derive(Default)]
pub struct Copies {
    /// Each with the names that it had at the last scan.
    copies: Vec<(TempDir, BTreeSet<String>)>,
    /// What every copy should come to hold. `None` is a file that was removed.
    files: BTreeMap<String, Option<Vec<u8>>>,
}

impl Medium for Copies {
    const MISHAPS: &[fn(&mut World<Self>)] = &[
        World::carry_badly,
        World::carry_badly,
        World::carry_badly,
        World::make_a_conflict_copy,
        World::lose_files,
        World::damage_a_file,
    ];

    /// Every device starts in a copy that has the marker, and none of the others' records yet.
    fn join(&mut self, device: Device) -> Device {
        let copy = TempDir::new().unwrap();
        self.scan();
        for (name, bytes) in self.files.iter().filter(|(name, _)| name.ends_with(".txt")) {
            fs::write(copy.path().join(name), bytes.as_ref().unwrap()).unwrap();
        }
        let device = device.sharing(copy.path());
        self.copies.push((copy, BTreeSet::new()));
        device
    }

    fn deliver(&mut self) {
        self.carry(Some);
    }
}

impl Copies {
    /// Notes the files that devices have added and removed.
    fn scan(&mut self) {
        for (copy, known) in &mut self.copies {
            let entries = fs::read_dir(copy.path()).unwrap().flatten();
            let names = entries.map(|entry| entry.file_name().into_string().unwrap());
            let names: BTreeSet<_> = names.filter(|name| !name.ends_with(".tmp")).collect();
            self.files.extend(known.difference(&names).map(|name| (name.clone(), None)));
            for name in &names {
                let read = || fs::read(copy.path().join(name)).ok();
                self.files.entry(name.clone()).or_insert_with(read);
            }
            *known = names;
        }
    }

    /// Makes each change that a copy lacks. Given a file's size, `arrived` says how much of it
    /// gets there, or `None` if the change is late.
    fn carry(&mut self, mut arrived: impl FnMut(usize) -> Option<usize>) {
        self.scan();
        for (copy, known) in &mut self.copies {
            for (name, wanted) in &self.files {
                let path = copy.path().join(name);
                if fs::read(&path).ok() == *wanted {
                    continue;
                }
                match (wanted, arrived(wanted.as_ref().map_or(0, Vec::len))) {
                    (_, None) => {}
                    (None, _) => drop(fs::remove_file(path)),
                    (Some(bytes), Some(part)) => {
                        fs::write(path, &bytes[..part]).unwrap();
                        known.insert(name.clone());
                    }
                }
            }
        }
    }

    fn any_record_file(&mut self, random: &mut StdRng) -> Option<(String, Vec<u8>)> {
        self.scan();
        let files = self.files.iter().filter(|(name, _)| name.ends_with(".jsonl"));
        let files = files.filter_map(|(name, bytes)| Some((name, bytes.as_ref()?)));
        files.choose(random).map(|(name, bytes)| (name.clone(), bytes.clone()))
    }
}

impl World<Copies> {
    fn carry_badly(&mut self) {
        self.medium.carry(|bytes| match self.random.random_range(0..4) {
            0 => None,
            1 => Some(self.random.random_range(0..=bytes)),
            _ => Some(bytes),
        });
        self.sync();
    }

    fn make_a_conflict_copy(&mut self) {
        if let Some((name, bytes)) = self.medium.any_record_file(&mut self.random) {
            let copy = PathBuf::from(name).with_extension("sync-conflict-20270104-ABC.jsonl");
            self.medium.files.insert(copy.display().to_string(), Some(bytes));
        }
        self.carry_badly();
    }

    fn lose_files(&mut self) {
        for _ in 0..3 {
            let lost = self.medium.any_record_file(&mut self.random);
            self.medium.files.extend(lost.map(|(name, _)| (name, None)));
        }
        self.carry_badly();
    }

    fn damage_a_file(&mut self) {
        if let Some((name, mut bytes)) = self.medium.any_record_file(&mut self.random) {
            bytes.remove(self.random.random_range(0..bytes.len()));
            self.medium.files.insert(name, Some(bytes));
        }
        self.carry_badly();
    }
}
