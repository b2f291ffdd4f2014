//! The nginx configuration that we ship, with TLS from a private CA and a sub-path.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command};

use solitaire_data::sync::{CA_FILE, SyncError};

use crate::harness::*;

const CERTIFICATES: &str = "
    new='openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1'
    $new -subj /CN=Home -keyout ca.key -out ca.pem &&
    $new -subj /CN=localhost -keyout privkey.pem -out fullchain.pem -CA ca.pem -CAkey ca.key \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";

struct Nginx(Child);

impl Nginx {
    /// Returns it with its address.
    fn before(host: &Host, folder: &Path) -> (Self, String) {
        let made =
            Command::new("sh").args(["-c", CERTIFICATES]).current_dir(folder).output().unwrap();
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let site = include_str!("../../../packaging/nginx.conf")
            .replace("listen [::]:443 ssl;", "")
            .replace("443", &address)
            .replace("127.0.0.1:8080", &host.address.to_string())
            .replace("/etc/letsencrypt/live/example.org/", "");
        let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"));
        let spools = spools.concat();
        let whole = format!(
            "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {spools} {site} }}"
        );
        fs::write(folder.join("nginx.conf"), whole).unwrap();
        let mut command = Command::new("/usr/sbin/nginx");
        let mut nginx = Self(
            command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder).spawn().unwrap(),
        );
        wait_for(|| {
            assert_eq!(nginx.0.try_wait().unwrap(), None);
            TcpStream::connect(&address).ok()
        });
        (nginx, address)
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
#[ignore = "needs Debian's nginx and openssl"]
fn two_devices_sync_through_nginx_once_they_trust_its_authority() {
    let folder = tempfile::tempdir().unwrap();
    let mut host =
        Host::start(&Storage::sqlite(), "--registration open --trusted-proxies 127.0.0.1");
    let (_nginx, address) = Nginx::before(&host, folder.path());
    let address = format!("{address}/solitaire/");
    host.api().new_player("Ada");

    let [desk, laptop] = [Device::new(), Device::new()];
    desk.client.sign_in(&address, "Ada", PASSWORD);
    assert!(matches!(desk.outcome(), Err(SyncError::Certificate(_))));
    for device in [&desk, &laptop] {
        fs::copy(folder.path().join("ca.pem"), device.file(CA_FILE)).unwrap();
    }
    desk.store.history().append((0..20).map(|n| record(n, 60_000)).collect()).unwrap();
    let desk = desk.signed_in(&address);
    assert!(laptop.signed_in(&address).records() == desk.records());

    host.kill();
    assert_eq!(desk.sync(), Err(SyncError::ServerDown(502)));
}
