//! The match's running commentary.

use serde::{Deserialize, Serialize};

use super::{Absence, Away, Event, Guess, Match};
use crate::model::ChatId;

/// Messages that are kept, and as many of the match's own lines, which bounds a player's view.
const FEED_LINES: usize = 40;

/// An entry in the feed, which players' messages share with the match's own.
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
    pub(super) fn line(&self) -> Option<FeedItem> {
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
        if let Some(line) = event.line() {
            self.feed.push_back((self.feed.back().map_or(1, |(number, _)| number + 1), line));
            let alike = (0..self.feed.len()).filter(|&index| self.feed[index].1.is_said() == line.is_said());
            if let Some(oldest) = alike.rev().nth(FEED_LINES) {
                self.feed.remove(oldest);
            }
        }
    }
}
