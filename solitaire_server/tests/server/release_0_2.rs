//! A game of release 0.2.0 against this server: its requests byte for byte, and its rules for a
//! reply.
//!
//! That release ignores fields and error codes that it does not know. It needs the status 200 for
//! success, takes any status from 500 for a server that is down, and refuses a page that has
//! `more` but is empty or does not move the cursor.

use reqwest::RequestBuilder;
use serde::Deserialize;
use solitaire_sync::{Record, RecordSet, Tally};
use uuid::Uuid;

use crate::damage::damage;
use crate::harness::*;

#[derive(Deserialize)]
struct Tokens {
    access_token: String,
    refresh_token: String,
}

#[derive(Deserialize)]
struct Page {
    records: Vec<Record>,
    cursor: u64,
    more: bool,
    count: Option<u64>,
    digest: Option<Uuid>,
}

#[derive(Deserialize)]
struct Pushed {
    new: u64,
    refused: Vec<serde_json::Value>,
    cursor: u64,
    count: u64,
    digest: Uuid,
}

struct OldGame {
    api: Api,
    tokens: Tokens,
    history: Vec<Record>,
    on_server: RecordSet,
    cursor: Option<u64>,
}

fn send(api: &Api, request: RequestBuilder) -> Reply {
    api.send(request.header("user-agent", "ferrous-solitaire/0.2.0"))
}

fn post(api: &Api, path: &str, body: String) -> RequestBuilder {
    api.post(path, &()).body(body)
}

impl OldGame {
    fn sign_in(host: &Host, path: &str) -> Self {
        let (api, form) = (host.api(), format!(r#"{{"username":"Ada","password":"{PASSWORD}"}}"#));
        let tokens = send(&api, post(&api, path, form)).ok();
        Self { api, tokens, history: Vec::new(), on_server: RecordSet::default(), cursor: None }
    }

    fn send(&self, request: RequestBuilder) -> Reply {
        send(&self.api, request.bearer_auth(&self.tokens.access_token))
    }

    fn refresh(&self) -> Reply {
        let form = format!(r#"{{"refresh_token":"{}"}}"#, self.tokens.refresh_token);
        send(&self.api, post(&self.api, "/api/auth/refresh", form))
    }

    /// A round, and if the tallies then differ, another from the start.
    fn sync(&mut self) {
        if !self.round() {
            (self.on_server, self.cursor) = Default::default();
            assert!(self.round(), "the game would say that the records do not add up");
        }
    }

    fn round(&mut self) -> bool {
        let mut theirs = self.pull();
        let unsent: Vec<_> =
            self.history.iter().filter(|record| !self.on_server.contains(record.id)).collect();
        if !unsent.is_empty() {
            let body = format!(r#"{{"records":{}}}"#, serde_json::to_string(&unsent).unwrap());
            let reply: Pushed = self.send(post(&self.api, "/api/sync/push", body)).ok();
            assert_eq!((reply.new, reply.refused.len()), (unsent.len() as u64, 0));
            self.on_server.merge(unsent.iter().map(|record| record.id));
            theirs = Tally { count: reply.count, digest: reply.digest };
            if theirs == self.on_server.tally() {
                self.cursor = Some(reply.cursor);
            }
        }
        theirs == self.on_server.tally()
    }

    fn pull(&mut self) -> Tally {
        loop {
            let request = self.api.get("/api/sync/pull").query(&[("cursor", self.cursor)]);
            let page: Page = self.send(request).ok();
            assert!(!page.more || (!page.records.is_empty() && Some(page.cursor) > self.cursor));
            self.cursor = Some(page.cursor);
            for record in page.records {
                record.verify().unwrap();
                self.on_server.merge([record.id]);
                if !self.history.contains(&record) {
                    self.history.push(record);
                }
            }
            if !page.more {
                return Tally { count: page.count.unwrap(), digest: page.digest.unwrap() };
            }
        }
    }
}

#[test]
fn an_old_game_syncs_mends_and_manages_its_account() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let mut first = OldGame::sign_in(&host, "/api/auth/register");
        first.history = (0..600).map(|n| record(n, 0)).collect();
        first.sync();
        damage(&storage, "body", "number = 500");
        let mut second = OldGame::sign_in(&host, "/api/auth/login");
        second.sync();
        assert_eq!(second.history.len(), 599);
        first.tokens = first.refresh().ok();
        first.sync();
        second.sync();
        assert_eq!(second.history.len(), 600);

        let change = format!(r#"{{"password":"{PASSWORD}","new_password":"battery staple"}}"#);
        first.tokens = first.send(post(&first.api, "/api/auth/change-password", change)).ok();
        assert_eq!(second.refresh().refusal(), "401 bad_token");
        let deletion = r#"{"password":"battery staple"}"#.into();
        assert_eq!(first.send(post(&first.api, "/api/auth/delete-account", deletion)).status, 200);
    });
}

#[test]
fn an_old_game_is_listed_without_a_name_and_can_be_signed_out() {
    let host = Host::start(&Storage::sqlite(), OPEN);
    let old = OldGame::sign_in(&host, "/api/auth/register");
    let new = host.api().sign_in("Ada", "Laptop");
    let listed = new.devices().into_iter().find(|device| device.name.is_none()).unwrap();
    new.sign_out(Some(&listed.id));
    assert_eq!(old.send(old.api.get("/api/sync/pull")).refusal(), "401 bad_token");
    assert_eq!(old.refresh().refusal(), "401 bad_token");
}
