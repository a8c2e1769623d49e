//! Figures for Prometheus. Any layer may count something here, and none of it is about a person.

use std::sync::LazyLock;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    pub connections: Gauge,
    pub http_connections: Gauge,
    pub http_timeouts: Counter,
    pub http_evictions: Counter,
    pub rooms_loaded: Gauge,
    pub commands: Counter,
    pub refusals: Family<[(&'static str, String); 1], Counter>,
    pub dropped_messages: Counter,
    pub events: Counter,
    pub commit_seconds: Histogram,
    pub room_faults: Counter,
    pub sheet_failures: Counter,
    pub relayed_bytes: Counter,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("parlour");
        macro_rules! listed {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, metric.clone());
                metric
            }};
        }
        Self {
            connections: listed!("connections", "Open Socket.IO connections", Gauge::default()),
            http_connections: listed!(
                "http_connections",
                "Open HTTP connections, other than WebSockets",
                Gauge::default()
            ),
            http_timeouts: listed!("http_timeouts", "HTTP connections closed as idle or stalled", Counter::default()),
            http_evictions: listed!("http_evictions", "HTTP connections closed to make room", Counter::default()),
            rooms_loaded: listed!("rooms_loaded", "Rooms in memory", Gauge::default()),
            commands: listed!("commands", "Commands received", Counter::default()),
            refusals: listed!("refusals", "Commands refused, by code", Family::default()),
            dropped_messages: listed!(
                "dropped_messages",
                "Messages that a slow client had no room for",
                Counter::default()
            ),
            events: listed!("events", "Events stored", Counter::default()),
            commit_seconds: listed!(
                "commit_seconds",
                "Time for a commit",
                Histogram::new(exponential_buckets(0.00025, 4.0, 8))
            ),
            room_faults: listed!("room_faults", "Failed commits and panics that reloaded a room", Counter::default()),
            sheet_failures: listed!("sheet_failures", "Failed sendings to Google Sheets", Counter::default()),
            relayed_bytes: listed!("relayed_bytes", "Bytes sent to other nodes", Counter::default()),
            registry,
        }
    }

    pub fn render(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to memory cannot fail");
        text
    }
}
