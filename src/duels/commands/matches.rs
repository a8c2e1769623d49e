//! Finding a match, making one, entering it and reviewing it.

use serde_json::Value;

use super::{Caller, Table};
use crate::duels::profiles::shown_name;
use crate::duels::store::{Profile, PublicId};
use crate::games::duel::{GetReplay, Mode, Replay, Review, Rules, Terms};
use crate::gateway::{Reply, decode};
use crate::model::{Refusal, RefusalCode, RoomCode, RoomId, SeatId, Settings, say};
use crate::protocol::{Envelope, commands};
use crate::room::{Entry, ServiceSeat};
use crate::store::Created;
use crate::wire::Request;

commands! {
    for Table;
    offered "join_queue" => Caller::join_queue(JoinQueue {
        #[ts(type = "Partial<Rules>", optional)]
        settings: Option<Value>,
        /// Any setting may be a field of the command instead.
        #[serde(flatten)]
        #[ts(skip)]
        fields: Settings,
    });
    offered "leave_queue" => Caller::leave_queue(LeaveQueue {});
    offered "create_private_match" => Caller::create_private(CreatePrivateMatch {
        #[ts(type = "Partial<Rules>", optional)] settings: Option<Settings>,
        request_id: Option<String>,
    }) -> InMatch { #[serde(rename = "room_id")] room: RoomCode, seat_id: SeatId, join_url: String };
    offered "create_ai_match" => Caller::create_with_computer(CreateAiMatch {
        #[ts(type = "Partial<Rules>", optional)] settings: Option<Settings>,
        request_id: Option<String>,
    }) -> InMatch;
    offered "challenge_friend" => Caller::challenge(ChallengeFriend {
        #[serde(rename = "public_id")] #[ts(type = "string", optional = false)] public_id: Option<String>,
        #[ts(type = "Partial<Rules>", optional)] settings: Option<Settings>,
        request_id: Option<String>,
        /// Whether to go where the friend is already waiting, rather than make another match.
        meet: Option<bool>,
    }) -> InMatch;
    offered "decline_challenge" => Caller::decline(DeclineChallenge { #[serde(rename = "room_id")] room: String });
    offered "challenge:open" => Caller::check_challenge(CheckChallenge { #[serde(rename = "room_id")] room: String })
        -> ChallengeState { open: bool };
    anyone "join_private_match" => Caller::join(JoinMatch { #[serde(rename = "room_id")] room: String }) -> InMatch;
    anyone "match:review" => Caller::review(ReviewMatch { id: Option<String> }) -> Review;
}

impl Caller {
    async fn join_queue(self, JoinQueue { settings, mut fields }: JoinQueue) -> Result<(), Refusal> {
        let duels = &self.duels;
        fields.extend(settings.and_then(|settings| settings.as_object().cloned()).unwrap_or_default());
        fields.retain(|key, _| !["requestId", "ai", "thinkMs"].contains(&key.as_str()));
        let rules = Rules::read(&fields)?;
        self.spend()?;
        duels.join_queue(&self.profile().await?, self.connection.id, rules).await
    }

    async fn leave_queue(self, _: LeaveQueue) -> Result<(), Refusal> {
        Ok(self.duels.leave_queue(self.connection.device, self.connection.id).await?)
    }

    async fn create_private(self, asked: CreatePrivateMatch) -> Result<InMatch, Refusal> {
        self.create(Mode::Friends, asked.settings, asked.request_id, None).await
    }

    async fn create_with_computer(self, asked: CreateAiMatch) -> Result<InMatch, Refusal> {
        self.create(Mode::Computer, asked.settings, asked.request_id, None).await
    }

    async fn create(
        &self,
        mode: Mode,
        settings: Option<Settings>,
        request_id: Option<String>,
        friend: Option<Profile>,
    ) -> Result<InMatch, Refusal> {
        let duels = &self.duels;
        let terms = Terms { mode, rules: Rules::read(&settings.unwrap_or_default())? };
        self.spend()?;
        let own = [self.profile().await?];
        let request = request_id.map(|id| self.connection.device.request(&format!("{mode:?} {id}")));
        let challenged = friend.as_ref().map(|friend| friend.id);
        let Created { id: room, code, repeated } = duels.create_room(terms, &own, challenged, request).await?;
        let entered = self.enter(room, Some(&own[0]), false).await?;
        if let Some(friend) = friend.filter(|_| !repeated) {
            duels.invite(&own[0], &friend, code).await?;
        }
        Ok(entered)
    }

    async fn challenge(self, asked: ChallengeFriend) -> Result<InMatch, Refusal> {
        let (duels, connection) = (&self.duels, &self.connection);
        let typed = asked.public_id.ok_or_else(|| Refusal::invalid(say!("Give the friend's public_id.")))?;
        connection.check_guesses()?;
        let unknown = || Refusal::not_found(say!("No player has that friend code. They find theirs under Profile."));
        let friend = duels.store.find_profile(&PublicId::tidy(&typed)).await?;
        let friend = friend.ok_or_else(|| connection.wrong_guess(unknown()))?;
        if friend.device == connection.device {
            return Err(Refusal::invalid(say!("That is your own friend code.")));
        }
        let mut turn = None;
        if asked.meet == Some(true) {
            turn = Some(duels.turn_to_challenge().await);
            if let Some(own) = self.stored_profile().await?
                && let Some(code) = duels.meeting_place(&own, &friend).await?
            {
                drop(turn);
                return self.enter_by_code(code.as_str()).await;
            }
        }
        let created = self.create(Mode::Friends, asked.settings, asked.request_id, Some(friend)).await;
        drop(turn);
        created
    }

    async fn decline(self, DeclineChallenge { room }: DeclineChallenge) -> Result<(), Refusal> {
        let duels = &self.duels;
        if let Some(profile) = self.stored_profile().await? {
            duels.decline(&profile, &RoomCode::parse(&room)?).await?;
        }
        Ok(())
    }

    async fn check_challenge(self, CheckChallenge { room }: CheckChallenge) -> Result<ChallengeState, Refusal> {
        let (duels, code) = (&self.duels, RoomCode::parse(&room)?);
        let Some(profile) = self.stored_profile().await? else { return Ok(ChallengeState { open: false }) };
        Ok(ChallengeState { open: duels.is_invited(&profile, &code).await? })
    }

    async fn join(self, JoinMatch { room }: JoinMatch) -> Result<InMatch, Refusal> {
        self.enter_by_code(&room).await
    }

    async fn enter_by_code(&self, code: &str) -> Result<InMatch, Refusal> {
        let room = self.connection.find_room(code).await.map_err(|refusal| match refusal.code {
            RefusalCode::NotFound => Refusal::not_found(say!("No match has that code. Check its six letters.")),
            _ => refusal,
        })?;
        let profile = match self.duels.store.is_duel(room).await? {
            true => {
                self.check_offered()?;
                Some(self.profile().await?)
            }
            false => None,
        };
        self.enter(room, profile.as_ref(), self.connection.check_guesses().is_err()).await
    }

    async fn enter(&self, room: RoomId, profile: Option<&Profile>, known_only: bool) -> Result<InMatch, Refusal> {
        self.follow_profiles(room).await?;
        let entry = Entry::Service { name: profile.map(shown_name) };
        let ServiceSeat { seat, code, origin } = self.connection.enter(room, entry, known_only).await?;
        // Errors are ignored. A leftover ticket does no harm, since nobody is paired while in a match.
        let _ = self.duels.leave_queue(self.connection.device, self.connection.id).await;
        Ok(InMatch { join_url: format!("{origin}/duel/{code}"), room: code, seat_id: seat })
    }

    /// With no id, reviews the match that has just ended in this connection's room.
    async fn review(self, ReviewMatch { id }: ReviewMatch) -> Result<Reply<Review>, Refusal> {
        let Self { duels, connection } = self;
        let replay: Replay = match id {
            Some(id) => duels.replay(connection.device, &id).await?,
            None => {
                decode(connection.ask(connection.room()?, Request::Command(Envelope::command(&GetReplay {}))).await)?
            }
        };
        let (device, address) = (connection.device, connection.peer.address);
        Ok(Reply::later(async move { connection.while_open(duels.reviews.review(replay, device, address)).await }))
    }
}
