//! The lessons that a spreadsheet holds, and which of them belongs to a room's class. It is pure.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::payload::{text, whole};
use crate::model::{Digest, Millis, name_key};

const LEADERS: usize = 3;

/// One set of tabs, as the game that was last played in it left it.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "sheets.ts")]
pub struct Lesson {
    /// 1 for Players, 2 for Players 2, and so on.
    pub tabs: u32,
    /// Tabs that the first release wrote have neither of these.
    pub room_title: Option<String>,
    pub game_name: Option<String>,
    pub played_at: Option<Millis>,
    last_round: u32,
    players: usize,
    leaders: Vec<SheetLeader>,
    /// Whether they are the asking game's own.
    pub own: bool,
    /// Changes whenever the scores do.
    pub version: String,
    #[serde(skip)]
    pub key: Option<String>,
    #[serde(skip)]
    class: Class,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "sheets.ts")]
struct SheetLeader {
    name: String,
    score: u32,
}

/// A group's names, without their capitals and accents.
#[derive(Debug, Default)]
pub struct Class(HashSet<Vec<u8>>);

/// What a room knows that helps to tell its own tabs from another class's.
#[derive(Default)]
pub struct Clues<'a> {
    pub title: &'a str,
    pub class: Class,
    /// The keys of all its games in this spreadsheet.
    pub keys: Vec<&'a str>,
    /// The key of the one that was played last, and when that was.
    pub last: Option<(&'a str, Millis)>,
}

impl Class {
    pub fn of(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(names.into_iter().map(|name| name_key(name.as_ref())).collect())
    }

    /// Whether most of the smaller group is in the other. Pupils come and go, and two classes may each have a Sam.
    fn is_like(&self, other: &Self) -> bool {
        2 * self.0.intersection(&other.0).count() > self.0.len().min(other.0.len())
    }

    fn has_nobody_of(&self, other: &Self) -> bool {
        !other.0.is_empty() && self.0.is_disjoint(&other.0)
    }
}

/// When the last pick was made. This dates the scores even if they have been copied to other tabs.
pub fn last_played(players: &[Value]) -> Option<Millis> {
    players.iter().filter_map(|row| Millis::from_iso(row["last_active"].as_str()?)).max()
}

impl Lesson {
    /// From the script's leaderboard and config. Tabs with no players hold no lesson.
    pub fn read(leaderboard: &Value, config: &Value, own_key: &str) -> Option<Self> {
        let players = leaderboard["players"].as_array().filter(|players| !players.is_empty())?;
        let filled = |cell: &Value| Some(text(cell)).filter(|text| !cell.is_null() && !text.is_empty());
        let score = |row: &Value| SheetLeader {
            name: text(&row["player_name"]),
            score: whole(&row["strategy_score"]).unwrap_or(0),
        };
        let mut leaders: Vec<_> = players.iter().map(score).filter(|leader| leader.score > 0).collect();
        leaders.sort_by_key(|leader| Reverse(leader.score));
        leaders.truncate(LEADERS);
        let totals =
            |row: &Value| format!("{} {} {}\n", row["player_name"], row["simple_score"], row["strategy_score"]);
        let key = filled(&leaderboard["game_key"]);
        Some(Self {
            tabs: whole(&leaderboard["tabs"])?,
            room_title: filled(&config["room_title"]),
            game_name: filled(&config["game_name"]),
            played_at: last_played(players),
            last_round: whole(&leaderboard["last_round"]).unwrap_or(0),
            players: players.len(),
            leaders,
            own: key.as_deref() == Some(own_key),
            version: Digest::of(&[players.iter().map(totals).collect::<String>().as_bytes()]).to_string(),
            key,
            class: Class::of(players.iter().map(|row| text(&row["player_name"]))),
        })
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.key.as_deref() == Some(key)
    }
}

pub fn sort_newest_first(lessons: &mut [Lesson]) {
    lessons.sort_by_key(|lesson| Reverse((lesson.played_at, lesson.last_round, lesson.tabs)));
}

impl Clues<'_> {
    /// Whether the room's last game still has its tabs. If so, other rooms' tabs can be ignored.
    pub fn has_its_tabs(&self, lessons: &[Lesson]) -> bool {
        self.last.is_some_and(|(key, _)| lessons.iter().any(|lesson| lesson.has_key(key)))
    }

    /// The latest lesson of this room's class, or `None` if that is in doubt. `lessons` must be sorted newest first.
    pub fn suggest<'a>(&self, lessons: &'a [Lesson]) -> Option<&'a Lesson> {
        if let Some(own) = lessons.iter().find(|lesson| lesson.own) {
            return Some(own);
        }
        let at_home = self.has_its_tabs(lessons);
        let is_ours = |lesson: &Lesson| self.keys.iter().any(|key| lesson.has_key(key));
        let pool: Vec<_> = lessons.iter().filter(|lesson| !at_home || is_ours(lesson)).collect();
        let has_title = |lesson: &Lesson| lesson.room_title.as_deref() == Some(self.title);
        let has_other_title = |lesson: &Lesson| lesson.room_title.is_some() && !has_title(lesson);

        let mut likely = pool.clone();
        if !is_one_class(&likely) && likely.iter().any(|lesson| lesson.class.is_like(&self.class)) {
            likely.retain(|lesson| lesson.class.is_like(&self.class));
        }
        if !is_one_class(&likely) && likely.iter().any(|lesson| has_title(lesson)) {
            likely.retain(|lesson| !has_other_title(lesson));
        }
        let best = *likely.first().filter(|_| is_one_class(&likely))?;

        let overtaken = pool.iter().any(|other| other.played_at > best.played_at && other.class.is_like(&best.class));
        let stale = self.last.is_some_and(|(_, at)| best.played_at < Some(at));
        let foreign = has_other_title(best)
            && (best.class.has_nobody_of(&self.class) || pool.iter().any(|lesson| has_title(lesson)));
        (!overtaken && (at_home || !(stale || foreign))).then_some(best)
    }
}

