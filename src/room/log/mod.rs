//! Who changed what, most recent last.

pub mod commands;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::game::Note;
use crate::model::{GameId, LogId, Millis, Role, StaffId};

/// Older lines stay in the journal, but can no longer be listed or undone.
const KEPT_LINES: usize = 2000;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Log {
    pub issued: u32,
    lines: VecDeque<LogLine>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LogLine {
    pub id: LogId,
    pub at: Millis,
    pub by: StaffId,
    /// As they were at the time, since the device may have signed out by now.
    pub role: Role,
    pub browser: String,
    pub game: Option<GameId>,
    pub note: Note,
    /// The earlier line that this one reverses.
    pub undoes: Option<LogId>,
}

impl Log {
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &LogLine> + ExactSizeIterator {
        self.lines.iter()
    }

    pub fn is_undone(&self, id: LogId) -> bool {
        self.lines.iter().any(|line| line.undoes == Some(id))
    }

    pub fn add(&mut self, line: LogLine) {
        self.issued = self.issued.max(line.id.0);
        self.lines.push_back(line);
        if self.lines.len() > KEPT_LINES {
            self.lines.pop_front();
        }
    }

    pub fn forget_after(&mut self, issued: u32) {
        self.lines.retain(|line| line.id.0 <= issued);
    }

    pub fn forget_game(&mut self, game: GameId) {
        self.lines.retain(|line| line.game != Some(game));
    }
}
