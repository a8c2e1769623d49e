//! What a game may know of the room that it is in.

use std::borrow::Cow;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use ts_rs::TS;

use super::{ChatId, Entrant, Millis, RoomCode, SeatId, Vault};

/// All that a game's decision may depend on besides the game itself.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub now: Millis,
    /// Gives a fresh random number each time.
    pub luck: &'a dyn Fn() -> u64,
    pub roll: &'a dyn Roll,
    pub floor: &'a dyn Floor,
}

impl Moment<'_> {
    /// Good enough for salts and secrets.
    pub fn rng(&self) -> StdRng {
        let mut seed = [0; 32];
        seed.chunks_mut(8).for_each(|part| part.copy_from_slice(&(self.luck)().to_le_bytes()));
        StdRng::from_seed(seed)
    }
}

/// What a room keeps out of its events: people's words, as others may see them, and the server's key.
pub trait Roll {
    fn name(&self, entrant: Entrant) -> Cow<'_, str>;
    /// False for one that has been removed, or never was.
    fn has(&self, entrant: Entrant) -> bool;
    /// The seat that stands for this one today, after any mergers.
    fn resolve(&self, seat: SeatId) -> SeatId;
    /// `None` once it has been erased.
    fn said(&self, message: ChatId) -> Option<&str>;
    /// The `playerId` of the seat's device. A hosted room never shows it.
    fn player_id(&self, seat: SeatId) -> Option<String>;
    fn premises(&self) -> &Premises;
}

/// What a room is given each time it is loaded.
#[derive(Debug, Clone)]
pub struct Premises {
    pub code: RoomCode,
    pub vault: Vault,
    pub chat: ChatRule,
}

/// Who the server's operator allows to chat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChatRule {
    All,
    /// Only friends, in a private match.
    Private,
    Off,
}

/// Who could play one game just now.
pub trait Floor {
    /// The players who are here, in the order of joining.
    fn players(&self) -> Vec<SeatId>;
    /// The teams that may have a phone in the game, or in a room with none, the players who are here.
    fn entrants(&self) -> Vec<Entrant>;
    fn is_connected(&self, entrant: Entrant) -> bool;
    fn latency(&self, entrant: Entrant) -> Option<Latency>;
}

/// Recent round trips to one phone, in milliseconds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct Latency {
    pub median: u32,
    pub worst: u32,
}
