//! The match's running commentary.

use serde::{Deserialize, Serialize};

use super::{Absence, Away, Event, Guess, Match};
use crate::model::ChatId;

/// The feed keeps this many chat messages, and as many other items. That bounds the size of a player's view.
const FEED_ITEMS: usize = 40;

/// An item in the feed: a player's chat message, or something that happened in the match.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum FeedItem {
    Said { side: usize, message: ChatId },
    ChosenFor { side: usize },
    Began,
    Guessed(Guess),
    Left { side: usize },
    Back { side: usize },
    Ended,
}

impl FeedItem {
    pub(super) fn is_said(&self) -> bool {
        matches!(self, Self::Said { .. })
    }
}

impl Event {
    pub(super) fn feed_item(&self) -> Option<FeedItem> {
        match *self {
            Self::Said { side, message } => Some(FeedItem::Said { side, message }),
            Self::Chose { side, late: true, .. } => Some(FeedItem::ChosenFor { side }),
            Self::Began { .. } => Some(FeedItem::Began),
            Self::Guessed { guess, .. } => Some(FeedItem::Guessed(guess)),
            Self::Left { side, away: Away { why: Absence::Dropped, .. } } => Some(FeedItem::Left { side }),
            Self::Back { side, after: Absence::Dropped } => Some(FeedItem::Back { side }),
            Self::Ended(_) => Some(FeedItem::Ended),
            _ => None,
        }
    }
}

impl Match {
    pub(super) fn add_to_feed(&mut self, event: &Event) {
        if let Some(item) = event.feed_item() {
            self.feed.push_back((self.feed.back().map_or(1, |(number, _)| number + 1), item));
            let alike = (0..self.feed.len()).filter(|&index| self.feed[index].1.is_said() == item.is_said());
            if let Some(oldest) = alike.rev().nth(FEED_ITEMS) {
                self.feed.remove(oldest);
            }
        }
    }
}
