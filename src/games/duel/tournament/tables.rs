//! Finished matches as they are recorded, and the tables made from them.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::state::Tournament;
use super::table::Row;
use crate::game::Directory;
use crate::games::duel::Replay;
use crate::games::duel::matches::{Match, Reason};
use crate::model::{Figure, Json, SeatId, Table, row};

/// Stored as a result: a field may be added, but never renamed or removed.
#[derive(Serialize, Deserialize)]
pub struct Recorded {
    pub round: usize,
    pub board: usize,
    pub seats: [Option<SeatId>; 2],
    pub replay: Replay,
}

impl Tournament {
    pub(super) fn tabulate<'a>(&'a self, results: &'a [Json], directory: &'a dyn Directory) -> Vec<Table<'a>> {
        let name_of = |seat: Option<SeatId>| seat.map_or("Computer".into(), |seat| directory.name(seat.into()));
        let matches = move |index: usize, Recorded { round, board, seats, replay }| {
            let (id, name) = (index + 1, |side: usize| name_of(seats[side]));
            let secret = |side: usize| replay.outcome.secrets[side].as_ref().map(|secret| secret.number.to_string());
            let made = |side| replay.guesses.iter().filter(|guess| guess.side == side).count();
            // The first release recorded a void match as a draw, and only the last round can have one.
            let in_last_round = round == self.rounds.len() && id + self.matches.len() > results.len();
            let is_void = in_last_round && self.matches.get(board).is_some_and(Match::is_void);
            let reason = json!(if is_void { Reason::Void } else { replay.outcome.reason });
            let winner = replay.outcome.winner.map(name);
            let [left_1, left_2] = replay.outcome.banks.map(|bank| bank.0);
            vec![row![
                id,
                round,
                board + 1,
                name(0),
                name(1),
                winner,
                reason,
                secret(0),
                secret(1),
                made(0),
                made(1),
                left_1,
                left_2
            ]]
        };
        let guesses = move |index: usize, Recorded { round, seats, replay, .. }| {
            let rows = (1_u32..).zip(&replay.guesses).map(|(turn, guess)| {
                let feedback = replay.rules.puzzle().describe(guess.feedback);
                row![index + 1, round, turn, name_of(seats[guess.side]), guess.number.to_string(), feedback, guess.at]
            });
            rows.collect()
        };
        let standing = |&Row { seat, rank, tally }: &Row| {
            row![rank, seat, directory.name(seat.into()), tally.wins, tally.draws, tally.losses, tally.opposition]
        };
        let match_columns = &[
            "match_id",
            "round",
            "board",
            "player_1",
            "player_2",
            "winner",
            "reason",
            "secret_1",
            "secret_2",
            "guesses_1",
            "guesses_2",
            "time_left_ms_1",
            "time_left_ms_2",
        ];
        let guess_columns = &["match_id", "round", "turn", "player_name", "guess", "feedback", "timestamp"];
        let table_columns = &["rank", "player_id", "player_name", "wins", "draws", "losses", "opponents_wins"];
        vec![
            Table::of_results("matches", match_columns, results, matches),
            Table::of_results("guesses", guess_columns, results, guesses),
            Table::new("table", table_columns, move || self.table.iter().map(standing).collect()),
        ]
    }

    pub(super) fn sum_up(&self) -> Vec<Figure> {
        let decided = || self.rounds.iter().flatten().filter(|meeting| meeting.verdict.is_some());
        let drawn = decided().filter(|meeting| meeting.winning_side().is_none()).count();
        vec![
            Figure::count("rounds", self.rounds_played()),
            Figure::count("players", self.table.len()),
            Figure::count("matches", decided().count()),
            Figure::ratio("shareDrawn", drawn as f64, decided().count() as f64),
        ]
    }
}
