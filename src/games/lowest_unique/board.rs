//! A closed round laid out for the replay, in a size that does not grow with the room.

use serde::Serialize;
use ts_rs::TS;

use super::history::Summary;
use super::round::Closed;
use crate::game::Directory;
use crate::model::{SeatId, json};

const COLUMNS: u32 = 20;
/// Up to here every pick is replayed with its name. A larger round shows counts.
const NAMED_PICKS: u32 = 120;
/// Every picked number below the winner has at least two picks, so this many always reach a named round's winner.
const OTHERS: usize = NAMED_PICKS as usize / 2;
/// What the tiles and their names may take together on every phone. It holds a school class.
const BYTES_WITH_NAMES: usize = 1000;

/// Who picked each of a board's `columns`, and then each of its `others`, in order of arrival.
/// A large round names only the first in each column.
pub type Pickers = Vec<Vec<String>>;

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "lowest-unique.ts")]
pub struct Board {
    pub summary: Summary,
    /// False if the scores were reset during the reveal, so that its winner gets nothing.
    pub scoring: bool,
    /// Twenty numbers in a row, picked or not: 1 to 20, or wherever a large round was decided.
    pub columns: Vec<Tile>,
    /// Picked numbers outside that row.
    pub others: Vec<Tile>,
    /// Picks that are in neither list.
    pub unlisted: u32,
    /// Null if they are too many to send to every phone.
    pub pickers: Option<Pickers>,
}

/// A number, how often it was picked, and how many picks the round had before each of those.
/// A large round gives that for the first two only.
#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "lowest-unique.ts")]
pub struct Tile(pub u32, pub u32, pub Vec<u32>);

impl Board {
    /// Also gives the names, if the board does not hold them.
    pub fn of(round: &Closed, names: &dyn Directory) -> (Self, Pickers) {
        let numbers = round.picks.by_number();
        let named = round.outcome.total <= NAMED_PICKS;
        let (timed, column_names, other_names, other_count) =
            if named { (usize::MAX, usize::MAX, usize::MAX, OTHERS) } else { (2, 1, 0, COLUMNS as usize) };
        let mut pickers = Pickers::new();
        let mut tile = |number: u32, shown_names: usize| {
            let picks: &[(SeatId, u32)] = numbers.get(&number).map_or(&[], Vec::as_slice);
            pickers.push(picks.iter().take(shown_names).map(|&(seat, _)| names.name(seat.into()).into()).collect());
            Tile(number, picks.len() as u32, picks.iter().take(timed).map(|&(_, before)| before).collect())
        };

        // The least contested number is the winner, or else the one that came nearest.
        let focus = numbers.iter().min_by_key(|(_, picks)| picks.len()).map_or(1, |(&number, _)| number);
        let first = if named { 1 } else { window_start(focus, round.max_number) };
        let window = first..=round.max_number.min(first + COLUMNS - 1);
        let columns: Vec<_> = window.clone().map(|number| tile(number, column_names)).collect();
        let outside = numbers.keys().filter(|number| !window.contains(number));
        let others: Vec<_> = outside.take(other_count).map(|&number| tile(number, other_names)).collect();

        let listed: u32 = columns.iter().chain(&others).map(|Tile(_, count, _)| count).sum();
        let few = named && json(&(&columns, &others, &pickers)).get().len() <= BYTES_WITH_NAMES;
        let board = Self {
            summary: Summary::of(&round.outcome, names),
            scoring: round.scoring,
            columns,
            others,
            unlisted: round.outcome.total - listed,
            pickers: few.then(|| std::mem::take(&mut pickers)),
        };
        (board, pickers)
    }
}

/// The window moves in steps of its own width, so that the winner's position in it is not given away.
fn window_start(focus: u32, max_number: u32) -> u32 {
    let aligned = (focus - 1) / COLUMNS * COLUMNS;
    aligned.min(max_number.saturating_sub(COLUMNS)) + 1
}
