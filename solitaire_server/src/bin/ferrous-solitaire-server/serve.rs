//! The `serve` command.

use std::io::{self, Write};

use anyhow::Context;
use solitaire_server::{Database, Location, Registration, Server, Settings};
use tokio::net::TcpListener;

#[derive(clap::Args)]
pub struct Options {
    /// Address and port to listen on
    #[arg(
        long,
        env = "FERROUS_SOLITAIRE_LISTEN",
        value_name = "ADDR",
        default_value = "127.0.0.1:8080"
    )]
    listen: String,

    #[command(flatten)]
    settings: Settings,
}

pub async fn run(location: &Location, Options { listen, settings }: Options) -> anyhow::Result<()> {
    let listener = TcpListener::bind(listen.trim())
        .await
        .with_context(|| format!("cannot listen on {listen:?}; --listen takes ADDRESS:PORT"))?;
    let database =
        Database::create(location).await.with_context(|| format!("cannot open {location}"))?;
    let stop = stop_signal().context("cannot watch for signals")?;
    tracing::info!(
        version = %env!("CARGO_PKG_VERSION"),
        database = %location,
        registration = %format!("{:?}", settings.registration).to_lowercase(),
        trusted_proxies = ?settings.trusted_proxies,
        auth_per_minute = settings.auth_per_minute,
        account_mib = settings.account_mib,
        request_seconds = settings.request_seconds,
        "settings"
    );
    if settings.registration == Registration::Invite
        && let Some(code) = database.first_invite().await?
    {
        // The code goes to standard output, because the log must hold no secrets.
        writeln!(io::stdout(), "No account yet. Create the first with this invite code: {code}")?;
    }
    let server = Server::new(database, settings).await?;
    tracing::info!("listening on http://{}", listener.local_addr()?);
    server.run(listener, stop).await;
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
