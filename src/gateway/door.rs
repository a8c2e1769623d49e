//! Creating and entering rooms: the commands that need a code looked up or a passphrase checked.

use std::time::Instant;

use serde::Deserialize;
use serde_json::json;

use super::connection::Connection;
use super::passphrase;
use crate::model::{Command, Digest, Refusal, Role, RoomCode, RoomId, json};
use crate::room::{Entry, parse_title};
use crate::runtime::Founding;
use crate::store::Hashes;
use crate::wire::{Answer, Request, too_many_guesses};

pub const COMMANDS: [&str; 5] = ["room:create", "room:join", "room:watch", "room:host", "room:passphrase"];

#[derive(Deserialize)]
struct Knock {
    room: String,
    name: Option<String>,
    passphrase: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Create {
    title: String,
    passphrase: Option<String>,
    admin_passphrase: Option<String>,
    request_id: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Change {
    passphrase: Option<String>,
    role: Option<Role>,
    request_id: Option<String>,
}

pub async fn handle(connection: &Connection, command: &Command) -> Answer {
    let door = Door(connection);
    match command.name.as_str() {
        "room:create" => door.create(command.parse()?).await,
        "room:passphrase" => door.change_passphrase(command.parse()?).await,
        "room:host" => door.host(command.parse()?).await,
        "room:watch" => door.enter(&command.parse::<Knock>()?.room, Entry::Watcher).await,
        _ => {
            let Knock { room, name, .. } = command.parse()?;
            door.enter(&room, Entry::Player { name }).await
        }
    }
}

struct Door<'a>(&'a Connection);

impl Door<'_> {
    async fn create(&self, args: Create) -> Answer {
        let Connection { gateway, device, peer, .. } = self.0;
        if !gateway.options.open_rooms && !peer.is_local {
            self.check_admin(args.admin_passphrase.as_deref())?;
        }
        let title = parse_title(&args.title, "title", gateway.runtime.policy().max_name_length)?;
        let request = args.request_id.map(|id| device.request(&id));
        let host = self.passphrase(args.passphrase.as_deref(), request, "host")?;
        let scorer = self.passphrase(None, request, "scorer")?;
        let hashes = Hashes { host: self.hash(&host).await?, scorer: self.hash(&scorer).await? };
        let (room, code) = gateway
            .runtime
            .create_room(Founding { title, device: *device, browser: peer.describe(), request, hashes })
            .await?;
        self.admit(room, self.staff_entry(None), false).await?;
        let join_url = gateway.runtime.join_url(&code);
        Ok(Some(json(&json!({ "room": code, "passphrase": host, "scorerPassphrase": scorer, "joinUrl": join_url }))))
    }

    fn check_admin(&self, typed: Option<&str>) -> Result<(), Refusal> {
        match (typed, &self.0.gateway.options.admin_passphrase) {
            (_, None) => Err(Refusal::forbidden(
                "Rooms can be created only on the computer that runs Parlour, at its localhost address.",
            )),
            (None, _) => {
                Err(Refusal::forbidden("Creating a room from this device takes the server's admin passphrase."))
            }
            _ if self.locked_out() => Err(too_many_guesses()),
            (Some(typed), Some(expected)) if passphrase::same(typed, expected) => Ok(()),
            _ => Err(self.wrong(Refusal::forbidden("That is not the admin passphrase."))),
        }
    }

    async fn change_passphrase(&self, args: Change) -> Answer {
        let room = self.0.room()?;
        let role = args.role.unwrap_or(Role::Host);
        if !matches!(role, Role::Host | Role::Scorer) {
            return Err(Refusal::invalid("role must be host or scorer."));
        }
        // Asked first, so that only a host can set the server hashing.
        self.0.ask(room, Request::SetPassphrase { role, hash: None }).await?;
        let request = args.request_id.map(|id| self.0.device.request(&id));
        let passphrase = self.passphrase(args.passphrase.as_deref(), request, &format!("{role:?} of {}", room.0))?;
        self.0.ask(room, Request::SetPassphrase { role, hash: Some(self.hash(&passphrase).await?) }).await?;
        Ok(Some(json(&json!({ "passphrase": passphrase }))))
    }

    async fn host(&self, Knock { room, passphrase, .. }: Knock) -> Answer {
        // The server's own machine may always try, or one pupil could lock the teacher out.
        let locked_out = || self.locked_out() && !self.0.peer.is_local;
        let id = self.find(&room).await?;
        let Some(typed) = passphrase.filter(|_| !locked_out()) else {
            let answer = self.admit(id, self.staff_entry(None), locked_out()).await;
            return answer.map_err(|refusal| if locked_out() { too_many_guesses() } else { refusal });
        };
        let role = self.prove(id, typed).await?;
        // Guesses sent together all pass the first check, so the verdict is held back too.
        if locked_out() {
            return Err(too_many_guesses());
        }
        let role = role.ok_or_else(|| self.wrong(Refusal::forbidden("That is not this room's passphrase.")))?;
        self.admit(id, self.staff_entry(Some(role)), false).await
    }

    async fn prove(&self, room: RoomId, typed: String) -> Result<Option<Role>, Refusal> {
        let gateway = &self.0.gateway;
        if gateway.options.admin_passphrase.as_ref().is_some_and(|admin| passphrase::same(&typed, admin)) {
            return Ok(Some(Role::Host));
        }
        let hashes = gateway.store.hashes(room).await?.ok_or_else(no_such_room)?;
        let check = move || {
            [(Role::Host, hashes.host), (Role::Scorer, hashes.scorer)]
                .into_iter()
                .find(|(_, hash)| passphrase::verify(&typed, hash))
        };
        Ok(gateway.hasher.run(check).await?.map(|(role, _)| role))
    }

    async fn enter(&self, code: &str, entry: Entry) -> Answer {
        let room = self.find(code).await?;
        self.admit(room, entry, self.locked_out()).await
    }

    async fn admit(&self, room: RoomId, entry: Entry, known_only: bool) -> Answer {
        self.0.enter(room, Request::Enter { device: self.0.device, entry, known_only }).await
    }

    async fn find(&self, typed: &str) -> Result<RoomId, Refusal> {
        let code = RoomCode::parse(typed).map_err(|refusal| self.wrong(refusal))?;
        self.0.gateway.store.find_room(&code).await?.ok_or_else(|| self.wrong(no_such_room()))
    }

    fn staff_entry(&self, proven: Option<Role>) -> Entry {
        Entry::Staff { proven, browser: self.0.peer.describe() }
    }

    fn passphrase(&self, chosen: Option<&str>, request: Option<Digest>, purpose: &str) -> Result<String, Refusal> {
        match (chosen, request) {
            (Some(typed), _) => passphrase::chosen(typed),
            (None, Some(request)) => Ok(passphrase::derived(&self.0.gateway.options.secret_key, request, purpose)),
            (None, None) => Ok(passphrase::random()),
        }
    }

    async fn hash(&self, passphrase: &str) -> Result<String, Refusal> {
        let passphrase = passphrase.to_owned();
        self.0.gateway.hasher.run(move || passphrase::hash(&passphrase)).await
    }

    fn locked_out(&self) -> bool {
        self.0.gateway.guesses.exhausted(self.0.peer.address, Instant::now())
    }

    /// Charges the address for a wrong guess. Past the limit, wrong and right ones look alike.
    fn wrong(&self, refusal: Refusal) -> Refusal {
        if self.0.gateway.guesses.charge(self.0.peer.address, Instant::now()) { refusal } else { too_many_guesses() }
    }
}

fn no_such_room() -> Refusal {
    Refusal::not_found("No room has that code. Check the six letters on the screen.")
}
