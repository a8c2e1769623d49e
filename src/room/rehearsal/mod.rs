//! A rehearsal: practice players, and the room as it stood before they came, to go back to.

pub mod commands;
mod practice;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::programme::{Checkpoint, Item, Status};
use super::scoreboard::Board;
use super::team_codes::CodeKey;
use super::{BadEvent, Room, Scene};
use crate::game::Lifecycle;
use crate::model::{BonusId, ChatId, Entrant, GameId, Millis, SeatId};

#[derive(Serialize, Deserialize)]
pub struct Rehearsal {
    pub seats: BTreeSet<SeatId>,
    /// Varies how each practice player plays.
    pub seed: u64,
    pub games: BTreeMap<GameId, Checkpoint>,
    /// The host's kicks and merges of real players during the rehearsal. The checkpoints do not have them yet.
    pub pending: Vec<PendingChange>,
    pub latest: Option<GameId>,
    pub last_message: ChatId,
    board: Board,
    lines: u32,
    /// The team codes that were already taken or disabled when the rehearsal began.
    spent_codes: Vec<CodeKey>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PendingChange {
    Removal { seat: SeatId, removed: bool },
    Merger { from: SeatId, into: SeatId },
}

impl PendingChange {
    pub fn lifecycle(self) -> Lifecycle {
        match self {
            Self::Removal { seat, removed: true } => Lifecycle::Removed(seat.into()),
            Self::Removal { seat, removed: false } => Lifecycle::Readmitted(seat.into()),
            Self::Merger { from, into } => Lifecycle::SeatsMerged { from, into },
        }
    }
}

impl Rehearsal {
    pub fn note_pending(&mut self, pending: PendingChange) {
        match pending {
            PendingChange::Removal { seat, .. } if self.seats.contains(&seat) => return,
            PendingChange::Removal { .. } => {}
            PendingChange::Merger { from, into } => self.board.merge_seats(from, into),
        }
        self.pending.push(pending);
    }

    pub fn had_bonus(&self, id: BonusId) -> bool {
        id.0 <= self.board.issued
    }

    pub fn forget_game(&mut self, game: GameId) {
        self.games.remove(&game);
        self.board.forget_game(game);
    }
}

impl Room {
    pub fn is_rehearsing(&self) -> bool {
        self.rehearsal.is_some()
    }

    pub(in crate::room) fn is_practice_seat(&self, seat: SeatId) -> bool {
        self.retired_bots.contains(&seat)
            || self.rehearsal.as_ref().is_some_and(|rehearsal| rehearsal.seats.contains(&seat))
    }

    /// Those who have not been kicked.
    pub(in crate::room) fn practice_seats(&self) -> impl Iterator<Item = SeatId> {
        self.rehearsal
            .iter()
            .flat_map(|rehearsal| &rehearsal.seats)
            .copied()
            .filter(|&seat| !self.seats.is_removed(seat))
    }

    /// In a rehearsal, a practice player also stands in for each team whose code nobody has taken.
    pub(in crate::room) fn is_practice(&self, game: GameId, entrant: Entrant) -> bool {
        self.rehearsal.as_ref().is_some_and(|rehearsal| match entrant {
            Entrant::Seat(seat) => rehearsal.seats.contains(&seat) && !self.seats.is_removed(seat),
            Entrant::Team(team) => self
                .team_codes
                .get(CodeKey { game, team })
                .is_none_or(|team_code| team_code.device.is_none() && !team_code.disabled),
        })
    }

    pub(in crate::room) fn begin_rehearsal(&mut self, seats: &[SeatId], seed: u64, at: Millis) {
        let keep = |(id, item): (_, &Item)| {
            // A game that was running comes back paused, with the time that it had.
            (id, item.keep(if item.status == Status::Running { Status::Paused { at } } else { item.status }))
        };
        self.rehearsal = Some(Rehearsal {
            seats: seats.iter().copied().collect(),
            seed,
            games: self.programme.iter().map(keep).collect(),
            pending: vec![],
            latest: self.programme.latest(),
            last_message: self.chat.last(),
            board: self.board.clone(),
            lines: self.log.issued,
            spent_codes: self
                .team_codes
                .iter()
                .filter(|(_, team_code)| team_code.device.is_some() || team_code.disabled)
                .map(|(key, _)| key)
                .collect(),
        });
    }

    /// Results go back to what they were. Settings, teams, real players and the programme stay as they are now.
    pub(in crate::room) fn undo_rehearsal(&mut self) -> Result<(), BadEvent> {
        let Some(rehearsal) = self.rehearsal.take() else { return Ok(()) };
        self.programme.rewind(&rehearsal.games)?;
        let issued = self.board.issued;
        self.board = rehearsal.board;
        self.board.issued = issued;
        self.log.forget_after(rehearsal.lines);
        self.team_codes.free_all_but(&rehearsal.spent_codes);
        (self.scene, self.card, self.scene_game) = (Scene::AUTO, None, None);
        for seat in rehearsal.seats {
            self.seats.erase(seat)?;
            self.teams.place(seat, None);
        }
        Ok(())
    }
}
