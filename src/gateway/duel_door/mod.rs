//! Digit Duel's commands outside a match: finding one, entering it, and the player's profile.

mod profile;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::connection::{Connection, Handled};
use crate::games::duel::{Mode, Replay, Rules, Terms};
use crate::lobby::duellist;
use crate::model::{Code, Command, PublicId, Refusal, RoomCode, RoomId, Settings, json, say};
use crate::room::Entry;
use crate::runtime::now;
use crate::store::{Created, Profile};
use crate::wire::{Answer, Request, too_many_guesses};

pub const COMMANDS: [&str; 16] = [
    "join_queue",
    "leave_queue",
    "create_private_match",
    "create_ai_match",
    "join_private_match",
    "challenge_friend",
    "decline_challenge",
    "challenge:open",
    "profile:get",
    "profile:set",
    "profile:matches",
    "recovery:new",
    "profile:recover",
    "profile:delete",
    "duel:leaderboard",
    "match:review",
];

#[derive(Deserialize)]
struct Create {
    settings: Option<Settings>,
    public_id: Option<String>,
    #[serde(rename = "requestId")]
    request_id: Option<String>,
    /// Whether to go where the friend is already waiting, rather than make another match.
    #[serde(default)]
    meet: bool,
}

#[derive(Deserialize)]
struct Knock {
    room_id: String,
}

#[derive(Deserialize)]
struct Lookup {
    id: Option<String>,
    offset: Option<u32>,
}

fn reply(fields: &impl Serialize) -> Answer {
    Ok(Some(json(fields)))
}

pub async fn handle(connection: &Connection, command: &Command) -> Result<Handled, Refusal> {
    let (door, lobby, device) = (DuelDoor(connection), &connection.gateway.lobby, connection.device);
    let answer = match command.name.as_str() {
        // A tournament's players need the first two, and anyone may erase what an earlier run has kept.
        "join_private_match" => door.join(command.parse()?).await,
        "match:review" => return door.review(command.parse()?).await,
        "profile:delete" => door.delete_profile().await,
        _ if !connection.gateway.options.duels => Err(no_duels()),
        "join_queue" => door.join_queue(command.parse()?).await,
        "leave_queue" => Ok(lobby.leave_queue(device, connection.id).await.map(|()| None)?),
        "create_private_match" => door.create(Mode::Friends, command.parse()?, None).await,
        "create_ai_match" => door.create(Mode::Computer, command.parse()?, None).await,
        "challenge_friend" => door.challenge(command.parse()?).await,
        "decline_challenge" => door.decline(command.parse()?).await,
        "challenge:open" => door.check_challenge(command.parse()?).await,
        "profile:get" => reply(&lobby.describe(device).await?),
        "profile:set" => door.rename(command.parse()?).await,
        "profile:matches" => reply(&lobby.history(device, command.parse::<Lookup>()?.offset.unwrap_or(0)).await?),
        "recovery:new" => reply(&json!({ "code": lobby.new_recovery_code(&door.profile().await?).await? })),
        "profile:recover" => door.recover(command.parse()?).await,
        _ => reply(&lobby.leaderboard(device).await?),
    };
    answer.map(Handled::Now)
}

struct DuelDoor<'a>(&'a Connection);

