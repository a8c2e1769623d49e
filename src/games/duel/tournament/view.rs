//! What the room, a player and the projector see. Only a match's own players see any digit of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::settings::Format;
use super::state::{Phase, Tournament};
use super::table::{Meeting, Row};
use crate::games::duel::matches::{Clocks, Match, MatchView, Reason};
use crate::games::duel::settings::Rules;
use crate::model::{Millis, Roll, SeatId};

const TOP_ROWS: usize = 10;
/// The bracket starts at the first round with no more matches than this.
const BRACKET_WIDTH: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "tournament.ts")]
pub enum PhaseName {
    Waiting,
    Playing,
    Break,
    Done,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "tournament.ts")]
pub struct Shared {
    format: Format,
    rules: Rules,
    round: usize,
    /// Null in a knockout.
    rounds: Option<u32>,
    phase: PhaseName,
    next_at: Option<Millis>,
    live_matches: usize,
    ranked: usize,
    /// How many are still in a knockout.
    survivors: usize,
    top: Vec<TableRow>,
    /// A knockout's last rounds, each with its number.
    bracket: Vec<(usize, Vec<Tie>)>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "tournament.ts")]
pub struct TableRow {
    seat_id: SeatId,
    name: String,
    rank: u32,
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Serialize, TS)]
#[ts(export_to = "tournament.ts")]
pub struct Tie {
    /// Null is the computer.
    names: [Option<String>; 2],
    winner: Option<usize>,
}

#[derive(Serialize, TS)]
#[ts(export, export_to = "tournament.ts")]
pub struct Personal {
    r#match: Option<MatchView>,
    row: Option<TableRow>,
    /// Whether a knockout goes on without this player.
    out: bool,
}

#[derive(Serialize, TS)]
#[ts(export, export_to = "tournament.ts")]
pub struct Live {
    boards: Vec<Board>,
}

#[derive(Serialize, TS)]
#[ts(export_to = "tournament.ts")]
pub struct Board {
    #[serde(flatten)]
    tie: Tie,
    guesses: [usize; 2],
    away: [bool; 2],
    clocks: Clocks,
    /// Set once the match is over.
    reason: Option<Reason>,
}

fn tie(meeting: &Meeting, roll: &dyn Roll) -> Tie {
    Tie { names: meeting.seats.map(|seat| Some(roll.name(seat?.into()).into_owned())), winner: meeting.winning_side() }
}

fn table_row(&Row { seat, rank, tally }: &Row, roll: &dyn Roll) -> TableRow {
    let name = roll.name(seat.into()).into_owned();
    TableRow { seat_id: seat, name, rank, wins: tally.wins, draws: tally.draws, losses: tally.losses }
}

impl Tournament {
    pub(super) fn phase_name(&self) -> PhaseName {
        match self.phase {
            Phase::Waiting => PhaseName::Waiting,
            Phase::Playing => PhaseName::Playing,
            Phase::Break { .. } => PhaseName::Break,
            Phase::Done => PhaseName::Done,
        }
    }

    pub(super) fn shared(&self, roll: &dyn Roll) -> Shared {
        let knockout = self.format() == Format::Knockout;
        let narrow = (1..).zip(&self.rounds).filter(|(_, round)| knockout && round.len() <= BRACKET_WIDTH);
        Shared {
            format: self.format(),
            rules: self
                .matches
                .first()
                .filter(|_| self.phase == Phase::Playing)
                .map_or(self.settings.rules(), |held| held.rules),
            round: self.rounds.len(),
            rounds: (!knockout).then_some(self.settings.rounds),
            phase: self.phase_name(),
            next_at: if let Phase::Break { ends_at } = self.phase { Some(ends_at) } else { None },
            live_matches: self.matches.iter().filter(|held| held.is_live()).count(),
            ranked: self.table.len(),
            survivors: self.survivors().len(),
            top: self.table.iter().take(TOP_ROWS).map(|row| table_row(row, roll)).collect(),
            bracket: narrow.map(|(number, round)| (number, round.iter().map(|one| tie(one, roll)).collect())).collect(),
        }
    }

    pub(super) fn personal(&self, seat: SeatId, roll: &dyn Roll) -> Personal {
        let place = self.place_of(seat).map(|(board, side)| (&self.matches[board], side));
        let beaten =
            place.is_none_or(|(held, side)| held.outcome().is_some_and(|outcome| outcome.winner != Some(side)));
        Personal {
            r#match: place.map(|(held, side)| held.view(side, roll)),
            row: self.table.iter().find(|row| row.seat == seat).map(|row| table_row(row, roll)),
            out: self.format == Some(Format::Knockout) && beaten,
        }
    }

    pub(super) fn live(&self, roll: &dyn Roll) -> Live {
        let board = |(held, meeting): (&Match, &Meeting)| Board {
            tie: tie(meeting, roll),
            guesses: [0, 1].map(|side| held.guesses.iter().filter(|guess| guess.side == side).count()),
            away: [0, 1].map(|side| held.is_away(side)),
            clocks: held.clocks(),
            reason: held.outcome().map(|outcome| outcome.reason),
        };
        Live { boards: self.matches.iter().zip(self.rounds.last().into_iter().flatten()).map(board).collect() }
    }
}