fn is_one_class(lessons: &[&Lesson]) -> bool {
    lessons.iter().skip(1).all(|lesson| lesson.class.is_like(&lessons[0].class))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const A: &str = "Ada Bo Cy Sam";
    const B: &str = "Kit Lu Mo Sam";

    /// Each is a key, a room's title, its players and when it was played. Their tabs count from 1.
    fn book(tabs: &[(&str, &str, &str, i64)]) -> Vec<Lesson> {
        let read = |(number, &(key, title, names, at)): (u32, &(&str, &str, &str, i64))| {
            let row = |name| json!({ "player_name": name, "last_active": Millis(at).iso() });
            let players: Vec<_> = names.split(' ').map(row).collect();
            let leaderboard = json!({ "tabs": number, "game_key": key, "players": players });
            Lesson::read(&leaderboard, &json!({ "room_title": title }), "mine").unwrap()
        };
        let mut lessons: Vec<_> = (1..).zip(tabs).map(read).collect();
        sort_newest_first(&mut lessons);
        lessons
    }

    fn room<'a>(title: &'a str, names: &str) -> Clues<'a> {
        Clues { title, class: Class::of(names.split_whitespace()), ..Clues::default() }
    }

    fn tabs(clues: &Clues, lessons: &[Lesson]) -> Option<u32> {
        clues.suggest(lessons).map(|lesson| lesson.tabs)
    }

    #[test]
    fn a_stale_copy_in_newer_tabs_is_passed_over() {
        assert_eq!(tabs(&room("9A", ""), &book(&[("two", "", A, 2), ("one", "", A, 1)])), Some(1));
    }

    #[test]
    fn a_games_own_tabs_come_first() {
        assert_eq!(tabs(&room("9A", A), &book(&[("mine", "9A", A, 1), ("later", "9A", A, 2)])), Some(1));
    }

    #[test]
    fn a_room_keeps_to_its_tabs_even_if_another_has_the_same_names() {
        let clues = Clues { keys: vec!["a"], last: Some(("a", Millis(1))), ..room("Maths", A) };
        assert_eq!(tabs(&clues, &book(&[("a", "Maths", A, 1), ("b", "Maths", A, 2)])), Some(1));
    }

    #[test]
    fn a_new_room_is_known_by_its_pupils_or_its_title_or_not_at_all() {
        let lessons = book(&[("a", "9A", A, 1), ("b", "9B", B, 2)]);
        let rooms = [room("New", "ada BO"), room("9A", ""), room("9A", "Sam"), room("New", "Sam"), room("New", "")];
        assert_eq!(rooms.map(|clues| tabs(&clues, &lessons)), [Some(1), Some(1), Some(1), None, None]);
    }

    #[test]
    fn a_title_says_nothing_against_tabs_that_have_none() {
        assert_eq!(tabs(&room("Maths", ""), &book(&[("a", "", A, 1), ("b", "Maths", B, 2)])), None);
    }

    #[test]
    fn a_title_does_not_lead_to_an_earlier_lesson_of_the_class() {
        let lessons = book(&[("a", "9A", A, 1), ("b", "9B", B, 2), ("c", "Cover", A, 3)]);
        assert_eq!((tabs(&room("9A", ""), &lessons), tabs(&room("Cover", ""), &lessons)), (None, Some(3)));
    }

    #[test]
    fn the_only_lesson_is_not_suggested_to_strangers() {
        let lessons = book(&[("a", "9A", A, 1)]);
        assert_eq!((tabs(&room("9B", "Kit Lu"), &lessons), tabs(&room("9B", ""), &lessons)), (None, Some(1)));
    }

    #[test]
    fn a_class_that_went_on_elsewhere_is_followed_but_a_lost_lesson_is_not_replaced_by_an_older() {
        let clues = Clues { keys: vec!["one", "two"], last: Some(("two", Millis(2))), ..room("9A", A) };
        assert_eq!(tabs(&clues, &book(&[("one", "9A", A, 1), ("away", "9A", A, 3)])), Some(2));
        assert_eq!(tabs(&clues, &book(&[("one", "9A", A, 1)])), None);
    }
}
