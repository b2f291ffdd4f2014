//! Server addresses. They are only parsed: nothing here connects.

use solitaire_data::sync::ServerAddress;
use url::Url;

use crate::mutator::{check_inputs, mutate};

const SAMPLES: [&str; 6] = [
    "example.org/cards/",
    " HTTPS://Example.ORG:443/a/../b//",
    "http://nas.local:8080",
    "http://192.168.1.9",
    "http://[fd00::1]:80/x",
    "bücher.example",
];
const WORDS: &str = "http:// https:// :// / // /. /.. /%2e \\ @ ? % %20 [ ] :: xn-- 0x .example 。";

/// An accepted address is stored as text, so it must read the same again. Routes are added to its
/// end, and it holds no credentials.
pub fn check(text: &str) {
    let Ok(address) = text.parse::<ServerAddress>() else { return };
    let written = address.to_string();
    assert_eq!(written.parse().as_ref(), Ok(&address));

    let route = Url::parse(&format!("{written}/route")).unwrap();
    assert_eq!(route.as_str().strip_suffix("/route"), Some(written.as_str()));
    assert!(route.path().ends_with("/route") && !route.path().ends_with("//route"));
    assert!(matches!(route.scheme(), "http" | "https"));
    assert_eq!((route.username(), route.password()), ("", None));
}

#[test]
fn a_mutated_address_is_refused_or_reads_the_same_again() {
    check_inputs(20_000, |rng| mutate(rng, &SAMPLES, WORDS), check);
}
