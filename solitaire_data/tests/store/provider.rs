//! Sync through a provider that is not the server, made from nothing but the trait.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use async_trait::async_trait;
use solitaire_core::{Achievement, DeckStyle};
use solitaire_data::sync::{
    Page, ProviderChoice, Record, SyncClient, SyncError, SyncEvent, SyncProvider, SyncResponse,
    Tally,
};

use crate::harness::*;

const PAGE_RECORDS: usize = 2;

#[derive(Default)]
struct InMemory(Mutex<Held>);

#[derive(Default)]
struct Held {
    records: Vec<Record>,
    tally: Tally,
    records_pulled: usize,
    mirrored: Vec<Achievement>,
    refuses_achievements: bool,
    is_signed_out: bool,
}

impl InMemory {
    fn held(&self) -> MutexGuard<'_, Held> {
        self.0.lock().unwrap()
    }
}

#[async_trait]
impl SyncProvider for InMemory {
    async fn pull(&self, cursor: Option<u64>) -> Result<Page, SyncError> {
        let mut held = self.held();
        let start = cursor.unwrap_or(0) as usize;
        let end = held.records.len().min(start + PAGE_RECORDS);
        held.records_pulled += end - start;
        let tally = (end == held.records.len()).then_some(held.tally);
        Ok(Page { records: held.records[start..end].to_vec(), cursor: end as u64, tally })
    }

    async fn push(&self, records: &[Record]) -> Result<SyncResponse, SyncError> {
        let mut held = self.held();
        let before = held.tally.count;
        for record in records {
            if !held.records.contains(record) {
                held.tally.add(record.id);
                held.records.push(record.clone());
            }
        }
        let tally = held.tally;
        Ok(SyncResponse { new: tally.count - before, refused: vec![], cursor: tally.count, tally })
    }

    fn backend_name(&self) -> &'static str {
        "memory"
    }

    fn is_authenticated(&self) -> bool {
        !self.held().is_signed_out
    }

    async fn mirror_achievement(&self, achievement: Achievement) -> Result<(), SyncError> {
        let mut held = self.held();
        if held.refuses_achievements {
            return Err(SyncError::Unreachable);
        }
        held.mirrored.push(achievement);
        Ok(())
    }
}

/// Starts a client, and waits for its first sync.
fn connect(game: &Running, provider: &Arc<InMemory>) -> SyncClient {
    let (history, clock) = (game.store.history(), game.clock.clone());
    let client = SyncClient::with_provider(
        history,
        ProviderChoice::Other(provider.clone()),
        clock,
        Arc::new(|| ()),
    );
    assert!(client.wait_until_idle(Duration::from_secs(120)));
    client
}

fn events(client: &SyncClient) -> Vec<SyncEvent> {
    assert!(client.wait_until_idle(Duration::from_secs(120)));
    client.poll()
}

fn sync(client: &SyncClient) -> Vec<SyncEvent> {
    client.poll();
    client.sync_now();
    events(client)
}

#[test]
fn two_devices_come_to_agree() {
    let (homes, provider) = ([Home::new(), Home::new()], Arc::default());
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.finish([won(), won(), begun()]);
    laptop.finish([won()]);
    laptop.change(|settings| settings.deck = DeckStyle::Dark);

    let [desk_sync, _laptop_sync] = [&desk, &laptop].map(|game| connect(game, &provider));
    assert!(matches!(sync(&desk_sync)[..], [SyncEvent::Synced { pulled: 2.., .. }]));
    for game in [&mut desk, &mut laptop] {
        game.settle();
        assert_eq!((game.won_and_lost(), game.settings.deck), ((3, 1), DeckStyle::Dark));
    }
    assert_eq!(desk_sync.status().backend, Some("memory"));
}

#[test]
fn the_next_start_goes_on_from_where_sync_had_got() {
    let (home, provider) = (Home::new(), Arc::default());
    let mut game = home.start();
    game.finish([won(), begun()]);
    drop(connect(&game, &provider));
    assert_eq!(events(&connect(&game, &provider)), [SyncEvent::Synced { pulled: 0, pushed: 0 }]);
    assert_eq!(provider.held().records_pulled, 0);
}

#[test]
fn nothing_is_sent_until_the_provider_is_authenticated() {
    let (home, provider) = (Home::new(), Arc::<InMemory>::default());
    let mut game = home.start();
    game.finish([begun()]);
    provider.held().is_signed_out = true;
    let client = connect(&game, &provider);
    assert_eq!((sync(&client), client.status().signed_in), (vec![], false));
    assert_eq!(provider.held().records, []);

    provider.held().is_signed_out = false;
    assert!(client.status().signed_in);
    sync(&client);
    assert_eq!(provider.held().records, game.records());
}

#[test]
fn each_achievement_is_mirrored_once_and_a_refusal_fails_no_sync() {
    let (home, provider) = (Home::new(), Arc::<InMemory>::default());
    let mut game = home.start();
    game.finish([won()]);
    provider.held().refuses_achievements = true;
    let client = connect(&game, &provider);
    assert!(matches!(events(&client)[..], [SyncEvent::Synced { .. }]));

    provider.held().refuses_achievements = false;
    sync(&client);
    sync(&client);
    let mut unlocked = game.unlocked();
    unlocked.sort();
    assert!(!unlocked.is_empty());
    assert_eq!(provider.held().mirrored, unlocked);
}

#[test]
fn a_request_about_an_account_fails_and_sync_goes_on() {
    let home = Home::new();
    let game = home.start();
    let client = connect(&game, &Arc::default());
    client.poll();
    client.sign_out();
    assert!(matches!(events(&client)[..], [SyncEvent::Failed(_)]));
    assert!(matches!(sync(&client)[..], [SyncEvent::Synced { .. }]));
}
