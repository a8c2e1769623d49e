//! A points game is played away from the phones, and a scorer types the scores.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::model::{
    Cue, Entrant, Figure, Game, GameId, Mark, Millis, Moment, Move, Moved, Note, Order, Ordered, PlayedOn, Points,
    Reach, Refusal, SeatId, Thought, say, within,
};

#[derive(Debug, Serialize, Deserialize)]
pub struct PointsGame {
    settings: Settings,
    scores: BTreeMap<Entrant, Points>,
    /// Those whose score a practice player has made up.
    invented: BTreeSet<Entrant>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[ts(export, export_to = "points.ts")]
pub struct Settings {
    min_score: Points,
    max_score: Points,
    lowest_wins: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { min_score: Points::whole(0), max_score: Points::whole(100), lowest_wins: false }
    }
}

/// Stored in the journal: a variant or field may be added, but never renamed or removed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Scored { entrant: Entrant, score: Option<Points> },
    Invented { entrant: Entrant, score: Points },
    ScoresReset,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SetScore {
    game_id: GameId,
    team_id: Entrant,
    /// Null clears it, so it must not be left out by mistake.
    #[serde(deserialize_with = "Option::deserialize")]
    score: Option<Points>,
    /// What the sender believes the score to be, so that an undo cannot wipe out a later change.
    #[serde(default, deserialize_with = "given")]
    was: Option<Option<Points>>,
}

#[derive(Deserialize)]
struct Reported {
    score: Points,
}

fn given<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<Points>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

impl PointsGame {
    /// If both seats have a score, the newer seat's stands.
    fn merge(&self, from: SeatId, into: SeatId) -> Vec<Event> {
        let Some(&score) = self.scores.get(&from.into()) else { return vec![] };
        vec![
            Event::Scored { entrant: from.into(), score: None },
            Event::Scored { entrant: into.into(), score: Some(score) },
        ]
    }
}

impl Game for PointsGame {
    const TYPE: &'static str = "points";
    const PLAYED_ON: PlayedOn = PlayedOn::Paper;
    const ORDERS: &'static [&'static str] = &["score:set"];

    type Settings = Settings;
    type Event = Event;

    fn check(settings: &Settings) -> Result<(), Refusal> {
        if settings.min_score > settings.max_score {
            return Err(Refusal::invalid(say!("minScore must not be above maxScore.")));
        }
        Ok(())
    }

    fn new(settings: Settings) -> Self {
        Self { settings, scores: BTreeMap::new(), invented: BTreeSet::new() }
    }

    fn configure(&mut self, settings: Settings) {
        self.settings = settings;
    }

    /// No client can make a move here. A practice player reports its own score this way.
    fn play(&self, play: &Move) -> Result<Moved<Event>, Refusal> {
        let Reported { score } = play.command.parse()?;
        Ok(vec![Event::Invented { entrant: play.by, score }].into())
    }

    fn practise(&self, entrant: Entrant, luck: u64) -> Option<Thought> {
        let Settings { min_score, max_score, .. } = self.settings;
        let score = Points::between(min_score, max_score, 0.2 + (luck % 700) as f64 / 1000.0);
        (!self.scores.contains_key(&entrant))
            .then(|| Thought::command(0, Millis(0), "score", move || json!({ "score": score })))
    }

    fn figures(&self) -> Vec<Figure> {
        let sum: Points = self.scores.values().copied().sum();
        vec![
            Figure::count("scored", self.scores.len()),
            Figure("highestScore", self.scores.values().max().map(|score| score.as_f64())),
            Figure::ratio("meanScore", sum.as_f64(), self.scores.len() as f64),
        ]
    }

    fn order(&self, order: &Order) -> Result<Ordered<Event>, Refusal> {
        let SetScore { game_id, team_id: entrant, score, was } = order.command.parse()?;
        if !order.roll.has(entrant) || (order.in_teams && entrant.seat().is_some() && score.is_some()) {
            return Err(Refusal::not_found(say!("This room has no such team.")));
        }
        if let Some(score) = score {
            within("score", score, self.settings.min_score..=self.settings.max_score)?;
        }
        let before = self.scores.get(&entrant).copied();
        // A score that a practice player made up becomes real when it is typed, and stands in nobody's way.
        let is_invented = self.invented.contains(&entrant) && before.is_some();
        if before == score && !is_invented {
            return Ok(Ordered::new([], None));
        }
        if was.is_some_and(|was| was != before) && !is_invented {
            return Err(Refusal::conflict(say!("That score has been changed since. Look at it again first.")));
        }
        let undo = json!({ "gameId": game_id, "teamId": entrant, "score": before, "was": score });
        let note = Note::new("score").about(entrant).changing(before, score).undone_by("score:set", undo);
        Ok(Ordered::new([Event::Scored { entrant, score }], Some(note)))
    }

    fn cue(&self, cue: Cue, _: &Moment) -> Result<Vec<Event>, Refusal> {
        match cue {
            Cue::Next(_) => Err(Refusal::wrong_phase(say!("A points game has no phases."))),
            Cue::RehearsalKept => {
                Ok(self.invented.iter().map(|&entrant| Event::Scored { entrant, score: None }).collect())
            }
            Cue::ResetScores => Ok(vec![Event::ScoresReset]),
            Cue::SeatsMerged { from, into } => Ok(self.merge(from, into)),
            _ => Ok(vec![]),
        }
    }

    fn apply(&mut self, event: &Event) -> Reach {
        match *event {
            Event::Scored { entrant, score } => {
                self.invented.remove(&entrant);
                self.scores.remove(&entrant);
                self.scores.extend(score.map(|score| (entrant, score)));
            }
            Event::Invented { entrant, score } => {
                self.invented.insert(entrant);
                self.scores.insert(entrant, score);
            }
            Event::ScoresReset => self.scores.clear(),
        }
        Reach::Everyone
    }

    fn marks(&self) -> Vec<Mark> {
        let merit = |score: Points| if self.settings.lowest_wins { -score } else { score };
        self.scores.iter().map(|(&entrant, &score)| Mark { entrant, score, merit: (merit(score), 0) }).collect()
    }
}
