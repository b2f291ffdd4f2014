//! The accept loop, with connection timeouts and graceful shutdown.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::{Database, Error, Settings, api, upkeep};

/// How long a request in progress gets to finish when its connection is being closed.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);
/// Every connection is closed after this long, even if the client never reads its replies.
const CONNECTION_LIFETIME: Duration = Duration::from_secs(600);
/// How long the rest of a refused request is read and dropped.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(2);

/// A server that is ready to take requests.
pub struct Server {
    router: Router,
    database: Database,
    head_timeout: Duration,
}

impl Server {
    /// Prepares to serve `database`, making its signing key if it has none.
    pub async fn new(database: Database, settings: Settings) -> Result<Self, Error> {
        let head_timeout = settings.request_timeout();
        let router = api::router(database.clone(), settings).await?;
        Ok(Self { router, database, head_timeout })
    }

    /// Serves until `shutdown`, then lets requests under way finish and closes the database.
    // `axum::serve` is not used, because it has no timeout for reading a request's headers.
    pub async fn run(self, mut listener: TcpListener, shutdown: impl Future<Output = ()>) {
        let mut shutdown = pin!(shutdown);
        let stop = watch::Sender::new(());
        let upkeep = tokio::spawn(upkeep::run(self.database.clone()));
        loop {
            let (stream, peer) = tokio::select! {
                accepted = Listener::accept(&mut listener) => accepted,
                () = &mut shutdown => break,
            };
            tokio::spawn(serve_connection(
                stream,
                peer,
                self.router.clone(),
                self.head_timeout,
                stop.subscribe(),
            ));
        }
        drop(listener);
        upkeep.abort();
        tracing::info!("stopping");
        stop.send_replace(());
        stop.closed().await;
        let _ = timeout(SHUTDOWN_TIMEOUT, self.database.close()).await;
    }
}

async fn serve_connection(
    mut stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    head_timeout: Duration,
    mut stop: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(head_timeout)
                .serve_connection(TokioIo::new(&mut stream), service)
        );
        let ended = tokio::select! {
            _ = &mut connection => true,
            _ = stop.changed() => false,
            () = sleep(CONNECTION_LIFETIME) => false,
        };
        if !ended {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(SHUTDOWN_TIMEOUT, connection).await;
            return;
        }
    }
    // Closing with input unread resets the connection, and the client would miss the refusal.
    let _ = io::AsyncWriteExt::shutdown(&mut stream).await;
    let _ = timeout(DRAIN_TIMEOUT, io::copy(&mut stream, &mut io::sink())).await;
}
