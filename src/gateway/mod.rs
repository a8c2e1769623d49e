//! Socket.IO and HTTP: parse, identify, limit and timestamp. It knows no game's rules.

mod api;
mod connection;
mod demo;
mod door;
mod duel_door;
mod export_api;
mod line;
mod openapi;
mod pages;
pub mod passphrase;
mod peer;
mod room_api;
mod sheets_door;
mod socket;
mod switchboard;
mod team_door;
mod token;

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::middleware::from_fn_with_state;
use ipnet::IpNet;
use socketioxide::SocketIo;
use tokio::sync::{Semaphore, mpsc, oneshot};

use crate::lobby::Lobby;
use crate::model::{Guesses, Refusal, RoomCode, RoomId, Span, say};
use crate::records::sheets::Sheets;
use crate::records::team_list::Limits;
use crate::runtime::{Runtime, now};
use crate::store::Store;
use crate::wire::{Answer, ConnId, News, Request, ToRoom, too_many_guesses};
use peer::Peer;
use switchboard::Caller;
pub use switchboard::Switchboard;

/// Hashing a passphrase or reading a spreadsheet takes a core and tens of megabytes.
const SLOW_JOBS_AT_ONCE: usize = 2;
/// Quick enough that a hall of 10,000 behind one address is in within a minute.
const JOINS_REFILL: Span = Span::seconds(10);

/// What the operator has decided about access.
pub struct Options {
    pub open_rooms: bool,
    pub duels: bool,
    pub admin_passphrase: Option<String>,
    pub public_origin: Option<String>,
    pub secret_key: [u8; 32],
    pub trusted_proxies: Vec<IpNet>,
    pub max_connections: usize,
    pub max_message_bytes: usize,
    pub uploads: Limits,
    /// `None` turns throttling off.
    pub rates: Option<Rates>,
}

#[derive(Debug, Clone, Copy)]
pub struct Rates {
    pub commands_per_second: u32,
    pub command_burst: u32,
    pub guesses_per_minute: u32,
    pub duels_per_minute: u32,
    pub rooms_per_minute: u32,
    pub joins_at_once: u32,
}

pub struct Gateway {
    options: Options,
    runtime: Arc<Runtime>,
    store: Store,
    switchboard: Arc<Switchboard>,
    /// Wrong room codes and passphrases. Right ones cost nothing, since a whole school shares an address.
    guesses: Mutex<Guesses<IpAddr>>,
    /// Duels that each address has asked for.
    duels: Mutex<Guesses<IpAddr>>,
    rooms: Mutex<Guesses<IpAddr>>,
    joins: Mutex<Guesses<IpAddr>>,
    lobby: Arc<Lobby>,
    /// `None` under `--no-sheets`.
    sheets: Option<Arc<Sheets>>,
    exporting: Semaphore,
    workers: Workers,
    /// Apart from the others, so that nobody can keep a host from signing in by asking for reviews.
    reviewers: Workers,
}

impl Gateway {
    pub fn new(
        options: Options,
        runtime: Arc<Runtime>,
        store: Store,
        switchboard: Arc<Switchboard>,
        sheets: Option<Arc<Sheets>>,
    ) -> Arc<Self> {
        Arc::new(Self {
            guesses: Mutex::new(Guesses::new(options.rates.map(|rates| rates.guesses_per_minute))),
            duels: Mutex::new(Guesses::new(options.rates.map(|rates| rates.duels_per_minute))),
            rooms: Mutex::new(Guesses::new(options.rates.map(|rates| rates.rooms_per_minute))),
            joins: Mutex::new(Guesses::new(options.rates.map(|rates| rates.joins_at_once)).refilling_in(JOINS_REFILL)),
            lobby: Lobby::open(store.clone(), runtime.clone()),
            exporting: Semaphore::new(1),
            workers: Workers(Semaphore::new(SLOW_JOBS_AT_ONCE)),
            reviewers: Workers(Semaphore::new(1)),
            options,
            runtime,
            store,
            switchboard,
            sheets,
        })
    }

    pub async fn spread(self: Arc<Self>, mut news: mpsc::UnboundedReceiver<News>) {
        while let Some(news) = news.recv().await {
            match news {
                News::Tell { device, name, data } => self.switchboard.tell(device, &name, &data),
                News::Matched { conn, code } => self.switchboard.send_to_match(conn, &code),
                News::WrongGuess(address) => drop(self.guesses.lock().unwrap().charge(address, now())),
            }
        }
    }

    /// The whole service, and the handle that closes its sockets.
    pub fn router(self: &Arc<Self>) -> (Router, SocketIo) {
        let (sockets, io) = socket::layer(self.clone());
        let router = api::routes().with_state(self.clone()).merge(pages::routes()).fallback(pages::not_found);
        let router = router.method_not_allowed_fallback(api::wrong_method).layer(sockets);
        (router.layer(from_fn_with_state(self.clone(), api::guard)), io)
    }

    async fn find_room(&self, typed: &str, peer: &Peer) -> Result<RoomId, Refusal> {
        let code = RoomCode::parse(typed).map_err(|refusal| self.wrong_guess(peer, refusal))?;
        let unknown = || Refusal::not_found(say!("No room has that code. Check the six letters on the screen."));
        self.store.find_room(&code).await?.ok_or_else(|| self.wrong_guess(peer, unknown()))
    }

    fn is_locked_out(&self, peer: &Peer) -> bool {
        self.guesses.lock().unwrap().exhausted(&peer.address, now())
    }

    /// Charges the address for a wrong guess, on every node. Past the limit, wrong and right ones look alike.
    fn wrong_guess(&self, peer: &Peer, refusal: Refusal) -> Refusal {
        if !self.guesses.lock().unwrap().charge(peer.address, now()) {
            return too_many_guesses();
        }
        self.runtime.node().tell_others(News::WrongGuess(peer.address));
        refusal
    }

    /// Asks a room something on behalf of no connection.
    async fn ask(&self, room: RoomId, request: Request) -> Answer {
        self.ask_as(ConnId::NOBODY, room, request).await
    }

    async fn ask_as(&self, conn: ConnId, room: RoomId, request: Request) -> Answer {
        let (waiting, answer) = oneshot::channel();
        let call = self.switchboard.expect(Caller::Gateway(waiting));
        self.runtime.send(room, ToRoom::Call { conn, call, at: now(), request });
        answer.await.unwrap_or_else(|_| Err(Refusal::unavailable(say!("The server is stopping."))))
    }
}

fn cut_off() -> Refusal {
    Refusal::unavailable(say!("This server cannot reach its database or Redis."))
}

/// Runs slow work off the async threads, a few jobs at a time.
struct Workers(Semaphore);

impl Workers {
    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        let _permit = self.0.acquire().await;
        tokio::task::spawn_blocking(work)
            .await
            .map_err(|_| Refusal::unavailable(say!("The server could not finish that. Try again.")))
    }
}
