//! Socket.IO and HTTP: parse, identify, limit and timestamp. It knows no game's rules.

mod api;
mod connection;
mod door;
mod limits;
mod pages;
pub mod passphrase;
mod peer;
mod socket;
mod switchboard;
mod token;

use std::sync::Arc;

use axum::Router;
use axum::middleware::from_fn_with_state;
use socketioxide::SocketIo;

use crate::runtime::Runtime;
use crate::store::Store;
use limits::Guesses;
pub use limits::Rates;
use passphrase::Hasher;
pub use switchboard::Switchboard;

/// What the operator has decided about access.
pub struct Options {
    pub open_rooms: bool,
    pub admin_passphrase: Option<String>,
    pub public_origin: Option<String>,
    pub secret_key: [u8; 32],
    pub max_message_bytes: usize,
    /// `None` turns throttling off.
    pub rates: Option<Rates>,
}

pub struct Gateway {
    options: Options,
    runtime: Arc<Runtime>,
    store: Store,
    switchboard: Arc<Switchboard>,
    guesses: Guesses,
    hasher: Hasher,
}

/// The whole service, and the handle that closes its sockets.
pub fn router(
    options: Options,
    runtime: Arc<Runtime>,
    store: Store,
    switchboard: Arc<Switchboard>,
) -> (Router, SocketIo) {
    let guesses = Guesses::new(options.rates.map(|rates| rates.guesses_per_minute));
    let gateway = Arc::new(Gateway { options, runtime, store, switchboard, guesses, hasher: Hasher::default() });
    let (sockets, io) = socket::layer(gateway.clone());
    let router = api::routes().merge(pages::routes()).fallback(pages::not_found);
    let router = router.method_not_allowed_fallback(api::wrong_method).layer(sockets);
    (router.layer(from_fn_with_state(gateway, api::guard)), io)
}
