//! The proxy that the environment names.

use std::env;
use std::io::{self, Read, Write};
use std::net::TcpListener;
use std::process::Command;
use std::thread;

use solitaire_data::sync::SyncError;

use crate::harness::*;

const SERVER: &str = "FERROUS_TEST_SERVER_BESIDE_PROXY";

/// The client runs in a process of its own, because all tests share this one's environment.
fn passes_with(variables: &[&str], proxy: &str, host: &Host, test: &str) {
    let mut command = Command::new(env::current_exe().unwrap());
    for name in ["ALL_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"] {
        command.env_remove(name).env_remove(name.to_lowercase());
    }
    command.envs(variables.iter().map(|name| (name, proxy))).env(SERVER, host.url());
    let report =
        String::from_utf8(command.args([test, "--exact"]).output().unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
}

/// Signs in at the server's port, by an address that does not count as private, and yet leads to
/// no other machine.
fn sign_in_through_proxy(url: &str) -> Option<SyncError> {
    let device = Device::registered(url);
    device.client.sign_in(&url.replace("http://127.0.0.1", "0.0.0.0"), "Ada", PASSWORD);
    device.outcome().err()
}

#[test]
fn the_systems_proxy_is_used_but_never_for_this_machine() {
    if let Ok(url) = env::var(SERVER) {
        return assert_eq!(sign_in_through_proxy(&url), Some(SyncError::ProxyLogin));
    }
    let host = Host::start(&Storage::sqlite(), OPEN);
    let proxy = Network::to(&host);
    proxy.set(Fault::Answer(Box::new(|_| Some(http_reply("407 Who Are You", "")))));
    let test = "proxy::the_systems_proxy_is_used_but_never_for_this_machine";
    passes_with(&["HTTP_PROXY", "HTTPS_PROXY"], &proxy.url, &host, test);
    assert_eq!(proxy.requests(), [format!("0.0.0.0:{}", host.address.port())]);
}

#[test]
fn a_socks_proxy_is_used() {
    if let Ok(url) = env::var(SERVER) {
        return assert_eq!(sign_in_through_proxy(&url), Some(SyncError::NotHttps));
    }
    let host = Host::start(&Storage::sqlite(), OPEN);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, (report, ports)) = (listener.local_addr().unwrap(), std::sync::mpsc::channel());
    thread::spawn(move || answer_socks(&listener, |port| report.send(port).unwrap()));
    passes_with(
        &["ALL_PROXY"],
        &format!("socks5h://{address}"),
        &host,
        "proxy::a_socks_proxy_is_used",
    );
    assert_eq!(ports.try_recv(), Ok(host.address.port()));
}

/// Grants one SOCKS 5 tunnel, reports the port that it was for, and answers in plain HTTP itself.
fn answer_socks(listener: &TcpListener, report: impl FnOnce(u16)) -> io::Result<()> {
    let (mut client, _) = listener.accept()?;
    let (mut greeting, mut request) = ([0; 3], [0; 10]);
    client.read_exact(&mut greeting)?;
    client.write_all(&[5, 0])?;
    client.read_exact(&mut request)?;
    report(u16::from_be_bytes([request[8], request[9]]));
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
    client.read_exact(&mut [0])?;
    client.write_all(&http_reply("400 Bad Request", ""))?;
    io::copy(&mut client, &mut io::sink()).map(drop)
}
