//! Creating and entering rooms: the commands that need a code looked up or a passphrase checked.

use serde::Deserialize;
use serde_json::json;

use super::connection::Connection;
use super::room_api::hosted_room;
use super::{passphrase, team_door};
use crate::model::{Code, Command, Digest, Refusal, Role, RoomId, json, say};
use crate::room::{Entry, Errand, Template, parse_title};
use crate::runtime::{Founding, now};
use crate::store::{Created, Hashes};
use crate::wire::{Answer, Request, too_many_guesses};

pub const COMMANDS: [&str; 7] =
    ["team:join", "room:copy", "room:create", "room:join", "room:watch", "room:host", "room:passphrase"];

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

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Copy {
    from: String,
    request_id: Option<String>,
}

pub async fn handle(connection: &Connection, command: &Command) -> Answer {
    let door = Door(connection);
    match command.name.as_str() {
        "room:create" => door.create(command.parse()?).await,
        "room:passphrase" => door.change_passphrase(command.parse()?).await,
        "room:copy" => door.copy(command.parse()?).await,
        "team:join" => team_door::join(connection, command).await,
        "room:host" => door.host(command.parse()?).await,
        "room:watch" => door.enter(&command.parse::<Knock>()?.room, Entry::Watcher).await,
        _ => {
            let Knock { room, name, .. } = command.parse()?;
            door.join(&room, name).await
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
        if !peer.is_local && !gateway.rooms.lock().unwrap().charge(peer.address, now()) {
            return Err(Refusal::rate_limited(say!(
                "Too many new rooms a minute from this network. Wait, then try again."
            )));
        }
        let title = parse_title(&args.title, say!("title"), gateway.runtime.policy().max_name_length)?;
        let request = args.request_id.map(|id| device.request(&id));
        let host = self.passphrase(args.passphrase.as_deref(), request, "host")?;
        let scorer = self.passphrase(None, request, "scorer")?;
        let hashes = Hashes { host: self.hash(&host).await?, scorer: self.hash(&scorer).await? };
        let Created { id: room, code, .. } = gateway
            .runtime
            .create_room(Founding { title, device: *device, browser: peer.describe(), request, hashes })
            .await?;
        self.admit(room, self.staff_entry(None, None), false).await?;
        let join_url = gateway.runtime.join_url(&code);
        Ok(Some(json(&json!({ "room": code, "passphrase": host, "scorerPassphrase": scorer, "joinUrl": join_url }))))
    }

    fn check_admin(&self, typed: Option<&str>) -> Result<(), Refusal> {
        match (typed, &self.0.gateway.options.admin_passphrase) {
            (_, None) => Err(Refusal::forbidden(say!(
                "Rooms can be created only on the computer that runs Parlour, at its localhost address."
            ))),
            (None, _) => {
                Err(Refusal::forbidden(say!("Creating a room from this device takes the server's admin passphrase.")))
            }
            _ if self.locked_out() => Err(too_many_guesses()),
            (Some(typed), Some(expected)) if passphrase::same(typed, expected) => Ok(()),
            _ => Err(self.wrong(Refusal::forbidden(say!("That is not the admin passphrase.")))),
        }
    }

    async fn change_passphrase(&self, args: Change) -> Answer {
        let room = self.0.room()?;
        let role = args.role.unwrap_or(Role::Host);
        if !matches!(role, Role::Host | Role::Scorer) {
            return Err(Refusal::invalid(say!("role must be host or scorer.")));
        }
        // Asked first, so that only a host can set the server hashing.
        self.check_host(room).await?;
        let request = args.request_id.map(|id| self.0.device.request(&format!("{role:?} {id}")));
        let passphrase = self.passphrase(args.passphrase.as_deref(), request, &format!("{role:?} of {}", room.0))?;
        self.0.ask(room, Request::SetPassphrase { role, hash: self.hash(&passphrase).await?, request }).await?;
        Ok(Some(json(&json!({ "passphrase": passphrase }))))
    }

    /// Adds an earlier room's teams and programme to this one. The device must be a host of both.
    async fn copy(&self, Copy { from, request_id }: Copy) -> Answer {
        let Connection { gateway, device, peer, .. } = self.0;
        let room = self.0.room()?;
        self.check_host(room).await?;
        let source = hosted_room(gateway, &from, *device, peer).await?;
        if source == room {
            return Err(Refusal::invalid(say!("from is this room itself.")));
        }
        let template = gateway.ask(source, Request::Errand(Errand::Template(*device))).await?;
        let template: Option<Template> = template.and_then(|template| serde_json::from_str(template.get()).ok());
        let template = template.ok_or_else(|| Refusal::unavailable(say!("That room could not be read. Try again.")))?;
        let request = request_id.map(|id| device.request(&format!("room:copy {id}")));
        gateway.ask(room, Request::Errand(Errand::Adopt { device: *device, template, request })).await
    }

    async fn check_host(&self, room: RoomId) -> Answer {
        self.0.ask(room, Request::CheckHost).await
    }

    async fn host(&self, Knock { room, passphrase, name }: Knock) -> Answer {
        // The server's own machine may always try, or one pupil could lock the teacher out.
        let locked_out = || self.locked_out() && !self.0.peer.is_local;
        let id = self.find(&room).await?;
        let Some(typed) = passphrase.filter(|_| !locked_out()) else {
            let answer = self.admit(id, self.staff_entry(None, name), locked_out()).await;
            return answer.map_err(|refusal| if locked_out() { too_many_guesses() } else { refusal });
        };
        let role = self.prove(id, typed).await?;
        // Guesses sent together all pass the first check, so the verdict is held back too.
        if locked_out() {
            return Err(too_many_guesses());
        }
        let role = role.ok_or_else(|| self.wrong(Refusal::forbidden(say!("That is not this room's passphrase."))))?;
        self.admit(id, self.staff_entry(Some(role), name), false).await
    }

    async fn prove(&self, room: RoomId, typed: String) -> Result<Option<Role>, Refusal> {
        let gateway = &self.0.gateway;
        if gateway.options.admin_passphrase.as_ref().is_some_and(|admin| passphrase::same(&typed, admin)) {
            return Ok(Some(Role::Host));
        }
        let hashes =
            gateway.store.hashes(room).await?.ok_or_else(|| Refusal::not_found(say!("This room has been deleted.")))?;
        let check = move || {
            [(Role::Host, hashes.host), (Role::Scorer, hashes.scorer)]
                .into_iter()
                .find(|(_, hash)| passphrase::verify(&typed, hash))
        };
        Ok(gateway.workers.run(check).await?.map(|(role, _)| role))
    }

    /// Past the limit on joining, a device that is already in still gets back.
    async fn join(&self, code: &str, name: Option<String>) -> Answer {
        let Connection { gateway, peer, .. } = self.0;
        if name.is_none() || gateway.joins.lock().unwrap().charge(peer.address, now()) {
            return self.enter(code, Entry::Player { name }).await;
        }
        let answer = self.admit(self.find(code).await?, Entry::Player { name }, true).await;
        answer.map_err(|refusal| match refusal.code {
            Code::RateLimited => Refusal::rate_limited(say!(
                "Too many phones are joining at once from this network. Try again in a moment."
            )),
            _ => refusal,
        })
    }

    async fn enter(&self, code: &str, entry: Entry) -> Answer {
        let room = self.find(code).await?;
        self.admit(room, entry, self.locked_out()).await
    }

    async fn admit(&self, room: RoomId, entry: Entry, known_only: bool) -> Answer {
        self.0.enter(room, Request::Enter { device: self.0.device, entry, known_only }).await
    }

    async fn find(&self, typed: &str) -> Result<RoomId, Refusal> {
        self.0.gateway.find_room(typed, &self.0.peer).await
    }

    fn staff_entry(&self, proven: Option<Role>, name: Option<String>) -> Entry {
        Entry::Staff { proven, browser: self.0.peer.describe(), name }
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
        self.0.gateway.workers.run(move || passphrase::hash(&passphrase)).await
    }

    fn locked_out(&self) -> bool {
        self.0.gateway.is_locked_out(&self.0.peer)
    }

    fn wrong(&self, refusal: Refusal) -> Refusal {
        self.0.gateway.wrong_guess(&self.0.peer, refusal)
    }
}
