//! The protocol's events, for a match's two players.

use std::borrow::Cow;

use serde::Serialize;
use ts_rs::TS;

use super::{Absence, Event, FeedItem, Guess, Hold, Match, Outcome, Phase, Reason};
use crate::game::{Directory, Notice, To};
use crate::games::duel::puzzle::Number;
use crate::games::duel::settings::Rules;
use crate::model::{Millis, RoomCode, Span};
use crate::protocol::{ServerEvent, events};

events! {
    in "snake_case";
    "match_found" => MatchFound { match_id: RoomCode, opponent_name: String, player_index: usize };
    "game_start" => GameStart { settings: Rules, commitments: [Option<String>; 2] };
    "turn_update" => TurnUpdate {
        active_player_index: Option<usize>,
        turn: Option<usize>,
        last_guess_info: Option<GuessInfo>,
        #[ts(type = "[number, number]")]
        remaining_time: [Span; 2],
    };
    "chat_broadcast" => ChatBroadcast { sender: Option<String>, text: Option<String> };
    "opponent_away" => OpponentAway { forfeits_at: Option<Millis> };
    "opponent_back" => OpponentBack {};
    "rematch_offered" => RematchOffered {};
    "game_over" => GameOver {
        winner_id: Option<String>, reason: Reason, all_secrets: [Option<Number>; 2], salts: [Option<String>; 2],
    };
}

#[derive(Serialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct GuessInfo {
    player_index: usize,
    guess: Number,
    feedback: String,
}

impl Match {
    /// `match_found` for the players who are connected. The others get it when they arrive.
    pub fn greetings(&self, directory: &dyn Directory) -> Vec<Notice> {
        (0..2)
            .filter(|&side| self.sides[side].away.is_none())
            .filter_map(|side| self.greeting(side, directory))
            .collect()
    }

    /// `event` has just been applied.
    pub fn notices(&self, event: &Event, directory: &dyn Directory) -> Vec<Notice> {
        let mut notices: Vec<_> = event.feed_item().iter().flat_map(|item| self.broadcast(item, directory)).collect();
        match *event {
            Event::Began { .. } => {
                notices
                    .splice(..0, self.tell_both(&GameStart { settings: self.rules, commitments: self.commitments() }));
                notices.extend(self.turn_update(None, true));
            }
            Event::Guessed { guess, next, .. } => notices.extend(self.turn_update(Some(guess), next.is_some())),
            Event::Ended(ref outcome) => notices.extend(self.tell_both(&self.game_over(outcome, directory))),
            // Announce the turn again, since a guess sent during the pause was refused.
            Event::Resumed if matches!(self.phase, Phase::Playing { .. }) => {
                notices.extend(self.turn_update(self.guesses.last().copied(), true));
            }
            Event::Left { side, .. } => notices.extend(self.absence(side)),
            Event::Back { side, after: Absence::NotYetHere } => notices.extend(self.greeting(side, directory)),
            Event::Back { side, .. } => notices.extend(self.tell(1 - side, &OpponentBack {})),
            Event::Held(Hold { until: Some(_), .. }) => notices.extend((0..2).filter_map(|side| self.absence(side))),
            _ => {}
        }
        notices
    }

