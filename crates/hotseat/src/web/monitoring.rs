//! For load balancers and Prometheus.

use std::{sync::Arc, time::Instant};

use axum::{
    Router,
    extract::{FromRef, MatchedPath, Request, State},
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use tokio::net::TcpListener;

use crate::{
    app::App,
    metrics::{Answered, METRICS},
};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) fn checks<S: Clone + Send + Sync + 'static>() -> Router<S>
where
    Arc<App>: FromRef<S>,
{
    Router::new().route("/health", get("ok\n")).route("/ready", get(ready))
}

/// Serves the metrics on an address of their own, so that no proxy's rule has to keep them private. Never returns.
pub async fn serve_metrics(listener: TcpListener, app: Arc<App>) {
    let router = checks().route("/metrics", get(metrics)).with_state(app);
    super::serve(listener, router, std::future::pending()).await;
}

async fn ready(State(app): State<Arc<App>>) -> Result<&'static str, StatusCode> {
    if app.is_ready().await { Ok("ok\n") } else { Err(StatusCode::SERVICE_UNAVAILABLE) }
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    METRICS.rooms.set(app.rooms.count() as i64);
    METRICS.writes_waiting.set(app.writes_waiting() as i64);
    ([(header::CONTENT_TYPE, OPEN_METRICS)], METRICS.text())
}

/// A request on its way into the metrics.
pub(super) struct Timing {
    method: &'static str,
    route: String,
    began: Instant,
}

impl Timing {
    pub(super) fn begin(request: &Request) -> Self {
        let known =
            ["GET", "POST", "PUT", "HEAD"].into_iter().find(|name| request.method() == name);
        let route = request.extensions().get().map_or("none", MatchedPath::as_str).to_owned();
        Self { method: known.unwrap_or("other"), route, began: Instant::now() }
    }

    pub(super) fn end(self, status: StatusCode) {
        let labels = Answered { method: self.method, route: self.route, status: status.as_u16() };
        METRICS.requests.get_or_create(&labels).observe(self.began.elapsed().as_secs_f64());
    }
}
