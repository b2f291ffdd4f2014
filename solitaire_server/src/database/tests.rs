//! Batches of a known mix, which requests over HTTP cannot be made to form.

use std::sync::Arc;

use solitaire_sync::Record;
use tempfile::TempDir;

use super::batch::Job;
use super::rows::ROWS_PER_STATEMENT;
use super::{CallerLookup, Database, Note, Push};
use crate::name::Name;
use crate::token::{Bearer, Identity, Signer};

/// A database with the accounts Ada and Bo, and an identity of Bo's that has been revoked.
async fn database(folder: &TempDir) -> (Database, [Identity; 3]) {
    let location = format!("sqlite://{}", folder.path().join("sync.db").display());
    let database = Database::create(&location.parse().unwrap()).await.unwrap();
    let create = async |name| {
        database.create_account(&Name::parse(name).unwrap(), "", None).await.unwrap().unwrap()
    };
    let (ada, revoked) = (create("Ada").await, create("Bo").await);
    let bo = database.set_password(&revoked, "", None).await.unwrap().unwrap();
    (database, [ada, bo, revoked])
}

fn record(n: usize) -> Record {
    Record::from_json(format!(r#"{{"n":"{n:03}"}}"#)).unwrap()
}

#[tokio::test]
async fn each_push_of_a_batch_follows_the_earlier_ones_of_its_own_account() {
    let folder = TempDir::new().unwrap();
    let (database, [ada, bo, revoked]) = database(&folder).await;
    let room_for = |records: usize| (records * record(0).size()) as i64;
    let rounds = 0..ROWS_PER_STATEMENT;
    let pushes = rounds.clone().flat_map(|n| {
        [
            Push::new(ada.clone(), vec![record(0), record(n)], room_for(100)),
            Push::new(revoked.clone(), vec![record(999)], room_for(100)),
            Push::new(bo.clone(), vec![record(n)], room_for(5)),
        ]
    });
    let outcomes = Push::run_all(&database, &pushes.collect::<Vec<_>>()).await.unwrap();

    let found = outcomes.iter().map(|outcome| {
        outcome.as_ref().map(|it| (it.new, it.totals.tally.count as usize, it.over_quota.len()))
    });
    let expected = rounds.flat_map(|n| {
        [Some((1, n + 1, 0)), None, Some(if n < 5 { (1, n + 1, 0) } else { (0, 5, 1) })]
    });
    assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    let report = database.check().await.unwrap();
    assert!(report.damage.is_empty());
    assert_eq!(report.counts.records as usize, ROWS_PER_STATEMENT + 5);
}

#[tokio::test]
async fn each_lookup_of_a_batch_finds_its_own_account_or_is_refused() {
    let folder = TempDir::new().unwrap();
    let (database, [ada, bo, revoked]) = database(&folder).await;
    database.sign_out(&ada, "lost").await.unwrap();
    let keys = [database.signing_key().await.unwrap(), vec![7; 32]];
    let [current, replaced] = keys.map(|key| Arc::new(Signer::new(key).unwrap()));
    let cases = [
        (&revoked, "desk", &current, None),
        (&bo, "lost", &current, Some("Bo")),
        (&ada, "lost", &current, None),
        (&ada, "desk", &replaced, None),
        (&ada, "desk", &current, Some("Ada")),
    ]
    .repeat(ROWS_PER_STATEMENT);
    let lookups = cases.iter().map(|&(identity, device, signer, _)| CallerLookup {
        bearer: Bearer { stamp: identity.stamp.clone(), device: device.into() },
        signer: signer.clone(),
    });
    let callers = CallerLookup::run_all(&database, &lookups.collect::<Vec<_>>()).await.unwrap();

    assert_eq!(callers.len(), cases.len());
    for (caller, (.., name)) in callers.into_iter().zip(cases) {
        assert_eq!(caller.map(|caller| caller.unwrap().account.name).as_deref(), name);
    }
}

#[tokio::test]
async fn a_note_for_a_revoked_identity_is_dropped_and_the_rest_of_its_batch_is_kept() {
    let folder = TempDir::new().unwrap();
    let (database, [ada, bo, revoked]) = database(&folder).await;
    let seen = |identity| Note::Device { identity, device: "desk".into(), name: None };
    let notes = [seen(revoked), seen(ada), Note::Sync { account: bo.account }];
    Note::run_all(&database, &notes).await.unwrap();

    let users = database.users().await.unwrap();
    let noted: Vec<_> = users.iter().map(|user| (user.devices, user.last_sync.is_some())).collect();
    assert_eq!(noted, [(1, false), (0, true)]);
}
