//! Running `pg_dump` so that it connects as the server itself does.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use tempfile::NamedTempFile;
use url::Url;

use crate::Error;

/// Options that `pg_dump` gets as variables, with each name that sqlx takes for them. It knows only
/// the first names, and other users could read a password on its command line.
const VARIABLES: [(&str, &[&str]); 5] = [
    ("PGPASSWORD", &["password"]),
    ("PGSSLMODE", &["sslmode", "ssl-mode"]),
    ("PGSSLROOTCERT", &["sslrootcert", "ssl-root-cert", "ssl-ca"]),
    ("PGSSLCERT", &["sslcert", "ssl-cert"]),
    ("PGSSLKEY", &["sslkey", "ssl-key"]),
];
/// How the options start that only sqlx knows. None of them matters to a dump.
const SQLX_ONLY: [&str; 2] = ["statement-cache-capacity", "options["];
/// This many bytes make the 64 characters of a line of PEM.
const PEM_LINE_BYTES: usize = 48;

pub fn run(url: &Url, file: &Path) -> Result<(), Error> {
    let (public, variables) = split(url);
    let mut command = Command::new("pg_dump");
    command.args(["--format=custom", "--no-password", "--dbname", public.as_str(), "--file"]);
    command.arg(file).envs(&variables);

    let setting = |name| variables.get(name).cloned().or_else(|| env::var(name).ok());
    let verifies = setting("PGSSLMODE").is_some_and(|mode| mode.starts_with("verify"));
    let roots = verifies.then(|| trusted_roots(setting("PGSSLROOTCERT"))).transpose();
    let roots = roots.map_err(|error| Error::Dump(format!("no certificates for it: {error}")))?;
    command.envs(roots.as_ref().map(|roots| ("PGSSLROOTCERT", roots.path())));

    match command.output() {
        Ok(output) if output.status.success() => Ok(()),
        Ok(output) => Err(Error::Dump(String::from_utf8_lossy(&output.stderr).trim().to_owned())),
        Err(error) => Err(Error::Dump(format!("{error}; is PostgreSQL's client installed?"))),
    }
}

/// Splits `url` into what goes on the command line and what goes in variables.
fn split(url: &Url) -> (Url, HashMap<&'static str, String>) {
    let password = url.password().map(|it| percent_decode_str(it).decode_utf8_lossy().into());
    let mut variables: HashMap<_, _> = password.map(|it| ("PGPASSWORD", it)).into_iter().collect();
    let mut kept = Vec::new();
    let as_written = url.query().unwrap_or_default().split('&').filter(|it| !it.is_empty());
    for ((key, value), option) in url.query_pairs().zip(as_written) {
        if let Some((variable, _)) = VARIABLES.iter().find(|(_, keys)| keys.contains(&&*key)) {
            variables.insert(variable, value.into());
        } else if !SQLX_ONLY.iter().any(|start| key.starts_with(start)) {
            kept.push(option);
        }
    }
    let mut public = url.clone();
    let _ = public.set_password(None);
    public.set_query(Some(kept.join("&").as_str()).filter(|query| !query.is_empty()));
    (public, variables)
}

/// A file of all that sqlx trusts: the system's authorities, and those in the file `own`.
/// `pg_dump` reads one file, and never the system's.
fn trusted_roots(own: Option<String>) -> io::Result<NamedTempFile> {
    let mut pem = own.map_or(Ok(String::new()), fs::read_to_string)?;
    for certificate in rustls_native_certs::load_native_certs().certs {
        let lines = certificate.chunks(PEM_LINE_BYTES).map(|line| BASE64_STANDARD.encode(line));
        let body = lines.collect::<Vec<_>>().join("\n");
        pem += &format!("\n-----BEGIN CERTIFICATE-----\n{body}\n-----END CERTIFICATE-----\n");
    }
    let mut file = NamedTempFile::new()?;
    file.write_all(pem.as_bytes())?;
    Ok(file)
}
