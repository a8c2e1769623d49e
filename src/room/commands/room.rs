//! Commands about the room itself, and about who may run it.

use serde::Deserialize;

use super::{Call, parse_title};
use crate::model::{GameId, Refusal, StaffId, say};
use crate::room::event::Issued;
use crate::room::passes::PassKey;
use crate::room::{Decision, Effect, Event, Label, Room, Scene, Subject};

impl Room {
    pub(super) fn rename(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            title: String,
        }
        let title =
            parse_title(&call.command.parse::<Args>()?.title, say!("title"), call.context.policy.max_name_length)?;
        Ok(Decision::default().labelling(Subject::Title, Some(Label::plain(&title))))
    }

    pub(super) fn lock(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            locked: bool,
        }
        Ok(Decision::of([Event::Locked { locked: call.command.parse::<Args>()?.locked }]))
    }

    pub(super) fn choose_scene(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            show: Scene,
            game_id: Option<GameId>,
        }
        let Args { show: scene, game_id } = call.command.parse()?;
        let (card, game) = match scene {
            Scene::Card => (Some(PassKey { game: self.coded_game(call)?, team: self.named_team(call)? }), None),
            Scene::Auto | Scene::Join | Scene::Scoreboard => (None, None),
            Scene::Results | Scene::Leaderboard | Scene::History | Scene::Debrief => {
                game_id.map(|game| self.programme.item(game)).transpose()?;
                (None, game_id)
            }
        };
        Ok(Decision::of([Event::SceneChosen { scene, card, game }]))
    }

    pub(super) fn choose_origin(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            origin: Option<String>,
        }
        let Args { origin } = call.command.parse()?;
        if origin.as_ref().is_some_and(|origin| !call.context.origins.contains(origin)) {
            return Err(Refusal::invalid(say!("origin is not one of this server's addresses.")));
        }
        Ok(Decision::of([Event::OriginChosen { origin }]))
    }

    /// Erases every player, team and result. The room, its staff and its programme stay.
    pub(super) fn clear(&self, _: &Call) -> Result<Decision, Refusal> {
        let issued = Issued {
            seats: self.seats.issued,
            teams: self.teams.issued,
            staff: self.staff.issued,
            games: self.programme.issued,
            bonuses: self.board.issued,
            lines: self.log.issued,
        };
        let games = self.programme.iter().map(|(game, item)| Event::GameAdded {
            game,
            kind: item.game.kind().name.to_owned(),
            settings: item.settings.clone(),
        });
        let decision = Decision::of([Event::Cleared { issued }, Event::OriginChosen { origin: self.origin.clone() }])
            .with(self.staff.iter().map(|(id, member)| Event::StaffAdmitted { id, member: member.clone() }))
            .with(games)
            .with([Event::GameFeatured { game: self.programme.latest() }]);
        let kept = |subject: &Subject| match *subject {
            Subject::Title | Subject::Game(_) => true,
            Subject::Staff(id) => self.staff.contains(id),
            Subject::Seat(_) | Subject::Team(_) | Subject::Bonus(_) | Subject::Chat(_) => false,
        };
        let labels = self.names.subjects().filter(|subject| !kept(subject)).map(|subject| (subject, None)).collect();
        Ok(Decision { effect: Some(Effect::EraseJournal), labels, ..decision })
    }

    pub(super) fn delete(&self, _: &Call) -> Result<Decision, Refusal> {
        Ok(Decision { effect: Some(Effect::DeleteRoom), ..Decision::default() })
    }

    pub(super) fn sign_out(&self, call: &Call) -> Result<Decision, Refusal> {
        Ok(Decision::of(self.staff.of(call.device).map(|(id, _)| Event::StaffRevoked { id })))
    }

    pub(super) fn revoke(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            device_id: StaffId,
        }
        let id = call.command.parse::<Args>()?.device_id;
        if !self.staff.contains(id) {
            return Err(Refusal::not_found(say!("That device is not signed in to this room.")));
        }
        Ok(Decision::of([Event::StaffRevoked { id }]))
    }
}
