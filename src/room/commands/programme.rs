//! Editing the programme, and moving games between coming, running, paused and past.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Call, parse_title};
use crate::games;
use crate::model::{Cue, GameId, Note, PlayedOn, Refusal, Settings, say};
use crate::room::programme::{Item, Status};
use crate::room::{Context, Decision, Effect, Event, Label, Room, Scene, Subject, complete_settings};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct NewGame {
    pub r#type: String,
    pub name: String,
    pub settings: Option<Settings>,
}

impl Room {
    pub(super) fn add_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (decision, ids) = self.add_games(&[call.command.parse()?], call.context)?;
        Ok(decision
            .with(self.logged(call, Some(ids[0]), Note::new("game_added")))
            .replying(&json!({ "gameId": ids[0] })))
    }

    pub(in crate::room) fn add_games(
        &self,
        games: &[NewGame],
        context: &Context,
    ) -> Result<(Decision, Vec<GameId>), Refusal> {
        let (policy, mut decision, mut ids) = (context.policy, Decision::default(), vec![]);
        let hosted = || games::types().filter(|kind| kind.played_on != PlayedOn::OwnRoom);
        for (game, new) in (self.programme.issued + 1..).map(GameId).zip(games) {
            let kind = hosted().find(|kind| kind.name == new.r#type).ok_or_else(|| {
                let known: Vec<_> = hosted().map(|game| game.name).collect();
                Refusal::invalid(say!("type must be one of: {types}.", types = known.join(", ")))
            })?;
            let name = parse_title(&new.name, say!("game's name"), policy.max_name_length)?;
            let defaults = policy.defaults.get(kind.name).cloned().unwrap_or_default();
            let settings = complete_settings(kind, &defaults, new.settings.clone().unwrap_or_default())?;
            decision = decision
                .with([Event::GameAdded { game, kind: kind.name.to_owned(), settings }])
                .labelling(Subject::Game(game), Some(Label::plain(&name)));
            ids.push(game);
        }
        if self.programme.len() + games.len() > policy.max_games {
            return Err(Refusal::limit(say!("A room holds at most {max} games.", max = policy.max_games)));
        }
        Ok((decision, ids))
    }

    pub(super) fn configure_game(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            name: Option<String>,
            settings: Option<Settings>,
            /// What the sender believes these to be, so that an undo cannot wipe out a later change.
            was: Option<Settings>,
        }
        let (game, item) = self.named_game(call)?;
        let Args { name, settings, was } = call.command.parse()?;
        // JavaScript writes 1.0 as 1.
        let same = |now: &Value, was: &Value| now == was || (now.is_number() && now.as_f64() == was.as_f64());
        if was.iter().flatten().any(|(key, was)| !item.settings.get(key).is_some_and(|now| same(now, was))) {
            return Err(Refusal::conflict(say!("Those settings have been changed since. Look at them again first.")));
        }
        let settings = complete_settings(item.game.kind(), &item.settings, settings.unwrap_or_default())?;
        let unlike = |these: &Settings, those: &Settings| -> Settings {
            these
                .iter()
                .filter(|(key, value)| those.get(*key) != Some(value))
                .map(|(key, value)| (key.clone(), value.clone()))
                .collect()
        };
        let (old, new) = (unlike(&item.settings, &settings), unlike(&settings, &item.settings));
        let mut decision = Decision::default();
        if !new.is_empty() {
            let note = Note::new("settings")
                .changing(&old, &new)
                .undone_by("game:configure", json!({ "gameId": game, "settings": old, "was": new }));
            decision =
                Decision::of([Event::GameConfigured { game, settings }]).with(self.logged(call, Some(game), note));
        }
        if let Some(name) = name {
            let name = parse_title(&name, say!("game's name"), call.context.policy.max_name_length)?;
            decision = decision.labelling(Subject::Game(game), Some(Label::plain(&name)));
        }
        Ok(decision)
    }

    pub(super) fn move_game(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            index: usize,
        }
        let (game, _) = self.named_game(call)?;
        let index = call.command.parse::<Args>()?.index;
        let mut games: Vec<_> = self.programme.iter().map(|(id, _)| id).filter(|&id| id != game).collect();
        crate::model::within("index", index, 0..=games.len())?;
        games.insert(index, game);
        Ok(Decision::of([Event::GamesOrdered { games }]))
    }

    pub(super) fn remove_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, _) = self.named_game(call)?;
        let featured = self.programme.latest().filter(|&latest| latest != game);
        let decision = Decision::of([Event::GameRemoved { game }, Event::GameFeatured { game: featured }])
            .with(self.logged(call, None, Note::new("game_removed")));
        let words = self.chat.of_game(game).map(Subject::Chat).chain([Subject::Game(game)]);
        let labels = words.map(|subject| (subject, None)).collect();
        Ok(Decision { effect: Some(Effect::EraseGame(game)), labels, ..decision })
    }

    pub(super) fn start_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        let cue = match item.status {
            Status::Coming => Cue::Start,
            Status::Paused { at } => Cue::Delay(call.context.now - at),
            Status::Running => return Err(Refusal::conflict(say!("That game is already running."))),
            Status::Past => return Err(not_running(item.status)),
        };
        self.running_game(call, game, item, cue)
    }

    pub(super) fn reopen_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        if item.status != Status::Past {
            return Err(Refusal::conflict(say!("That game has not finished.")));
        }
        self.running_game(call, game, item, Cue::Start)
    }

    /// Puts a game's lobby on the phones and the projector, in place of the last game's result.
    pub(super) fn feature_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        if item.played_on() == PlayedOn::Paper {
            return Err(Refusal::invalid(say!("That game is not played on the phones.")));
        }
        if item.status != Status::Coming || self.programme.running().is_some() {
            return Err(Refusal::wrong_phase(say!(
                "Only a game that has not started can be next, while none is running."
            )));
        }
        Ok(self.ending_podium(call).with([Event::GameFeatured { game: Some(game) }]).with(self.back_to_auto()))
    }

    fn running_game(&self, call: &Call, game: GameId, item: &Item, cue: Cue) -> Result<Decision, Refusal> {
        let mut events = match self.programme.running().filter(|_| item.played_on() != PlayedOn::Paper) {
            Some((other, other_item)) => self.pause(other, other_item, call.context)?,
            None => vec![],
        };
        events.extend(item.began_at.is_none().then_some(Event::GameBegan { game, at: call.context.now }));
        events.push(Event::GameMoved { game, status: Status::Running });
        events.extend(self.cue(game, item, cue, call.context)?);
        // Otherwise the podium, or a scene that was chosen before this game, would stay in front of it.
        events.extend(self.ending_podium(call).events);
        if !matches!(item.status, Status::Paused { .. }) && item.played_on() != PlayedOn::Paper {
            events.extend(self.back_to_auto());
        }
        Ok(Decision::of(events))
    }

    pub(super) fn resume_game(&self, call: &Call) -> Result<Decision, Refusal> {
        match self.named_game(call)?.1.status {
            Status::Coming => Err(not_running(Status::Coming)),
            _ => self.start_game(call),
        }
    }

    pub(super) fn pause_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        match item.status {
            Status::Running => Ok(Decision::of(self.pause(game, item, call.context)?)),
            Status::Paused { .. } => Err(Refusal::conflict(say!("That game is already paused."))),
            status => Err(not_running(status)),
        }
    }

    pub(super) fn next_phase(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        if item.status != Status::Running {
            return Err(not_running(item.status));
        }
        Ok(Decision::of(self.cue(game, item, Cue::Next(call.command), call.context)?))
    }

    pub(super) fn reset_scores(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        let events = self.cue(game, item, Cue::ResetScores, call.context)?;
        Ok(Decision::of(events).with(self.logged(call, Some(game), Note::new("scores_reset"))))
    }

    pub(super) fn finish_game(&self, call: &Call) -> Result<Decision, Refusal> {
        let (game, item) = self.named_game(call)?;
        if item.status == Status::Past {
            return Err(Refusal::conflict(say!("That game has already finished.")));
        }
        let last_events = self.cue(game, item, Cue::Finish, call.context)?;
        let to_the_result = self.back_to_auto().filter(|_| self.programme.latest() == Some(game));
        Ok(Decision::of(last_events).with([Event::GameMoved { game, status: Status::Past }]).with(to_the_result))
    }

    fn back_to_auto(&self) -> Option<Event> {
        (self.scene != Scene::Auto).then_some(Event::SceneChosen { scene: Scene::Auto, card: None, game: None })
    }
}

fn not_running(status: Status) -> Refusal {
    Refusal::wrong_phase(match status {
        Status::Coming => say!("That game has not started."),
        Status::Past => say!("That game has finished."),
        Status::Running | Status::Paused { .. } => say!("That game is paused. Resume it first."),
    })
}
