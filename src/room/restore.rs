//! Taking a game's scores and settings back from a sheet.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::commands::nobodys_device;
use super::programme::{Item, Status};
use super::{Context, Decision, Event, Label, Room, Subject, complete_settings};
use crate::model::{Carried, Cue, GameId, Name, Refusal, SeatId, Settings, say};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Restoration {
    /// Whether this very game wrote the sheet.
    pub own: bool,
    pub last_round: u32,
    pub settings: Settings,
    pub players: Vec<(String, Carried)>,
}

impl Room {
    pub(super) fn mirrored_game(&self, game: GameId) -> Result<&Item, Refusal> {
        let item = self.programme.item(game)?;
        match item.game.kind().mirrored {
            true => Ok(item),
            false => Err(Refusal::invalid(say!("Only Lowest Unique Number can be kept in a sheet."))),
        }
    }

    pub(super) fn restore(&self, game: GameId, sheet: &Restoration, context: &Context) -> Result<Decision, Refusal> {
        let item = self.mirrored_game(game)?;
        if self.is_rehearsing() {
            return Err(Refusal::wrong_phase(say!("End the rehearsal first.")));
        }
        if !sheet.own && item.status != Status::Coming {
            return Err(Refusal::wrong_phase(say!(
                "Those scores are another game's. Restore them into a game that has not started."
            )));
        }
        let in_sheet = |sheet: &str, Refusal { code, sentence: problem, .. }| {
            Refusal::new(code, say!("In the {sheet} sheet: {problem}", sheet, problem))
        };
        let known =
            sheet.settings.iter().filter_map(|(key, value)| Some((key.clone(), like(item.settings.get(key)?, value))));
        let settings = complete_settings(item.game.kind(), &item.settings, known.collect())
            .map_err(|refusal| in_sheet("Config", refusal))?;

        let mut by_name = HashMap::<&str, Vec<SeatId>>::new();
        for (seat, _) in self.seats.iter().rev() {
            by_name.entry(self.names.text(Subject::Seat(seat))).or_default().push(seat);
        }
        let (mut decision, mut totals, mut used) = (Decision::default(), vec![], BTreeSet::new());
        let mut next = self.seats.next_id();
        for (name, carried) in &sheet.players {
            let name = Name::parse(name, say!("name"), context.policy.max_name_length)
                .map_err(|refusal| in_sheet("Players", refusal))?;
            // An id only tells namesakes apart: after a backup has been restored, it may be somebody else's.
            let same = Some(carried.seat).filter(|&seat| self.names.text(Subject::Seat(seat)) == name.as_str());
            let namesakes = by_name.get(name.as_str()).into_iter().flatten().rev().copied();
            let seat = same.into_iter().chain(namesakes).find(|&seat| used.insert(seat)).unwrap_or(next);
            if seat == next {
                next.0 += 1;
                decision = decision
                    .with([Event::SeatAdded { seat, device: nobodys_device(context) }])
                    .labelling(Subject::Seat(seat), Some(Label::typed_by_player(&name, context.code)));
            }
            totals.push(Carried { seat, ..*carried });
        }
        if self.seats.len() + decision.events.len() > context.policy.max_players {
            return Err(Refusal::limit(say!(
                "This room holds at most {max} players.",
                max = context.policy.max_players
            )));
        }
        let restored = self.cue(game, item, Cue::Restore { last_round: sheet.last_round, totals: &totals }, context)?;
        let reply = json!({ "players": totals.len(), "lastRound": sheet.last_round });
        Ok(decision.with([Event::GameConfigured { game, settings }]).with(restored).replying(&reply))
    }
}

/// A sheet holds a list as text, and a number too if somebody typed it so.
fn like(current: &Value, cell: &Value) -> Value {
    let text = cell.as_str().filter(|_| !current.is_string());
    text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_else(|| cell.clone())
}
