//! A room for games' tests, in which seat 1 is "P1" and team 1 is "T1".

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::model::{
    ChatId, ChatRule, Entrant, Floor, Latency, Millis, Moment, Premises, Roll, RoomCode, SeatId, Vault,
};

pub struct Numbered;

static PREMISES: LazyLock<Premises> = LazyLock::new(|| Premises {
    code: RoomCode::parse("BCDGHJ").unwrap(),
    vault: Vault::new(&[7; 32]),
    chat: ChatRule::All,
});

impl Numbered {
    /// For a game that needs neither luck nor anybody present.
    pub fn at(now: Millis) -> Moment<'static> {
        Moment { now, luck: &|| 0, roll: &Self, floor: &Present(&[]) }
    }
}

impl Roll for Numbered {
    fn name(&self, entrant: Entrant) -> Cow<'_, str> {
        Cow::Owned(match entrant {
            Entrant::Seat(seat) => format!("P{}", seat.0),
            Entrant::Team(team) => format!("T{}", team.0),
        })
    }

    fn has(&self, _: Entrant) -> bool {
        true
    }

    fn resolve(&self, seat: SeatId) -> SeatId {
        seat
    }

    fn said(&self, _: ChatId) -> Option<&str> {
        Some("hello")
    }

    fn player_id(&self, seat: SeatId) -> Option<String> {
        Some(format!("player{}", seat.0))
    }

    fn premises(&self) -> &Premises {
        &PREMISES
    }
}

pub struct Present<'a>(pub &'a [SeatId]);

impl Floor for Present<'_> {
    fn players(&self) -> Vec<SeatId> {
        self.0.to_vec()
    }

    fn entrants(&self) -> Vec<Entrant> {
        self.0.iter().map(|&seat| seat.into()).collect()
    }

    fn is_connected(&self, entrant: Entrant) -> bool {
        self.entrants().contains(&entrant)
    }

    fn latency(&self, _: Entrant) -> Option<Latency> {
        None
    }
}
