//! Bringing in practice players, and sending them away again.

use super::Rehearsal;
use crate::game::{AnyGame, Lifecycle};
use crate::model::{DeviceId, Digest, GameId, Refusal, SeatId, say, within};
use crate::protocol::commands;
use crate::room::decision::played;
use crate::room::{Call, Commands, Context, Decided, Decision, Event, Label, Room, Subject};

const MAX_PLAYERS: usize = 100;
const ANIMALS: [&str; 25] = [
    "Otter", "Badger", "Heron", "Lynx", "Puffin", "Gecko", "Panda", "Yak", "Koala", "Lemur", "Moose", "Newt", "Orca",
    "Quail", "Robin", "Seal", "Tapir", "Vole", "Wombat", "Zebra", "Ibis", "Finch", "Emu", "Dingo", "Camel",
];

/// "Bot" is part of the name, so it shows wherever the name does.
fn label(index: usize) -> Label {
    let (animal, again) = (ANIMALS[index % ANIMALS.len()], index / ANIMALS.len());
    let text = if again == 0 { format!("Bot {animal}") } else { format!("Bot {animal} {}", again + 1) };
    Label { text, held: false, typed: None }
}

commands! {
    for Commands;
    host "rehearsal:start" => Room::start_rehearsal(StartRehearsal { players: Option<usize> })
        -> RehearsalStarted { seat_ids: Vec<SeatId> };
    host "rehearsal:end" => Room::end_rehearsal(EndRehearsal { keep_results: Option<bool> });
}

impl Room {
    fn start_rehearsal(&self, StartRehearsal { players }: StartRehearsal, call: &Call) -> Decided<RehearsalStarted> {
        let Context { now, random, policy, .. } = *call.context;
        let players = players.unwrap_or(24);
        within("players", players, 1..=MAX_PLAYERS)?;
        if self.is_rehearsing() {
            return Err(Refusal::conflict(say!("The practice players are already here.")));
        }
        if self.seats.in_use() + players > policy.max_players {
            return Err(Refusal::limit(say!("This room holds at most {max} players.", max = policy.max_players)));
        }
        let seats: Vec<_> = (self.seats.next_id().0..).map(SeatId).take(players).collect();
        let mut decision = Decision::of([Event::RehearsalBegan { seats: seats.clone(), seed: random(), at: now }]);
        for (index, &seat) in seats.iter().enumerate() {
            decision = decision
                .with([Event::SeatAdded { seat, device: nobodys_device(call.context) }])
                .labelling(Subject::Seat(seat), Some(label(index)));
        }
        let teams: Vec<_> = self.teams.ids().collect();
        let places = seats.iter().copied().zip(teams.into_iter().cycle()).collect();
        Ok(decision.with([Event::SeatsDealt { places }]).replying(RehearsalStarted { seat_ids: seats }))
    }

    fn end_rehearsal(&self, EndRehearsal { keep_results }: EndRehearsal, call: &Call) -> Decided {
        let keep = keep_results.unwrap_or(false);
        let rehearsal =
            self.rehearsal.as_ref().ok_or_else(|| Refusal::conflict(say!("There are no practice players.")))?;
        let ended = Event::RehearsalEnded { kept: keep };
        if keep {
            let gone: Vec<_> = self.practice_seats().collect();
            let changes: Vec<_> =
                gone.iter().map(|&seat| Lifecycle::Removed(seat.into())).chain([Lifecycle::RehearsalKept]).collect();
            let mut events = vec![];
            for (game, item) in self.programme.iter() {
                events.extend(self.notify_in_turn(game, item.keep(item.status).revive(), &changes, call.context));
            }
            let removals = gone.into_iter().map(|seat| Event::SeatRemoved { seat, removed: true });
            return Ok(Decision::of(events).with(removals).with([ended]));
        }
        let bonuses = self.board.bonuses().map(|(id, _)| id).filter(|&id| !rehearsal.had_bonus(id));
        let words = rehearsal.seats.iter().copied().map(Subject::Seat).chain(bonuses.map(Subject::Bonus));
        let words = words.chain(self.chat.after(rehearsal.last_message).map(Subject::Chat));
        let labels = words.map(|subject| (subject, None)).collect();
        Ok(Decision {
            labels,
            ..Decision::of([ended, Event::GameFeatured { game: rehearsal.latest }])
                .with(self.catch_up(rehearsal, call.context))
        })
    }

    /// Tells the games that are about to be restored that they are paused, and of the kicks and merges since.
    fn catch_up(&self, rehearsal: &Rehearsal, context: &Context) -> Vec<Event> {
        let mut events = vec![];
        for (&game, kept) in &rehearsal.games {
            let paused_at = kept.paused_at();
            let pause = paused_at.map(|_| Lifecycle::Pause);
            let changes: Vec<_> =
                pause.into_iter().chain(rehearsal.pending.iter().map(|pending| pending.lifecycle())).collect();
            let then = Context { now: paused_at.unwrap_or(context.now), ..*context };
            events.extend(self.notify_in_turn(game, kept.revive(), &changes, &then));
        }
        events
    }

    /// Each change must see the game as the one before left it, so they are applied to a copy in turn.
    fn notify_in_turn(&self, game: GameId, mut copy: AnyGame, changes: &[Lifecycle], context: &Context) -> Vec<Event> {
        let mut all = vec![];
        for &change in changes {
            let events = self.ask_game(game, context, |game_context| copy.react(change, game_context));
            for event in &events {
                copy.apply(event, game, &self.directory()).expect("a game decides only events that fit it");
            }
            all.extend(played(game, events));
        }
        all
    }
}

/// A random device id, for a seat that no phone holds.
pub fn nobodys_device(context: &Context) -> DeviceId {
    DeviceId(Digest::of(&[&(context.random)().to_le_bytes(), &(context.random)().to_le_bytes()]))
}
