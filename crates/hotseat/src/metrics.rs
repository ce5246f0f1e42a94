//! What this process counts for Prometheus. No label holds anything that a visitor sent.

use std::sync::LazyLock;

use prometheus_client::{
    encoding::{EncodeLabelSet, text},
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::Registry,
};

const SECONDS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0, 30.0];

pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

#[derive(Clone, PartialEq, Eq, Hash, Debug, EncodeLabelSet)]
pub(crate) struct Answered {
    pub method: &'static str,
    /// The route's pattern, since a path can hold a secret.
    pub route: String,
    pub status: u16,
}

pub(crate) struct Metrics {
    pub requests: Family<Answered, Histogram>,
    pub connections: Gauge,
    pub connections_shed: Counter,
    pub sockets: Gauge,
    pub rooms: Gauge,
    pub room_moves: Histogram,
    pub writes_waiting: Gauge,
    pub writes: Counter,
    pub writes_failed: Counter,
    pub commits: Histogram,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let seconds: fn() -> Histogram = || Histogram::new(SECONDS);
        let mut registry = Registry::with_prefix("hotseat");
        macro_rules! add {
            ($metric:expr, $name:literal, $help:literal) => {{
                let metric = $metric;
                registry.register($name, $help, Clone::clone(&metric));
                metric
            }};
        }
        let gauge = <Gauge>::default;
        let counter = <Counter>::default;
        let by_route = Family::<Answered, _>::new_with_constructor(seconds);
        Self {
            requests: add!(by_route, "request_seconds", "From a request to its response"),
            connections: add!(gauge(), "connections", "Open HTTP connections"),
            connections_shed: add!(counter(), "connections_shed", "Closed to make room for others"),
            sockets: add!(gauge(), "sockets", "Open sockets of rooms"),
            rooms: add!(gauge(), "rooms", "Rooms in memory"),
            room_moves: add!(seconds(), "room_move_seconds", "From a socket's move to its commit"),
            writes_waiting: add!(gauge(), "writes_waiting", "Writes in the writer's queue"),
            writes: add!(counter(), "writes", "Writes that the writer has taken"),
            writes_failed: add!(counter(), "writes_failed", "Those that it could not commit"),
            commits: add!(seconds(), "commit_seconds", "To commit a batch of writes"),
            registry,
        }
    }

    /// The metrics in the OpenMetrics format.
    pub(crate) fn text(&self) -> String {
        let mut lines = String::new();
        // Writing to a string can't fail.
        _ = text::encode(&mut lines, &self.registry);
        lines
    }
}
