//! Practice players at play. Each game says what one would do, and that goes in as an ordinary move.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::decision::played;
use super::programme::Status;
use super::{Context, Decision, Room};
use crate::model::{Entrant, GameId, Json, Moment, Move, PlayedOn, SinceSignal, Thought};

fn mix(parts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}

impl Room {
    pub(super) fn practice_thoughts(&self) -> Vec<(GameId, Entrant, Thought)> {
        let Some(rehearsal) = &self.rehearsal else { return vec![] };
        let mut thoughts = vec![];
        for (game, item) in self.programme.iter().filter(|(_, item)| item.status == Status::Running) {
            let entrants: Vec<Entrant> = match item.played_on() {
                PlayedOn::Paper if !self.teams.is_empty() => self.teams.ids().map(Entrant::Team).collect(),
                PlayedOn::TeamPhones if !self.teams.is_empty() => {
                    self.teams.ids().map(Entrant::Team).filter(|&team| self.is_practice(game, team)).collect()
                }
                _ => self.practice_seats().map(Entrant::Seat).collect(),
            };
            for entrant in entrants {
                let luck = mix((rehearsal.seed, game, entrant));
                let thought = item.game.practise(entrant, luck);
                thoughts.extend(
                    thought.map(|thought| (game, entrant, Thought { key: mix((luck, thought.key)), ..thought })),
                );
            }
        }
        thoughts
    }

    /// `None` if no practice player is waiting on that thought. One whose move is refused just misses it.
    pub(super) fn practise(&self, key: u64, answer: &Json, context: &Context) -> Option<Decision> {
        let (game, by, _) = self.practice_thoughts().into_iter().find(|(.., thought)| thought.key == key)?;
        let (item, command) = (self.programme.item(game).ok()?, &serde_json::from_str(answer.get()).ok()?);
        let Context { now, presence, luck, .. } = *context;
        let moment = &Moment { now, luck, roll: &self.directory(), floor: &self.floor(game, presence) };
        let since_signal = item.game.signal().map(|signal| SinceSignal::once(now - signal.due));
        let moved = item.game.play(&Move { by, command, since_signal, latency: None, moment }).ok()?;
        Some(Decision::of(played(game, moved.events)))
    }
}
