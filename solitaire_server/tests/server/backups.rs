//! Making a backup, and restoring it.

use std::env;

use crate::harness::*;

#[test]
fn a_backup_of_a_live_server_restores_its_records_and_sign_ins() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        ada.push(&[record(1, 0)]);
        let backup = storage.back_up();
        ada.push(&[record(2, 0)]);
        let again = storage.command(&["backup", backup.to_str().unwrap()]);
        assert!(again.unwrap_err().contains("never replaces a file"));

        drop(host);
        storage.restore(&backup);
        let host = Host::start(&storage, OPEN);
        assert_eq!(Session { api: host.api(), ..ada }.pull_all(), [record(1, 0)]);
    });
}

#[test]
fn a_backup_to_standard_output_is_all_that_goes_there() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let ada = host.api().new_player("Ada");
        ada.push(&[record(1, 0)]);
        let output = storage.run(&["backup", "-"]);
        assert!(output.status.success() && !storage.file("-").exists());
        assert!(!String::from_utf8_lossy(&output.stdout).contains("Backed up"));
        std::fs::write(storage.file("piped"), output.stdout).unwrap();
        ada.push(&[record(2, 0)]);

        drop(host);
        storage.restore(&storage.file("piped"));
        let host = Host::start(&storage, OPEN);
        assert_eq!(Session { api: host.api(), ..ada }.pull_all(), [record(1, 0)]);
    });
}

#[test]
fn after_a_restore_one_command_ends_every_sign_in_even_on_running_servers() {
    on_each_database(|storage| {
        let host = Host::start(&storage, OPEN);
        let desk = host.api().new_player("Ada");
        let stolen = host.api().sign_in("Ada", "Stolen");
        desk.push(&[record(1, 0)]);
        let backup = storage.back_up();
        desk.sign_out(Some(&stolen.device_id()));
        let unlisted = host.api().sign_in("Ada", "After the backup");

        drop(host);
        storage.restore(&backup);
        let hosts = [(); 2].map(|()| Host::start(&storage, OPEN));
        let key = || storage.value::<Vec<u8>>("SELECT secret FROM signing_key");
        let key_in_the_backup = key();
        assert!(storage.command(&["sign-out-all"]).unwrap().contains("signs in again"));
        assert_ne!(key(), key_in_the_backup);

        let again = hosts[0].api().sign_in("Ada", "Desk");
        assert_eq!(again.devices().len(), 1);
        for host in &hosts {
            let on_host = |session: &Session| Session { api: host.api(), ..session.clone() };
            assert_eq!(on_host(&again).pull_all(), [record(1, 0)]);
            [&desk, &stolen, &unlisted].into_iter().for_each(|it| on_host(it).assert_ended());
        }
    });
}

#[cfg(unix)]
#[test]
fn a_file_that_the_shell_makes_for_a_backup_or_an_export_is_private() {
    use std::fs::{File, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let storage = Storage::sqlite();
    storage.load_fixture(2);
    for command in ["backup", "export"] {
        let file = File::create(storage.file(command)).unwrap();
        file.set_permissions(Permissions::from_mode(0o644)).unwrap();
        let mut server = program(&storage.file(""));
        server.args([command, "-", "--database", &storage.url]).stdout(file);
        assert!(server.output().unwrap().status.success());
        let made = storage.file(command).metadata().unwrap();
        assert!(made.len() > 0 && made.permissions().mode() & 0o077 == 0, "{command}");
    }
}

#[test]
fn a_backup_trusts_the_certificates_that_the_server_trusts_and_no_others() {
    let Some(storage) = Storage::postgres() else { return };
    let certificate = env::var("FERROUS_TEST_POSTGRES_CERTIFICATE").unwrap();
    let run = |options: &str, system_roots: Option<&str>| {
        [&["invite"][..], &["backup", "-"]].map(|command| {
            let mut server = program(&storage.file(""));
            server.args(command).args(["--database", &format!("{}?{options}", storage.url)]);
            server.envs(system_roots.map(|file| ("SSL_CERT_FILE", file)));
            let output = server.output().unwrap();
            output.status.success().then_some(()).ok_or(String::from_utf8(output.stderr).unwrap())
        })
    };
    assert_eq!(run("sslmode=verify-full", Some(&certificate)), [Ok(()), Ok(())]);
    let own = format!("ssl-mode=verify-full&ssl-ca={certificate}&statement-cache-capacity=9");
    assert_eq!(run(&own, None), [Ok(()), Ok(())]);

    let [invite, backup] = run("sslmode=verify-full", None).map(Result::unwrap_err);
    assert!(invite.contains("?sslrootcert=FILE"), "{invite}");
    assert!(backup.contains("certificate verify failed"), "{backup}");
}
