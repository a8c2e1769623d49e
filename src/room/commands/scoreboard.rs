//! Reading the scoreboard, adjusting it, freezing it and revealing it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::{Call, parse_title};
use crate::model::{BonusId, Entrant, Figure, GameId, Millis, Note, Points, Refusal, Roll, say, within};
use crate::room::scoreboard::Bonus;
use crate::room::{Decision, Event, Label, Room, Subject};

const PAGE_ROWS: usize = 50;
/// A score sheet holds every team that a room can have.
const SHEET_ROWS: usize = 1000;
const MAX_BONUSES: usize = 2000;
/// The podium starts with places from this rank down revealed, which is none of its three.
const EMPTY_PODIUM: u32 = 4;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct SheetRow {
    team_id: Entrant,
    team_name: String,
    score: Option<Points>,
    place: Option<u32>,
    points: Option<Points>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct BonusRow<'a> {
    bonus_id: BonusId,
    team_name: String,
    points: Points,
    reason: &'a str,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct GameFigures<'a> {
    game_id: GameId,
    r#type: &'a str,
    name: &'a str,
    began_at: Option<Millis>,
    figures: Vec<Figure>,
}

#[derive(Deserialize)]
struct Page {
    offset: Option<usize>,
    live: Option<bool>,
}

impl Room {
    /// Every team, or in a room with none every player, in a fixed order for typing down.
    pub(super) fn list_scores(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            game_id: Option<GameId>,
        }
        let item = call.command.parse::<Args>()?.game_id.map(|game| self.programme.item(game)).transpose()?;
        let placings: BTreeMap<_, _> =
            item.iter().flat_map(|item| self.placings(item)).map(|placing| (placing.entrant, placing)).collect();
        // A 0 that gets no place is a score all the same.
        let marks = item.iter().flat_map(|item| item.game.marks());
        let zeros: BTreeSet<_> =
            marks.filter(|mark| mark.score == Points::default()).map(|mark| mark.entrant).collect();
        let roll = self.directory_for(call)?;
        let players = self
            .seats
            .iter()
            .map(|(seat, _)| Entrant::Seat(seat))
            .filter(|&seat| self.teams.is_empty() && roll.has(seat));
        let entrants: Vec<_> = self.teams.ids().map(Entrant::Team).chain(players).collect();
        let row = |&entrant| {
            let placing = placings.get(&entrant);
            SheetRow {
                team_id: entrant,
                team_name: roll.name(entrant).into_owned(),
                score: placing.map(|placing| placing.score).or(zeros.contains(&entrant).then(Points::default)),
                place: placing.map(|placing| placing.place),
                points: placing.map(|placing| placing.points),
            }
        };
        let rows: Vec<_> =
            entrants.iter().skip(call.command.parse::<Page>()?.offset.unwrap_or(0)).take(SHEET_ROWS).map(row).collect();
        Ok(Decision::default().replying(&json!({ "rows": rows, "total": entrants.len() })))
    }

    pub(super) fn compare_games(&self, _: &Call) -> Result<Decision, Refusal> {
        let games = self.programme.iter().map(|(game_id, item)| GameFigures {
            game_id,
            r#type: item.game.kind().name,
            name: self.names.text(Subject::Game(game_id)),
            began_at: item.began_at,
            figures: item.game.figures(),
        });
        Ok(Decision::default().replying(&json!({ "games": games.collect::<Vec<_>>() })))
    }

    pub(super) fn board_page(&self, call: &Call) -> Result<Decision, Refusal> {
        let Page { offset, live } = call.command.parse()?;
        let table = match live {
            Some(true) if !call.role.is_staff() => {
                return Err(Refusal::forbidden(say!("Only a host or a scorer can see past a freeze.")));
            }
            Some(true) => self.live_table(),
            _ => self.public_table(),
        };
        let roll = self.directory_for(call)?;
        let rows: Vec<_> = self.standing_rows(table, &roll).skip(offset.unwrap_or(0)).take(PAGE_ROWS).collect();
        Ok(Decision::default().replying(&json!({ "rows": rows, "total": table.rows.len() })))
    }

    pub(super) fn list_bonuses(&self, call: &Call) -> Result<Decision, Refusal> {
        let standing: Vec<_> = self.board.bonuses().rev().filter(|(_, bonus)| !bonus.removed).collect();
        let roll = self.directory_for(call)?;
        let row = |&(bonus_id, bonus): &(BonusId, Bonus)| BonusRow {
            bonus_id,
            team_name: roll.name(bonus.entrant).into_owned(),
            points: bonus.points,
            reason: self.names.text(Subject::Bonus(bonus_id)),
        };
        let rows: Vec<_> =
            standing.iter().skip(call.command.parse::<Page>()?.offset.unwrap_or(0)).take(PAGE_ROWS).map(row).collect();
        Ok(Decision::default().replying(&json!({ "rows": rows, "total": standing.len() })))
    }

    pub(super) fn add_bonus(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            team_id: Entrant,
            points: Points,
            reason: String,
        }
        let Args { team_id: entrant, points, reason } = call.command.parse()?;
        if !self.directory().has(entrant) {
            return Err(Refusal::not_found(say!("This room has no such team.")));
        }
        if points == Points::default() {
            return Err(Refusal::invalid(say!("points must not be zero. Use a negative number for a penalty.")));
        }
        let reason = parse_title(&reason, say!("reason"), call.context.policy.max_name_length)?;
        if self.board.bonuses().count() >= MAX_BONUSES {
            return Err(Refusal::limit(say!("A room holds at most {max} bonuses and penalties.", max = MAX_BONUSES)));
        }
        let (id, bonus) = (BonusId(self.board.issued + 1), Bonus { entrant, points, removed: false });
        let decision =
            Decision::of([Event::BonusAdded { id, bonus }]).with(self.logged(call, None, bonus_note(id, bonus)));
        Ok(decision.labelling(Subject::Bonus(id), Some(Label::plain(&reason))).replying(&json!({ "bonusId": id })))
    }

    pub(super) fn remove_bonus(&self, call: &Call) -> Result<Decision, Refusal> {
        self.set_bonus_removed(call, true)
    }

    pub(super) fn restore_bonus(&self, call: &Call) -> Result<Decision, Refusal> {
        self.set_bonus_removed(call, false)
    }

    fn set_bonus_removed(&self, call: &Call, removed: bool) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            bonus_id: BonusId,
        }
        let wanted = call.command.parse::<Args>()?.bonus_id;
        let (id, bonus) = self
            .board
            .bonuses()
            .find(|(id, _)| *id == wanted)
            .ok_or_else(|| Refusal::not_found(say!("This room has no such bonus.")))?;
        if bonus.removed == removed {
            return Ok(Decision::default());
        }
        Ok(Decision::of([Event::BonusRemoved { id, removed }]).with(self.logged(
            call,
            None,
            bonus_note(id, Bonus { removed, ..bonus }),
        )))
    }

    pub(super) fn freeze(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            frozen: bool,
        }
        Ok(self.freezing(call, call.command.parse::<Args>()?.frozen, false))
    }

    fn freezing(&self, call: &Call, frozen: bool, by_podium: bool) -> Decision {
        if frozen == self.board.frozen.is_some() {
            return Decision::default();
        }
        Decision::of([Event::Frozen { frozen, for_podium: frozen && by_podium }]).with(self.logged(
            call,
            None,
            Note::new(if frozen { "frozen" } else { "unfrozen" }),
        ))
    }

    /// The table stays frozen until the winner is shown, so that it gives nothing away.
    pub(super) fn podium(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            #[serde(deserialize_with = "Option::deserialize")]
            from: Option<u32>,
        }
        let from = call.command.parse::<Args>()?.from;
        from.map(|from| within("from", from, 1..=EMPTY_PODIUM)).transpose()?;
        Ok(match from {
            Some(rank) => self.freezing(call, rank > 1, true).with([Event::PodiumShown { from }]),
            None => self.ending_podium(call),
        })
    }

    /// Leaves the table frozen only if the host had frozen it before.
    pub(super) fn ending_podium(&self, call: &Call) -> Decision {
        let thaw = self.board.frozen_for_podium.then(|| self.freezing(call, false, true));
        thaw.unwrap_or_default().with(self.board.podium.map(|_| Event::PodiumShown { from: None }))
    }
}

fn bonus_note(id: BonusId, bonus: Bonus) -> Note {
    let (kind, undo) = if bonus.removed { ("bonus_removed", "bonus:restore") } else { ("bonus", "bonus:remove") };
    Note::new(kind).about(bonus.entrant).changing(id, bonus.points).undone_by(undo, json!({ "bonusId": id }))
}
