//! The parts of a view. Each has one audience, and nothing reaches a client but through them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::programme::{Item, Status};
use super::{Context, Room, Subject};
use crate::model::{DeviceId, GameId, Json, Millis, Role, SeatId, SeatNames, Settings, StaffId, json};

/// As many names as the projector's lobby can show.
const NEWEST_NAMES: usize = 60;

/// What the projector shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "room.ts")]
pub enum Scene {
    /// Whatever suits the moment.
    #[default]
    Auto,
    Join,
    Results,
    Leaderboard,
    History,
}

/// What everyone sees.
pub struct SharedView {
    pub room: Json,
    /// The fields of the featured game's shared view, each serialised on its own.
    pub game: BTreeMap<String, Json>,
}

#[derive(Serialize, TS)]
#[ts(export, export_to = "room.ts")]
pub struct RoomView<'a> {
    code: &'a str,
    title: &'a str,
    locked: bool,
    scene: Scene,
    /// The game on the phones.
    game: Option<GameView<'a>>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct GameView<'a> {
    id: GameId,
    r#type: &'a str,
    name: &'a str,
    status: GameStatus,
    /// While paused, countdowns stand as they stood at this time.
    paused_at: Option<Millis>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "room.ts")]
pub enum GameStatus {
    Coming,
    Running,
    Paused,
    Past,
}

/// What one connection sees besides.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct PersonalView<'a> {
    role: Role,
    seat: Option<SeatView<'a>>,
    device_id: Option<StaffId>,
    #[ts(type = "unknown")]
    game: Option<Json>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct SeatView<'a> {
    id: SeatId,
    name: &'a str,
    /// What others see, which differs while the name waits for approval.
    shown_as: String,
}

/// Counters for hosts, scorers and watchers. Phones never get them.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct LiveView {
    join_url: String,
    present: u32,
    newest: Vec<(SeatId, String)>,
    #[ts(type = "unknown")]
    game: Option<Json>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct HostView<'a> {
    games: Vec<ProgrammeRow<'a>>,
    devices: Vec<DeviceRow<'a>>,
    origins: Vec<String>,
    seats: u32,
    held_names: u32,
    /// Changes whenever `seat:list` may give something new.
    roster_version: u32,
}

#[derive(Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct ProgrammeRow<'a> {
    #[serde(flatten)]
    game: GameView<'a>,
    #[ts(type = "Record<string, unknown>")]
    settings: &'a Settings,
}

#[derive(Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct DeviceRow<'a> {
    id: StaffId,
    role: Role,
    browser: &'a str,
    since: Millis,
}

impl Room {
    pub fn shared_view(&self, context: &Context) -> SharedView {
        let featured = self.programme.featured();
        let room = RoomView {
            code: context.code.as_str(),
            title: self.names.text(Subject::Title),
            locked: self.locked,
            scene: self.scene,
            game: featured.map(|(id, item)| self.game_view(id, item)),
        };
        let fields = |view: Json| serde_json::from_str(view.get()).expect("a shared view is a struct");
        let game = featured.map(|(_, item)| fields(item.game.shared_view(&self.directory())));
        SharedView { room: json(&room), game: game.unwrap_or_default() }
    }

    pub fn personal_view(&self, device: DeviceId, role: Role) -> Json {
        let seat = self.seats.current(device).filter(|_| role == Role::Player);
        json(&PersonalView {
            role,
            seat: seat.map(|id| SeatView {
                id,
                name: self.names.text(Subject::Seat(id)),
                shown_as: self.directory().shown(id).into_owned(),
            }),
            device_id: self.staff.of(device).filter(|(_, member)| member.role == role).map(|(id, _)| id),
            game: seat.zip(self.programme.featured()).map(|(seat, (_, item))| item.game.personal_view(seat)),
        })
    }

    pub fn live_view(&self, context: &Context) -> Json {
        let mut present: Vec<_> =
            context.presence.players().into_iter().filter_map(|device| self.seats.current(device)).collect();
        present.sort_unstable();
        let names = self.directory();
        // An address chosen on one network means nothing on the next.
        let origin = self.origin.as_ref().filter(|origin| context.origins.contains(origin)).or(context.origins.first());
        json(&LiveView {
            join_url: context.code.join_url(origin.map_or("", String::as_str)),
            present: present.len() as u32,
            newest: present
                .iter()
                .rev()
                .take(NEWEST_NAMES)
                .map(|&seat| (seat, names.shown(seat).into_owned()))
                .collect(),
            game: self.programme.featured().map(|(_, item)| item.game.live_view(&present)),
        })
    }

    pub fn host_view(&self, roster_version: u32, context: &Context) -> Json {
        let is_held = |id| self.names.get(Subject::Seat(id)).is_some_and(|label| label.held);
        let game = |(id, item)| ProgrammeRow { game: self.game_view(id, item), settings: &item.settings };
        let devices = self.staff.iter().map(|(id, member)| DeviceRow {
            id,
            role: member.role,
            browser: &member.browser,
            since: member.since,
        });
        json(&HostView {
            games: self.programme.iter().map(game).collect(),
            devices: devices.collect(),
            origins: context.origins.to_vec(),
            seats: self.seats.len() as u32,
            held_names: self.seats.iter().filter(|&(id, seat)| !seat.removed && is_held(id)).count() as u32,
            roster_version,
        })
    }

    fn game_view(&self, id: GameId, item: &Item) -> GameView<'_> {
        let (status, paused_at) = match item.status {
            Status::Coming => (GameStatus::Coming, None),
            Status::Running => (GameStatus::Running, None),
            Status::Paused { at } => (GameStatus::Paused, Some(at)),
            Status::Past => (GameStatus::Past, None),
        };
        GameView { id, r#type: item.game.kind().name, name: self.names.text(Subject::Game(id)), status, paused_at }
    }
}