impl DuelDoor<'_> {
    async fn join_queue(&self, mut settings: Settings) -> Answer {
        // The other commands nest their settings, so that is understood here too.
        if let Some(Value::Object(nested)) = settings.remove("settings") {
            settings.extend(nested);
        }
        settings.retain(|key, _| !["requestId", "ai", "thinkMs"].contains(&key.as_str()));
        let rules = Rules::read(&settings)?;
        self.spend()?;
        self.0.gateway.lobby.join_queue(&self.profile().await?, self.0.id, rules).await.map(|()| None)
    }

    async fn create(&self, mode: Mode, args: Create, friend: Option<Profile>) -> Answer {
        let Connection { gateway, device, .. } = self.0;
        let terms = Terms { mode, rules: Rules::read(&args.settings.unwrap_or_default())? };
        self.spend()?;
        let profile = self.profile().await?;
        let request = args.request_id.map(|id| device.request(&format!("{mode:?} {id}")));
        let challenged = friend.as_ref().map(|friend| friend.id);
        let Created { id: room, code, repeated } =
            gateway.runtime.create_duel(terms, &[(*device, duellist(&profile))], challenged, request).await?;
        let answer = self.enter(room, Some(&profile), false).await?;
        if let Some(friend) = friend.filter(|_| !repeated) {
            gateway.lobby.invite(&profile, &friend, code).await?;
        }
        Ok(answer)
    }

    async fn challenge(&self, args: Create) -> Answer {
        let Connection { gateway, device, peer, .. } = self.0;
        let typed = args.public_id.as_deref().ok_or_else(|| Refusal::invalid(say!("Give the friend's public_id.")))?;
        self.check_guesses()?;
        let unknown = || Refusal::not_found(say!("No player has that friend code. They find theirs under Profile."));
        let friend = gateway.store.find_profile(&PublicId::tidy(typed)).await?;
        let friend = friend.ok_or_else(|| gateway.wrong_guess(peer, unknown()))?;
        if friend.device == *device {
            return Err(Refusal::invalid(say!("That is your own friend code.")));
        }
        if !args.meet {
            return self.create(Mode::Friends, args, Some(friend)).await;
        }
        let turn = gateway.lobby.turn_to_challenge().await;
        let place = match self.stored_profile().await? {
            Some(own) => gateway.lobby.meeting_place(&own, &friend).await?,
            None => None,
        };
        let Some(code) = place else { return self.create(Mode::Friends, args, Some(friend)).await };
        drop(turn);
        self.join(Knock { room_id: code.to_string() }).await
    }

    async fn decline(&self, Knock { room_id }: Knock) -> Answer {
        if let Some(profile) = self.stored_profile().await? {
            self.0.gateway.lobby.decline(&profile, &RoomCode::parse(&room_id)?).await?;
        }
        Ok(None)
    }

    async fn check_challenge(&self, Knock { room_id }: Knock) -> Answer {
        let code = RoomCode::parse(&room_id)?;
        let open = match self.stored_profile().await? {
            Some(profile) => self.0.gateway.lobby.is_invited(&profile, &code).await?,
            None => false,
        };
        reply(&json!({ "open": open }))
    }

    async fn join(&self, Knock { room_id }: Knock) -> Answer {
        let Connection { gateway, peer, .. } = self.0;
        let room = gateway.find_room(&room_id, peer).await.map_err(|refusal| match refusal.code {
            Code::NotFound => Refusal::not_found(say!("No match has that code. Check its six letters.")),
            _ => refusal,
        })?;
        let profile = match gateway.store.is_duel(room).await? {
            true if !gateway.options.duels => return Err(no_duels()),
            true => Some(self.profile().await?),
            false => None,
        };
        self.enter(room, profile.as_ref(), gateway.is_locked_out(peer)).await
    }

    async fn enter(&self, room: RoomId, profile: Option<&Profile>, known_only: bool) -> Answer {
        let (device, entry) = (self.0.device, Entry::Duellist(profile.map(duellist)));
        self.follow_profiles(room).await?;
        let answer = self.0.enter(room, Request::Enter { device, entry, known_only }).await?;
        // A ticket that stays behind does no harm: nobody is paired while in a match.
        let _ = self.0.gateway.lobby.leave_queue(device, self.0.id).await;
        Ok(answer)
    }

    /// With no id, of the match that has just ended where this connection is.
    async fn review(&self, Lookup { id, .. }: Lookup) -> Result<Handled, Refusal> {
        let Connection { gateway, device, .. } = self.0;
        let replay: Replay = match id {
            Some(id) => gateway.lobby.replay(*device, &id).await?,
            None => {
                let ask = Command::new("match:replay", &json!({}));
                let answer = self.0.ask(self.0.room()?, Request::Command(ask)).await?;
                let replay = answer.and_then(|replay| serde_json::from_str(replay.get()).ok());
                replay.ok_or_else(|| Refusal::unavailable(say!("That match could not be read. Try again.")))?
            }
        };
        let gateway = gateway.clone();
        Ok(Handled::later(async move { reply(&gateway.reviewers.run(move || replay.review()).await?) }))
    }

    async fn stored_profile(&self) -> Result<Option<Profile>, Refusal> {
        Ok(self.0.gateway.store.profile_of(self.0.device).await?.ok())
    }

    async fn profile(&self) -> Result<Profile, Refusal> {
        Ok(self.0.gateway.lobby.profile(self.0.device).await?)
    }

    fn check_guesses(&self) -> Result<(), Refusal> {
        if self.0.gateway.is_locked_out(&self.0.peer) { Err(too_many_guesses()) } else { Ok(()) }
    }

    fn spend(&self) -> Result<(), Refusal> {
        let allowed = self.0.gateway.duels.lock().unwrap().charge(self.0.peer.address, now());
        let refusal =
            || Refusal::rate_limited(say!("Too many new duels a minute from this network. Wait, then try again."));
        allowed.then_some(()).ok_or_else(refusal)
    }
}

fn no_duels() -> Refusal {
    Refusal::forbidden(say!("Stand-alone duels are turned off on this server."))
}
