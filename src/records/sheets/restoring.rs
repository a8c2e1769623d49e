//! Listing the lessons in a spreadsheet, and taking the scores of one of them.

use std::sync::Arc;

use futures_util::future::join_all;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::calls::keyed;
use super::lessons::{self, Class, Clues, Lesson};
use super::{Sheets, payload};
use crate::model::{Refusal, say};
use crate::records::archive;
use crate::room::Archive;
use crate::room::Restoration;
use crate::store::{Queued, Sheet, Which};

/// The most sets of tabs that the script makes.
const MOST_GAMES: u32 = 200;

#[derive(Serialize, TS)]
#[ts(export_to = "sheets.ts")]
pub struct SheetLessons {
    /// The newest first.
    lessons: Vec<Lesson>,
    /// The tabs that a restore takes unless it is told otherwise.
    suggested: Option<u32>,
    /// Set if the spreadsheet may lack this class's latest rounds.
    behind: bool,
}

pub struct Choice {
    pub tabs: Option<u32>,
    /// The version of the lesson that the host was shown.
    pub version: Option<String>,
}

impl Sheets {
    /// `class` has the names of the room's players.
    pub async fn list(self: &Arc<Self>, sheet: &Sheet, class: &[String]) -> Result<SheetLessons, Refusal> {
        self.test(sheet).await?;
        self.survey(sheet, class).await
    }

    /// Reads one lesson and hands it to `restore`. If that works, the game takes over the tabs that were read.
    pub async fn restore<T>(
        self: &Arc<Self>,
        sheet: Sheet,
        choice: Choice,
        class: &[String],
        restore: impl AsyncFnOnce(Restoration) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.check_sent(&sheet).await?;
        self.test(&sheet).await?;
        let tabs = match choice.tabs {
            Some(tabs) => tabs,
            None => self.usual_tabs(&sheet, class).await?,
        };
        let (seen, _) = self.lesson(&sheet, tabs).await?;
        let writers = self.store.sheets_in(&sheet.address.sheet_id).await?;
        let source = writers.into_iter().find(|other| !seen.own && seen.has_key(&other.game_key));
        if let Some(source) = &source
            && !self.catch_up(source).await
        {
            return Err(behind());
        }
        // Neither game may write meanwhile. Turns are always taken in the same order, so two restores cannot deadlock.
        let mut both: Vec<_> = source.iter().chain([&sheet]).collect();
        both.sort_by_key(|sheet| (sheet.room.0, sheet.game));
        let mut turns = vec![];
        for sheet in both {
            turns.push(self.turns.wait(sheet).await?);
        }
        self.check_sent(&sheet).await?;
        let (lesson, leaderboard) = self.lesson(&sheet, tabs).await?;
        if lesson.key != seen.key || choice.version.is_some_and(|version| version != lesson.version) {
            return Err(Refusal::conflict(say!(
                "Those scores have changed since they were listed. Look at them again."
            )));
        }
        let config = self.read_tabs(&sheet, "getConfig", tabs).await?;
        let done = restore(payload::restoration(&leaderboard, &config, lesson.own)?).await?;
        if !lesson.own {
            self.store.take_over_tabs(&sheet, lesson.key.as_deref()).await?;
            let taken = self.call(&sheet, "setConfig", keyed(&sheet, json!({ "take_over": tabs }))).await;
            taken.map_err(|problem| {
                Refusal::unavailable(say!("The scores are restored, but go on in new tabs. {problem}", problem))
            })?;
        }
        Ok(done)
    }

    async fn check_sent(&self, sheet: &Sheet) -> Result<(), Refusal> {
        let queued = self.store.queued(sheet.room, sheet.game).await?;
        if queued.iter().any(Queued::is_result) { Err(behind()) } else { Ok(()) }
    }

    /// Sends what is queued for a game, and returns whether its tabs are now up to date.
    async fn catch_up(self: &Arc<Self>, sheet: &Sheet) -> bool {
        let queued = self.store.queued(sheet.room, sheet.game).await;
        queued.is_ok_and(|queued| queued.is_empty()) || self.deliver(sheet).await.is_ok()
    }

    async fn usual_tabs(self: &Arc<Self>, sheet: &Sheet, class: &[String]) -> Result<u32, Refusal> {
        let own = self.read(sheet, "getLeaderboard", keyed(sheet, json!({}))).await?;
        if let Some(own) = Lesson::read(&own, &Value::Null, &sheet.game_key).filter(|lesson| lesson.own) {
            return Ok(own.tabs);
        }
        match self.survey(sheet, class).await? {
            SheetLessons { suggested: Some(tabs), .. } => Ok(tabs),
            SheetLessons { behind: true, .. } => Err(behind()),
            SheetLessons { lessons, .. } if lessons.is_empty() => Err(payload::nothing_to_restore()),
            _ => Err(Refusal::conflict(say!("It is not clear which scores are this class's. Choose their tabs."))),
        }
    }

