//! HTTP: the pages, the JSON API, and what guards both.

mod api;
mod assets;
mod cookies;
mod extract;
mod layers;
mod manifest;
mod monitoring;
mod pages;
mod problem;
mod server;
mod socket;

use std::{ops::Deref, sync::Arc};

use axum::{
    Router,
    extract::{DefaultBodyLimit, FromRef},
    http::{Extensions, HeaderMap, StatusCode},
    middleware,
};
pub use extract::client::Proxy;
pub use monitoring::serve_metrics;
pub use server::{
    adapters::Adapter,
    listen,
    reach::{PublicUrl, Reach},
    serve, serve_all,
};
use tower_http::{
    CompressionLevel,
    compression::{CompressionLayer, DefaultPredicate, Predicate},
    csrf::CsrfLayer,
    timeout::TimeoutLayer,
};

use self::{
    cookies::Cookies,
    layers::{
        allowance, outermost, same_player,
        transfers::{self, Transfers},
    },
    server::traffic::Connection,
};
use crate::{
    app::App,
    limits::{BODY_BYTES, LONGEST_FILE_REQUEST, LONGEST_REQUEST},
};

/// Marks a small page that a whole hall asks for at once. Compressors that come and go between
/// sockets that stay fragment the heap, by up to 25 KB a phone.
#[derive(Clone)]
struct Uncompressed;

/// The state that all handlers share. Every layer clones it for every request, so it is one pointer.
#[derive(Clone)]
struct Site(Arc<Shared>);

impl Deref for Site {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

struct Shared {
    app: Arc<App>,
    cookies: Cookies,
    reach: Arc<Reach>,
    transfers: Arc<Transfers>,
}

impl Site {
    /// Opens the server to the local networks, and says whether there is now one on which it can be reached.
    fn open_to_network(&self, asked_on: &Connection) -> bool {
        for listener in self.reach.open() {
            tokio::spawn(server::accept(listener, routes(self.clone()), asked_on.traffic.clone()));
        }
        !self.reach.offered().is_empty()
    }
}

impl FromRef<Site> for Arc<App> {
    fn from_ref(site: &Site) -> Self {
        site.app.clone()
    }
}

impl FromRef<Site> for Cookies {
    fn from_ref(site: &Site) -> Self {
        site.cookies
    }
}

pub fn router(app: Arc<App>, reach: Reach) -> Router {
    let cookies = Cookies { secure: reach.is_https() };
    routes(Site(Arc::new(Shared {
        app,
        cookies,
        reach: Arc::new(reach),
        transfers: Transfers::new(),
    })))
}

fn routes(site: Site) -> Router {
    let timeout = |longest| TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, longest);
    let csrf = match &site.reach.public_url {
        // A proxy may rewrite `Host`, after which our own pages would look foreign.
        Some(url) => CsrfLayer::new().add_trusted_origin(url.origin()).expect("a checked origin"),
        None => CsrfLayer::new(),
    };
    let compressible = DefaultPredicate::new()
        .and(|_, _, _: &HeaderMap, marks: &Extensions| marks.get::<Uncompressed>().is_none());
    let uploads =
        pages::uploads().layer(middleware::from_fn_with_state(site.clone(), transfers::upload));
    let downloads =
        pages::downloads().layer(middleware::from_fn_with_state(site.clone(), transfers::download));
    // Files may be slow, and are not worth compressing.
    let files = pages::small_files().merge(uploads).merge(downloads);
    pages::routes()
        .layer(
            CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(compressible),
        )
        .merge(api::routes())
        .layer(timeout(LONGEST_REQUEST))
        .merge(files.layer(timeout(LONGEST_FILE_REQUEST)))
        .route_layer(middleware::from_fn_with_state(site.clone(), same_player::check))
        .route_layer(middleware::from_fn_with_state(site.clone(), allowance::charge_the_sender))
        .merge(assets::routes())
        .merge(monitoring::checks())
        .layer((
            middleware::from_fn_with_state(site.clone(), outermost::finish),
            csrf,
            DefaultBodyLimit::max(BODY_BYTES),
        ))
        .with_state(site)
}
