//! The two messages that carry records.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use uuid::Uuid;

use crate::{Record, Tally};

/// Records on their way, in the order in which the sender got them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyncPayload {
    /// What a client sends in a push.
    Push(Vec<Record>),
    /// What a server answers to a pull.
    Page(Page),
}

/// Some of an account's records, in answer to a pull.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The records, in the order in which they were stored.
    pub records: Vec<Record>,
    /// Where the next pull starts.
    pub cursor: u64,
    /// On the last page, the tally of the whole account. `None` means that another page follows.
    pub tally: Option<Tally>,
}

/// The JSON of both messages. Serde's untagged enums cannot read a record's raw body.
#[derive(Default, Serialize, Deserialize)]
struct Fields<'a> {
    records: Cow<'a, [Record]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    more: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digest: Option<Uuid>,
}

impl SyncPayload {
    /// The page, unless this is a push.
    pub fn into_page(self) -> Option<Page> {
        match self {
            Self::Page(page) => Some(page),
            Self::Push(_) => None,
        }
    }
}

impl Serialize for SyncPayload {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = match self {
            Self::Push(records) => Fields { records: records.into(), ..Fields::default() },
            Self::Page(Page { records, cursor, tally }) => Fields {
                records: records.into(),
                cursor: Some(*cursor),
                more: Some(tally.is_none()),
                count: tally.map(|tally| tally.count),
                digest: tally.map(|tally| tally.digest),
            },
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SyncPayload {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields { records, cursor, more, count, digest } = Fields::deserialize(deserializer)?;
        let records = records.into_owned();
        let tally = count.zip(digest).map(|(count, digest)| Tally { count, digest });
        match (cursor, more, tally) {
            (None, None, _) => Ok(Self::Push(records)),
            (Some(cursor), Some(true), _) => Ok(Self::Page(Page { records, cursor, tally: None })),
            (Some(cursor), Some(false), Some(_)) => Ok(Self::Page(Page { records, cursor, tally })),
            _ => Err(D::Error::custom("a page lacks its cursor, `more`, count or digest")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_message_has_the_released_json() {
        let record = Record::from_json(r#"{"z": 1.50}"#.into()).unwrap();
        let list = format!(r#""records":[{{"id":"{}","body":{{"z": 1.50}}}}]"#, record.id);
        let page =
            |tally| SyncPayload::Page(Page { records: vec![record.clone()], cursor: 7, tally });
        let last = format!(r#","cursor":7,"more":false,"count":1,"digest":"{}""#, record.id);
        for (payload, rest) in [
            (SyncPayload::Push(vec![record.clone()]), ""),
            (page(None), r#","cursor":7,"more":true"#),
            (page(Some(Tally { count: 1, digest: record.id })), &last),
        ] {
            let json = format!("{{{list}{rest}}}");
            assert_eq!(serde_json::to_string(&payload).unwrap(), json);
            assert_eq!(serde_json::from_str::<SyncPayload>(&json).unwrap(), payload);
        }
    }

    #[test]
    fn half_a_page_is_refused() {
        for rest in [r#""cursor":7"#, r#""more":true"#, r#""cursor":7,"more":false,"count":1"#] {
            let json = format!(r#"{{"records":[],{rest}}}"#);
            assert!(serde_json::from_str::<SyncPayload>(&json).is_err(), "{json}");
        }
    }
}
