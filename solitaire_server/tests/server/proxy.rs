//! The proxy that the environment names.

use std::env;
use std::process::Command;

use solitaire_data::sync::SyncError;

use crate::harness::*;

const SERVER: &str = "FERROUS_TEST_SERVER_BESIDE_PROXY";

/// The client runs in a process of its own, because all tests share this one's environment.
#[test]
fn the_systems_proxy_is_used_but_never_for_this_machine() {
    if let Ok(url) = env::var(SERVER) {
        let device = Device::registered(&url);
        // This does not count as a private address, and yet leads to no other machine.
        device.client.sign_in(&url.replace("http://127.0.0.1", "0.0.0.0"), "Ada", PASSWORD);
        return assert_eq!(device.outcome(), Err(SyncError::ProxyLogin));
    }
    let host = Host::start(&Storage::sqlite(), OPEN);
    let proxy = Network::to(&host);
    proxy.set(Fault::Answer(Box::new(|_| Some(http_reply("407 Who Are You", "")))));
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["proxy::the_systems_proxy_is_used_but_never_for_this_machine", "--exact"]);
    test.env(SERVER, host.url()).env_remove("NO_PROXY").env_remove("no_proxy");
    let output = test.envs(["HTTP_PROXY", "HTTPS_PROXY"].map(|name| (name, &proxy.url))).output();
    let report = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
    assert_eq!(proxy.requests(), [format!("0.0.0.0:{}", host.address.port())]);
}