    fn name<'a>(&self, side: usize, directory: &'a dyn Directory) -> Cow<'a, str> {
        self.sides[side].seat.map_or(Cow::Borrowed("Computer"), |seat| directory.name(seat.into()))
    }

    pub fn tell(&self, side: usize, event: &impl ServerEvent) -> Option<Notice> {
        Some(Notice::new(To::One(self.sides[side].seat?.into()), event))
    }

    pub(super) fn commitments(&self) -> [Option<String>; 2] {
        self.sides.each_ref().map(|side| Some(side.secret.as_ref()?.commitment.clone()))
    }

    /// False for what a muted opponent has said.
    pub(super) fn hears(&self, listener: usize, item: &FeedItem) -> bool {
        !matches!(*item, FeedItem::Said { side, .. } if side != listener && self.sides[listener].muted)
    }

    fn absence(&self, side: usize) -> Option<Notice> {
        let told = self.tell(1 - side, &OpponentAway { forfeits_at: self.forfeits_at(side) });
        told.filter(|_| self.is_away(side))
    }

    fn tell_both(&self, event: &impl ServerEvent) -> Vec<Notice> {
        (0..2).filter_map(|side| self.tell(side, event)).collect()
    }

    fn greeting(&self, side: usize, directory: &dyn Directory) -> Option<Notice> {
        let (match_id, opponent_name) = (directory.env().code.clone(), self.name(1 - side, directory).into_owned());
        self.tell(side, &MatchFound { match_id, opponent_name, player_index: side })
    }

    fn turn_update(&self, last: Option<Guess>, goes_on: bool) -> Vec<Notice> {
        let info = |Guess { side, number, feedback, .. }| GuessInfo {
            player_index: side,
            guess: number,
            feedback: self.rules.puzzle().describe(feedback),
        };
        self.tell_both(&TurnUpdate {
            active_player_index: goes_on.then(|| self.active()),
            turn: goes_on.then(|| self.turn()),
            last_guess_info: last.map(info),
            remaining_time: self.sides.each_ref().map(|side| side.bank),
        })
    }

    fn game_over(&self, outcome: &Outcome, directory: &dyn Directory) -> GameOver {
        let winner_id = outcome.winner.and_then(|side| match self.sides[side].seat {
            None => Some("ai".to_owned()),
            Some(seat) if self.mode.is_tournament() => Some(seat.to_string()),
            Some(seat) => directory.player_id(seat),
        });
        let secrets = outcome.secrets.each_ref().map(Option::as_ref);
        let all_secrets = secrets.map(|secret| Some(secret?.number));
        GameOver {
            winner_id,
            reason: outcome.reason,
            all_secrets,
            salts: secrets.map(|secret| Some(secret?.salt.clone())),
        }
    }

    fn broadcast(&self, item: &FeedItem, directory: &dyn Directory) -> Vec<Notice> {
        let sender = if let FeedItem::Said { side, .. } = *item { Some(self.name(side, directory)) } else { None };
        let message = ChatBroadcast { sender: sender.map(Cow::into_owned), text: self.words(item, directory) };
        (0..2).filter(|&side| self.hears(side, item)).filter_map(|side| self.tell(side, &message)).collect()
    }

    /// A feed item in the English that the protocol promises. Our own pages translate the view's feed instead.
    fn words(&self, item: &FeedItem, directory: &dyn Directory) -> Option<String> {
        let name = |side| self.name(side, directory);
        Some(match *item {
            FeedItem::Said { message, .. } => directory.said(message)?.to_owned(),
            FeedItem::ChosenFor { side } => format!("Time is up, so a secret was picked for {}.", name(side)),
            FeedItem::Began => format!("{} goes first.", name(self.first)),
            FeedItem::Guessed(Guess { side, number, feedback, .. }) => {
                format!("{} guessed {number}: {}", name(side), self.rules.puzzle().describe(feedback))
            }
            FeedItem::Left { side } => format!("{} has lost the connection.", name(side)),
            FeedItem::Back { side } => format!("{} is back.", name(side)),
            FeedItem::Ended => {
                let Outcome { winner, reason, banks, .. } = *self.outcome()?;
                let [winner, loser] = match winner {
                    None if reason == Reason::Draw => return Some("The match is a draw.".to_owned()),
                    None => Default::default(),
                    Some(side) => [name(side), name(1 - side)],
                };
                match reason {
                    Reason::Void => "The match was called off, and does not count.".to_owned(),
                    Reason::Solved => format!("{winner} found the secret and wins."),
                    Reason::Draw if banks[0] == banks[1] => format!("A draw. {winner} goes through on the tie-break."),
                    Reason::Draw => format!("A draw. {winner} has more time left and goes through."),
                    Reason::Time => format!("{loser} ran out of time. {winner} wins."),
                    Reason::Forfeit => format!("{loser} has left. {winner} wins."),
                    Reason::Resigned => format!("{loser} resigned. {winner} wins."),
                }
            }
        })
    }
}
