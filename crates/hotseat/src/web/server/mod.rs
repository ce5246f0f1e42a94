//! Accepting connections. `axum::serve` would do, but limits neither their number nor their time.

pub(super) mod adapters;
mod following;
pub(super) mod reach;
pub(super) mod traffic;

use std::{io, net::SocketAddr, pin::Pin, sync::Arc};

use axum::{Router, serve::Listener};
use futures_util::TryFutureExt;
use hyper::{
    Request, StatusCode,
    body::{Body, Incoming},
    header::{CONNECTION, HeaderValue},
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use tokio::net::{TcpListener, TcpSocket};

use self::{reach::Reach, traffic::Traffic};
use crate::{app::App, limits};

/// How many connections may wait to be accepted. The default of 128 drops some when a whole hall arrives at once.
const BACKLOG: u32 = 4096;
/// How many open connections make a crowd. With more, those that a hall uses on its way in are not kept: an idle
/// connection holds 23 KB, four times what a phone's socket does.
const CROWD: usize = 256;
const WAYS_IN: [&str; 3] = ["/join", "/rooms/", "/assets/"];

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart take the port at once. On Windows it would take it from a running server.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until `stop` resolves. Then it closes the sockets, and lets the requests under way finish.
pub async fn serve(listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let traffic = Traffic::new();
    until(stop, accept(listener, router, traffic.clone()), &traffic).await;
}

/// Serves on several addresses, which share the limits on connections, and on those that follow them.
pub async fn serve_all(
    listeners: Vec<TcpListener>,
    router: Router,
    app: &App,
    reach: &Reach,
    stop: impl Future<Output = ()>,
) {
    let traffic = Traffic::new();
    let accept_on = |listener| {
        tokio::spawn(accept(listener, router.clone(), traffic.clone()));
    };
    listeners.into_iter().for_each(accept_on);
    until(stop, following::follow(app, reach, accept_on), &traffic).await;
}

async fn until(stop: impl Future<Output = ()>, work: impl Future<Output = ()>, traffic: &Traffic) {
    tokio::select! {
        () = work => {}
        () = stop => {}
    }
    _ = tokio::time::timeout(limits::LONGEST_DRAIN, traffic.drain()).await;
}

/// Accepts and serves connections until the server stops.
pub(super) async fn accept(mut listener: TcpListener, router: Router, traffic: Arc<Traffic>) {
    let mut http = http1::Builder::new();
    // Each `Connection` keeps the time, also for a response that isn't read, which hyper doesn't.
    http.header_read_timeout(None).max_header_size(limits::HEADER_BYTES);
    // The default is 400 KB, which any connection could make us hold.
    http.max_buf_size(limits::HEADER_BYTES);
    let mut stopping = traffic.stopping();
    loop {
        let (stream, peer) = tokio::select! {
            accepted = async { traffic.make_room().await; Listener::accept(&mut listener).await } => accepted,
            () = stopping.begun() => return,
        };
        _ = stream.set_nodelay(true);
        let connection = traffic.admit(peer.ip());
        let mut stopping = traffic.stopping();
        let service = TowerToHyperService::new(router.clone());
        let carried = connection.clone();
        let service = service_fn(move |mut request: Request<Incoming>| {
            let connection = carried.clone();
            connection.note_request();
            request.extensions_mut().insert(connection.clone());
            let is_last = connection.traffic.is_full()
                || WAYS_IN.iter().any(|way| request.uri().path().starts_with(way))
                    && connection.traffic.connections() > CROWD;
            service.call(request).map_ok(move |mut response| {
                connection.note_response(response.status(), response.size_hint().lower());
                if is_last && response.status() != StatusCode::SWITCHING_PROTOCOLS {
                    response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
                }
                response
            })
        });
        let mut serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            let is_over = tokio::select! {
                biased;
                _ = &mut serving => true,
                () = connection.unwanted() => return,
                () = stopping.begun() => false,
            };
            if !is_over {
                Pin::new(&mut serving).graceful_shutdown();
                _ = serving.await;
            } else if let Some(mut stream) = serving.into_parts().map(|parts| parts.io.into_inner())
                && connection.was_refused()
            {
                // Hanging up on a file that is still coming would reset the connection, and its
                // sender would lose our reason. A proxy would also take this server for dead.
                let mut nowhere = tokio::io::sink();
                tokio::select! {
                    _ = tokio::io::copy(&mut stream, &mut nowhere) => {}
                    () = connection.unwanted() => {}
                    () = stopping.begun() => {}
                }
            }
        });
    }
}