    async fn survey(self: &Arc<Self>, sheet: &Sheet, class: &[String]) -> Result<SheetLessons, Refusal> {
        // After an outage, the last lesson may still be on its way.
        let mut others = self.store.sheets_in(&sheet.address.sheet_id).await?;
        others.retain(|other| other.game_key != sheet.game_key);
        let caught_up = join_all(others.iter().map(|other| self.catch_up(other))).await;
        let mut lessons = self.read_lessons(sheet).await?;

        let outline = |room: &Archive| {
            let games = room.games.iter().map(|game| {
                let last_played = lessons::last_played(&payload::rows(game, "players").unwrap_or_default());
                (game.id, game.name.clone(), last_played)
            });
            (room.title.clone(), Vec::from_iter(games))
        };
        let room = archive(&self.store, sheet.room, Which::None, outline).await?;
        let (title, games) = room.ok_or_else(payload::nothing_to_restore)?;
        let mut links = self.store.sheets_of(sheet.room).await?;
        links.retain(|link| link.address.sheet_id == sheet.address.sheet_id);
        let mut played = vec![];
        for link in &links {
            let Some((_, name, last_played)) = games.iter().find(|(id, ..)| *id == link.game) else { continue };
            if let Some(at) = *last_played {
                played.push((at, link.continued_in.is_none(), link.game, link.game_key.as_str()));
            }
            for lesson in lessons.iter_mut().filter(|lesson| lesson.has_key(&link.game_key) && !lesson.own) {
                lesson.room_title.get_or_insert_with(|| title.clone());
                lesson.game_name.get_or_insert_with(|| name.clone());
            }
        }
        let clues = Clues {
            title: &title,
            class: Class::of(class),
            keys: links.iter().map(|link| link.game_key.as_str()).collect(),
            last: played.into_iter().max().map(|(at, _, _, key)| (key, at)),
        };
        let matters = |other: &Sheet| other.room == sheet.room || !clues.has_its_tabs(&lessons);
        let behind = others.iter().zip(caught_up).any(|(other, caught_up)| !caught_up && matters(other));
        let suggested = clues.suggest(&lessons).filter(|lesson| lesson.own || !behind).map(|lesson| lesson.tabs);
        Ok(SheetLessons { lessons, suggested, behind })
    }

    async fn read_lessons(&self, sheet: &Sheet) -> Result<Vec<Lesson>, Refusal> {
        let answer = self.read(sheet, "getLeaderboard", json!({ "every_game": true, "or_latest": true })).await?;
        let mut lessons = vec![];
        if let Some(games) = answer["games"].as_array() {
            lessons.extend(games.iter().filter_map(|game| Lesson::read(game, &game["config"], &sheet.game_key)));
        } else {
            // The first release's script answers with the last tabs that have players, and is asked for each in turn.
            for tabs in 1..=payload::whole(&answer["tabs"]).unwrap_or(0).min(MOST_GAMES) {
                let leaderboard = self.read_tabs(sheet, "getLeaderboard", tabs).await?;
                if leaderboard["players"][0].is_object() {
                    let config = self.read_tabs(sheet, "getConfig", tabs).await?;
                    lessons.extend(Lesson::read(&leaderboard, &config["config"], &sheet.game_key));
                }
            }
        }
        lessons::sort_newest_first(&mut lessons);
        Ok(lessons)
    }

    /// One lesson, and the leaderboard that it was read from.
    async fn lesson(&self, sheet: &Sheet, tabs: u32) -> Result<(Lesson, Value), Refusal> {
        let leaderboard = self.read_tabs(sheet, "getLeaderboard", tabs).await?;
        // For a number that it does not have, the script gives the first tabs.
        let lesson = Lesson::read(&leaderboard, &Value::Null, &sheet.game_key).filter(|lesson| lesson.tabs == tabs);
        Ok((lesson.ok_or_else(|| Refusal::not_found(say!("Those tabs have no players to restore.")))?, leaderboard))
    }

    /// Without a game's key, `take_over` takes nothing over and only selects the tabs, in every release of the script.
    async fn read_tabs(&self, sheet: &Sheet, action: &str, tabs: u32) -> Result<Value, Refusal> {
        self.read(sheet, action, json!({ "take_over": tabs })).await
    }

    async fn read(&self, sheet: &Sheet, action: &str, fields: Value) -> Result<Value, Refusal> {
        self.call(sheet, action, fields).await.map_err(Refusal::unavailable)
    }
}

fn behind() -> Refusal {
    Refusal::wrong_phase(say!("The sheet is behind, so restoring would lose points. Export first."))
}
