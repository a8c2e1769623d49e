//! Which messages a room holds, and how fast each player may add to them.

pub mod commands;

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::model::{ChatId, Digest, GameId, Millis, Refusal, SeatId, Span, say};

/// Messages that a player may send one straight after another.
const BURST: i64 = 5;
/// All of a room's chat is in memory while it is loaded.
const MAX_MESSAGES: usize = 10_000;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Chat {
    messages: BTreeMap<ChatId, GameId>,
    speakers: BTreeMap<SeatId, Speaker>,
}

/// A stored fact. The text is kept with the names.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Message {
    pub id: ChatId,
    pub seat: SeatId,
    /// When the seat's allowance of messages will have refilled.
    paid_until: Millis,
    request: Option<Digest>,
}

/// A seat's last burst of messages, the newest first.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Speaker(VecDeque<Message>);

impl Chat {
    /// Checks the limits, and gives the message to store. `None` if the request is a repeat.
    /// `is_kept` says whether a message still has its text. They expire oldest first, and then no longer count.
    pub fn admit(
        &self,
        seat: SeatId,
        request: Option<Digest>,
        per_minute: Option<u32>,
        now: Millis,
        is_kept: impl Fn(ChatId) -> bool,
    ) -> Result<Option<Message>, Refusal> {
        let recent = || self.speakers.get(&seat).into_iter().flat_map(|speaker| &speaker.0);
        if request.is_some() && recent().any(|message| message.request == request) {
            return Ok(None);
        }
        if self.messages.len() >= MAX_MESSAGES
            && self.messages.keys().nth_back(MAX_MESSAGES - 1).is_some_and(|&id| is_kept(id))
        {
            return Err(Refusal::limit(say!("A room holds at most {max} chat messages.", max = MAX_MESSAGES)));
        }
        let cost = per_minute.map_or(0, |allowed| 60_000 / i64::from(allowed));
        // More than a whole burst is owed only if the clock has been set back, so ignore that.
        let owed =
            recent().next().map(|last| (last.paid_until - now).0).filter(|owed| (0..=BURST * cost).contains(owed));
        let owed = owed.unwrap_or(0) + cost;
        if owed > BURST * cost {
            return Err(Refusal::rate_limited(say!("You are sending messages too fast. Wait a moment.")));
        }
        let id = ChatId(self.last().0 + 1);
        Ok(Some(Message { id, seat, paid_until: now + Span(owed), request }))
    }

    pub fn add(&mut self, game: GameId, message: Message) {
        self.messages.insert(message.id, game);
        let Speaker(recent) = self.speakers.entry(message.seat).or_default();
        recent.push_front(message);
        recent.truncate(BURST as usize);
    }

    pub fn last(&self) -> ChatId {
        self.messages.last_key_value().map_or(ChatId(0), |(last, _)| *last)
    }

    pub fn after(&self, last: ChatId) -> impl Iterator<Item = ChatId> {
        self.messages.keys().copied().filter(move |&message| message > last)
    }

    pub fn of_game(&self, game: GameId) -> impl Iterator<Item = ChatId> {
        self.messages.iter().filter(move |(_, during)| **during == game).map(|(message, _)| *message)
    }

    pub fn forget_game(&mut self, game: GameId) {
        self.messages.retain(|_, during| *during != game);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_that_have_expired_make_room() {
        let mut chat = Chat::default();
        let mut say = |expired: u32| {
            let message = chat.admit(SeatId(1), None, None, Millis(0), |id| id.0 > expired);
            message.map(|message| chat.add(GameId(1), message.unwrap())).is_ok()
        };
        assert_eq!((0..MAX_MESSAGES + 5).filter(|_| say(0)).count(), MAX_MESSAGES);
        assert_eq!((0..5).filter(|_| say(3)).count(), 3);
    }
}
