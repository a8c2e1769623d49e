//! People's words in a room. Events hold ids, and these are filled in on the way out.

use std::collections::BTreeMap;
use std::fmt;

use rustrict::CensorStr;

use crate::model::{BonusId, Digest, GameId, Name, RoomCode, SeatId, StaffId, TeamId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Title,
    Seat(SeatId),
    Team(TeamId),
    Game(GameId),
    Staff(StaffId),
    /// Its reason.
    Bonus(BonusId),
}

impl Subject {
    pub fn parse(text: &str) -> Option<Self> {
        (text == "title")
            .then_some(Self::Title)
            .or(SeatId::parse(text).map(Self::Seat))
            .or(TeamId::parse(text).map(Self::Team))
            .or(GameId::parse(text).map(Self::Game))
            .or(StaffId::parse(text).map(Self::Staff))
            .or(BonusId::parse(text).map(Self::Bonus))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Title => f.write_str("title"),
            Self::Seat(seat) => seat.fmt(f),
            Self::Team(team) => team.fmt(f),
            Self::Game(game) => game.fmt(f),
            Self::Staff(staff) => staff.fmt(f),
            Self::Bonus(bonus) => bonus.fmt(f),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    /// Others see a stand-in until the host approves or changes the name.
    pub held: bool,
    /// A hash of what the player typed. A phone that reconnects sends that again, and must get the
    /// seat that the host has since renamed, not a new one under the old name.
    pub typed: Option<String>,
}

impl Label {
    pub fn plain(name: &Name) -> Self {
        Self { text: name.as_str().to_owned(), held: false, typed: None }
    }

    pub fn typed_by_player(name: &Name, code: &RoomCode) -> Self {
        Self { held: looks_rude(name.as_str()), typed: Some(fingerprint(name, code)), ..Self::plain(name) }
    }

    pub fn answers_to(&self, name: &Name, code: &RoomCode) -> bool {
        self.text == name.as_str() || self.typed == Some(fingerprint(name, code))
    }
}

fn fingerprint(name: &Name, code: &RoomCode) -> String {
    Digest::of(&[b"name", code.as_str().as_bytes(), name.as_str().as_bytes()]).to_string()
}

/// Common names that the filter would otherwise flag.
const REAL_NAMES: [&str; 16] = [
    "ana", "analise", "cumhur", "dikshit", "dong", "hancock", "harshit", "harshita", "hoa", "kshitij", "kumar",
    "nazir", "pakiza", "phuc", "sukhdeep", "yoshita",
];

fn looks_rude(name: &str) -> bool {
    // The filter reads digits as letters, so numbers are left out: pupil 455 means no harm.
    let is_number = |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<_> = name
        .split_whitespace()
        .filter(|word| !is_number(word) && !REAL_NAMES.contains(&word.to_lowercase().as_str()))
        .collect();
    // These two characters make a screen show letters in another order than the filter reads them.
    name.contains(['\u{202d}', '\u{202e}']) || words.join(" ").is_inappropriate()
}

/// The filter builds its word list on first use, which would otherwise stall the first join.
pub fn warm_word_filter() {
    looks_rude("warm");
}

#[derive(Debug, Default, Clone)]
pub struct Names(BTreeMap<Subject, Label>);

impl Names {
    pub fn get(&self, subject: Subject) -> Option<&Label> {
        self.0.get(&subject)
    }

    pub fn subjects(&self) -> impl Iterator<Item = Subject> {
        self.0.keys().copied()
    }

    pub fn text(&self, subject: Subject) -> &str {
        self.get(subject).map_or("", |label| &label.text)
    }

    /// Returns whether the subject had a label before.
    pub fn set(&mut self, subject: Subject, label: Option<Label>) -> bool {
        match label {
            Some(label) => self.0.insert(subject, label).is_some(),
            None => self.0.remove(&subject).is_some(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::looks_rude;

    #[test]
    fn the_filter_sees_through_disguises_and_lets_real_names_pass() {
        assert_eq!(["Sh1t", "5 h 1 t", "\u{202e}tihs"].map(looks_rude), [true; 3]);
        assert_eq!(["Priya Kumar", "Ana L", "Pupil 8008", "Player 5", "007", "李"].map(looks_rude), [false; 6]);
    }
}
