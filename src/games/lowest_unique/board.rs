//! A closed round laid out for the replay, in a size that does not grow with the room.

use serde::Serialize;
use ts_rs::TS;

use super::history::Summary;
use super::round::Closed;
use crate::game::Directory;
use crate::model::SeatId;

const COLUMNS: u32 = 20;
/// Up to here every pick is replayed with its name. A larger round shows counts.
const NAMED_PICKS: u32 = 120;
/// Every picked number below the winner has at least two picks, so this many always reach a named round's winner.
const OTHERS: usize = NAMED_PICKS as usize / 2;
/// How often a crowded column's count rises during the replay, after its first two picks.
const CROWD_STEPS: usize = 6;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "lowest-unique.ts")]
pub struct Board {
    pub summary: Summary,
    /// False if the scores were reset during the reveal, so that its winner gets nothing.
    pub scoring: bool,
    /// Twenty numbers in a row, picked or not: 1 to 20, or wherever a large round was decided.
    pub columns: Vec<Column>,
    /// Picked numbers outside that row.
    pub others: Vec<Column>,
    /// Picks that are in neither list.
    pub unlisted: u32,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "lowest-unique.ts")]
pub struct Column {
    pub number: u32,
    /// Pairs of: how many picks the round had before this one, and the column's count after it.
    pub steps: Vec<(u32, u32)>,
    /// In order of arrival. A large round names only the first.
    pub names: Vec<String>,
}

impl Column {
    fn count(&self) -> u32 {
        self.steps.last().map_or(0, |&(_, count)| count)
    }
}

impl Board {
    pub fn of(round: &Closed, names: &dyn Directory) -> Self {
        let numbers = round.picks.by_number();
        let named = round.outcome.total <= NAMED_PICKS;
        let column = |number: u32, pickers: &[(SeatId, u32)], shown_names: usize| {
            let stride = if named { 1 } else { pickers.len().div_ceil(CROWD_STEPS).max(1) };
            let is_step = |count: usize| count <= 2 || count.is_multiple_of(stride) || count == pickers.len();
            let counted = (1..).zip(pickers).filter(|&(count, _)| is_step(count));
            Column {
                number,
                steps: counted.map(|(count, &(_, before))| (before, count as u32)).collect(),
                names: pickers
                    .iter()
                    .take(shown_names)
                    .map(|&(seat, _)| names.name(seat.into()).into_owned())
                    .collect(),
            }
        };

        // The least contested number is the winner, or else the one that came nearest.
        let focus = numbers.iter().min_by_key(|(_, pickers)| pickers.len()).map_or(1, |(&number, _)| number);
        let first = if named { 1 } else { window_start(focus, round.max_number) };
        let window = first..=round.max_number.min(first + COLUMNS - 1);
        let (column_names, other_names, other_count) =
            if named { (usize::MAX, usize::MAX, OTHERS) } else { (1, 0, COLUMNS as usize) };

        let pickers = |number| numbers.get(&number).map_or(&[][..], Vec::as_slice);
        let columns: Vec<_> = window.clone().map(|number| column(number, pickers(number), column_names)).collect();
        let outside = numbers.iter().filter(|(number, _)| !window.contains(number));
        let others: Vec<_> =
            outside.take(other_count).map(|(&number, pickers)| column(number, pickers, other_names)).collect();
        let listed: u32 = columns.iter().chain(&others).map(Column::count).sum();
        let summary = Summary::of(&round.outcome, names);
        Self { summary, scoring: round.scoring, columns, others, unlisted: round.outcome.total - listed }
    }
}

/// The window moves in steps of its own width, so that the winner's position in it is not given away.
fn window_start(focus: u32, max_number: u32) -> u32 {
    let aligned = (focus - 1) / COLUMNS * COLUMNS;
    aligned.min(max_number.saturating_sub(COLUMNS)) + 1
}
