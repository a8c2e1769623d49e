//! Taking a game's scores and settings back from a sheet.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::game::{Carried, Lifecycle};
use crate::games;
use crate::model::{GameId, Name, Refusal, SeatId, Settings, name_key, say};
use crate::room::decision::played;
use crate::room::programme::{Item, Status};
use crate::room::rehearsal::commands::nobodys_device;
use crate::room::{Context, Decided, Decision, Event, Label, Room, Subject, complete_settings};

/// Bounds the work when a whole hall has typed one name.
const MAX_NAMESAKES: usize = 100;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Restoration {
    /// Whether this very game wrote the sheet.
    pub own: bool,
    pub last_round: u32,
    pub settings: Settings,
    pub players: Vec<(String, Carried)>,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Restored {
    players: usize,
    last_round: u32,
}

impl Event {
    /// The game that this adds, if a sheet can mirror it.
    pub fn adds_mirrored_game(&self) -> Option<GameId> {
        match self {
            Self::GameAdded { game, kind, .. } if games::find(kind)?.sheet.is_some() => Some(*game),
            _ => None,
        }
    }
}

impl Room {
    pub(in crate::room) fn mirrored_game(&self, game: GameId) -> Result<&Item, Refusal> {
        let item = self.programme.item(game)?;
        let games = || Vec::from_iter(games::types().filter_map(|kind| Some(kind.sheet.as_ref()?.0))).join(", ");
        match item.game.kind.sheet {
            Some(_) => Ok(item),
            None => Err(Refusal::invalid(say!("Only {games} can be kept in a sheet.", games = games()))),
        }
    }

    /// In the order in which they were added.
    pub(in crate::room) fn coming_mirrored_games(&self) -> BTreeSet<GameId> {
        let coming = self.programme.iter().filter(|(_, item)| item.status == Status::Coming);
        coming.filter(|(_, item)| item.game.kind.sheet.is_some()).map(|(id, _)| id).collect()
    }

    /// The names of the players who are here or, if there are none, of all who have joined.
    pub(in crate::room) fn class_names(&self, context: &Context) -> Vec<&str> {
        let mut seats = self.present(context.presence);
        if seats.is_empty() {
            let reserved: BTreeSet<_> = self.seats.reserved().collect();
            seats.extend(self.seats.iter().map(|(seat, _)| seat).filter(|seat| !reserved.contains(seat)));
        }
        seats.retain(|&seat| !self.seats.is_removed(seat) && !self.is_practice_seat(seat));
        seats.into_iter().map(|seat| self.names.text(Subject::Seat(seat))).collect()
    }

    pub(in crate::room) fn restore(&self, game: GameId, sheet: &Restoration, context: &Context) -> Decided<Restored> {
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
        // Hiding a result is meant for one evening, so `showOnDashboard` is not restored into another game.
        let wanted = sheet.settings.iter().filter(|(key, _)| sheet.own || *key != "showOnDashboard");
        let known = wanted.filter_map(|(key, value)| Some((key.clone(), like(item.settings.get(key)?, value))));
        let settings = complete_settings(item.game.kind, &item.settings, known.collect())
            .map_err(|refusal| in_sheet("Config", refusal))?;

        let parse = |(name, carried): &(String, Carried)| {
            let name = Name::parse(name, say!("name"), context.policy.max_name_length);
            Ok((name.map_err(|refusal| in_sheet("Players", refusal))?, *carried))
        };
        let rows: Vec<_> = sheet.players.iter().map(parse).collect::<Result<_, Refusal>>()?;
        let seats = self.seats_for(&rows, sheet.own, context);
        if self.seats.in_use() + seats.iter().filter(|seat| seat.is_none()).count() > context.policy.max_players {
            return Err(Refusal::limit(say!(
                "This room holds at most {max} players.",
                max = context.policy.max_players
            )));
        }
        let (mut decision, mut totals, mut next) = (Decision::default(), vec![], self.seats.next_id());
        for ((name, carried), seat) in rows.iter().zip(seats) {
            let seat = seat.unwrap_or(next);
            if seat == next {
                next.0 += 1;
                decision = decision
                    .with([Event::SeatAdded { seat, device: nobodys_device(context) }, Event::SeatReserved { seat }])
                    .labelling(Subject::Seat(seat), Some(Label::typed_by_player(name, context.code)));
            } else if self.seats.is_removed(seat) {
                // A game that was added after the kick has not heard of it.
                decision = decision.with(self.notify_game(game, item, Lifecycle::Removed(seat.into()), context));
            }
            totals.push(Carried { seat, ..*carried });
        }
        let restored =
            item.game.kind.sheet.iter().flat_map(|(_, restore)| restore(&*item.game, sheet.last_round, &totals));
        let decision = decision.with([Event::GameConfigured { game, settings }]).with(played(game, restored.collect()));
        Ok(decision.replying(Restored { players: totals.len(), last_round: sheet.last_round }))
    }

    /// The seat that each row's scores go to, if the room has one. The surest matches are made first.
    fn seats_for(&self, rows: &[(Name, Carried)], own: bool, context: &Context) -> Vec<Option<SeatId>> {
        let text = |seat| self.names.text(Subject::Seat(seat));
        let mut by_name = HashMap::<_, Vec<SeatId>>::new();
        for (seat, _) in self.seats.iter() {
            by_name.entry(name_key(text(seat))).or_default().push(seat);
        }
        // Prefer seats whose players are here: a pupil on a new device has a new seat, and the old one is empty.
        let present: BTreeSet<_> = self.present(context.presence).into_iter().filter(|_| !own).collect();
        let mut pairs = vec![];
        for (row, (name, carried)) in rows.iter().enumerate() {
            // An id counts only if the name matches too. After a backup is restored, it may be somebody else's.
            let label = self.names.get(Subject::Seat(carried.seat));
            let same = label.filter(|label| label.answers_to(name, context.code)).map(|_| carried.seat);
            let namesakes = by_name.get(&name_key(name.as_str())).into_iter().flatten().copied().take(MAX_NAMESAKES);
            for seat in same.into_iter().chain(namesakes) {
                let (away, removed) = (!present.contains(&seat), self.seats.is_removed(seat));
                pairs.push(((away, Some(seat) != same, removed, text(seat) != name.as_str()), row, seat));
            }
        }
        pairs.sort_unstable();
        let (mut seats, mut used) = (vec![None; rows.len()], BTreeSet::new());
        for (_, row, seat) in pairs {
            if seats[row].is_none() && used.insert(seat) {
                seats[row] = Some(seat);
            }
        }
        seats
    }
}

/// Converts a cell to the type of the `current` setting. A sheet holds lists as text, and sometimes numbers too.
fn like(current: &Value, cell: &Value) -> Value {
    let text = cell.as_str().filter(|_| !current.is_string());
    text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_else(|| cell.clone())
}
