//! Plain HTTP calls. Every one is checked against the OpenAPI description.

use reqwest::header::HeaderMap;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use solitaire_sync::wire::{
    Device, DeviceList, MemberPost, Membership, PostPage, Publications, Publish, SignOut, Tokens,
    route,
};
use solitaire_sync::{Page, Record, SyncPayload, SyncResponse};

use super::{PASSWORD, block_on, description};

#[derive(Clone)]
pub struct Api {
    pub client: Client,
    pub url: String,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

/// A signed-in player.
#[derive(Clone)]
pub struct Session {
    pub api: Api,
    pub tokens: Tokens,
}

/// The record numbered `n`, with `padding` more bytes.
pub fn record(n: usize, padding: usize) -> Record {
    Record::new(&json!({ "kind": "note", "n": n, "text": "x".repeat(padding) })).unwrap()
}

impl Api {
    pub fn new(url: String) -> Self {
        #[allow(deprecated, reason = "as in the client")]
        rustls::crypto::ring::default_provider().install_default().ok();
        Self { client: Client::builder().no_proxy().tls_certs_only([]).build().unwrap(), url }
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.url))
    }

    pub fn post(&self, path: &str, body: &impl serde::Serialize) -> RequestBuilder {
        self.client.post(format!("{}{path}", self.url)).json(body)
    }

    pub fn send(&self, request: RequestBuilder) -> Reply {
        let request = request.build().unwrap();
        let reply = block_on(async {
            let response = self.client.execute(request.try_clone().unwrap()).await.unwrap();
            let (status, headers) = (response.status().as_u16(), response.headers().clone());
            Reply { status, headers, text: response.text().await.unwrap() }
        });
        description::check(&request, &reply);
        reply
    }

    pub fn register(&self, name: &str, password: &str, invite: &str) -> Reply {
        let form = json!({ "username": name, "password": password, "invite": invite });
        self.send(self.post(route::REGISTER, &form))
    }

    pub fn login(&self, name: &str, password: &str) -> Reply {
        self.send(self.post(route::LOGIN, &json!({ "username": name, "password": password })))
    }

    pub fn refresh(&self, token: &str) -> Reply {
        self.send(self.post(route::REFRESH, &json!({ "refresh_token": token })))
    }

    pub fn pull_with(&self, token: &str) -> Reply {
        self.send(self.get(route::PULL).bearer_auth(token))
    }

    pub fn sign_in(&self, name: &str, device_name: &str) -> Session {
        let form = json!({ "username": name, "password": PASSWORD, "device_name": device_name });
        Session { api: self.clone(), tokens: self.send(self.post(route::LOGIN, &form)).ok() }
    }

    pub fn new_player(&self, name: &str) -> Session {
        Session { api: self.clone(), tokens: self.register(name, PASSWORD, "").ok() }
    }
}

impl Reply {
    #[track_caller]
    pub fn ok<T: serde::de::DeserializeOwned>(&self) -> T {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// The status and the code of a failure, as in `401 bad_token`.
    pub fn refusal(&self) -> String {
        let body: Value = serde_json::from_str(&self.text).unwrap();
        format!("{} {}", self.status, body["code"].as_str().unwrap_or_default())
    }
}

impl Session {
    pub fn send(&self, request: RequestBuilder) -> Reply {
        self.api.send(request.bearer_auth(&self.tokens.access_token))
    }

    pub fn push(&self, records: &[Record]) -> SyncResponse {
        let payload = SyncPayload::Push(records.to_vec());
        self.send(self.api.post(route::PUSH, &payload)).ok()
    }

    pub fn pull(&self, cursor: Option<u64>) -> Page {
        let reply = self.send(self.api.get(route::PULL).query(&[("cursor", cursor)]));
        let payload: SyncPayload = reply.ok();
        payload.into_page().unwrap()
    }

    pub fn pull_all(&self) -> Vec<Record> {
        let mut all = self.pull(None);
        while all.tally.is_none() {
            let page = self.pull(Some(all.cursor));
            all = Page { records: [all.records, page.records].concat(), ..page };
        }
        all.records
    }

    pub fn publish(&self, replaced: &[Record], publication: Option<&Record>) -> Reply {
        let replaces = replaced.iter().map(|record| record.id).collect();
        let publish = Publish { replaces, publication: publication.cloned() };
        self.send(self.api.post(route::UNFINISHED, &publish))
    }

    pub fn publications(&self) -> Vec<Record> {
        self.send(self.api.get(route::UNFINISHED)).ok::<Publications>().publications
    }

    pub fn devices(&self) -> Vec<Device> {
        self.send(self.api.get(route::DEVICES)).ok::<DeviceList>().devices
    }

    pub fn device_id(&self) -> String {
        self.devices().into_iter().find(|device| device.current).unwrap().id
    }

    /// Returns the devices that are left.
    pub fn sign_out(&self, device: Option<&str>) -> Vec<Device> {
        let form = SignOut { device: device.map(Into::into) };
        self.send(self.api.post(route::SIGN_OUT, &form)).ok::<DeviceList>().devices
    }

    pub fn set_member(&self, member: bool) {
        let reply = self.send(self.api.post(route::DAILY_MEMBERSHIP, &Membership { member }));
        assert_eq!(reply.ok::<Membership>().member, member);
    }

    pub fn post(&self, day: &str, deal: &str, body: &str) -> Reply {
        let post = json!({ "day": day, "deal": deal, "body": body });
        self.send(self.api.post(route::DAILY_POSTS, &post))
    }

    /// All the posts under `day`, each as `name deal body`, with a `*` before the reader's own.
    pub fn posts(&self, day: &str) -> Vec<String> {
        let (mut posts, mut next) = (Vec::new(), Some(0));
        while let Some(start) = next {
            let request = self.api.get(route::DAILY_POSTS).query(&[("day", day)]);
            let page: PostPage = self.send(request.query(&[("start", start)])).ok();
            posts.extend(page.posts.into_iter().map(|MemberPost { name, own, deal, body }| {
                format!("{}{name} {deal} {body}", if own { "*" } else { "" })
            }));
            next = page.next;
        }
        posts
    }

    #[track_caller]
    pub fn assert_ended(&self) {
        assert_eq!(self.api.pull_with(&self.tokens.access_token).refusal(), "401 bad_token");
        assert_eq!(self.api.refresh(&self.tokens.refresh_token).refusal(), "401 bad_token");
    }
}
