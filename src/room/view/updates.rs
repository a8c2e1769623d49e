//! How a view travels: whole at first, and then only the parts that change.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::board::BoardView;
use super::staff::{HostView, StaffView};
use super::{LiveView, PersonalView, RoomView};
use crate::model::Json;
use crate::protocol::events;

events! {
    in "camelCase";
    #[derive(Default)]
    #[ts(optional_fields)]
    "view:update" => ViewUpdate {
        #[serde(skip_serializing_if = "Option::is_none")] #[ts(as = "Option<RoomView<'static>>")] room: Option<Json>,
        #[serde(skip_serializing_if = "Option::is_none")] #[ts(as = "Option<BoardView<'static>>")] board: Option<Json>,
        /// The featured game's shared view. It is merged field by field.
        #[serde(skip_serializing_if = "BTreeMap::is_empty")] #[ts(type = "object", optional)] game: BTreeMap<String, Json>,
        #[serde(skip_serializing_if = "Option::is_none")] #[ts(as = "Option<PersonalView<'static>>")] me: Option<Json>,
        #[serde(skip_serializing_if = "Option::is_none")] #[ts(as = "Option<LiveView<'static>>")] live: Option<Json>,
        #[serde(skip_serializing_if = "Option::is_none")] #[ts(as = "Option<StaffView<'static>>")] staff: Option<Json>,
        #[serde(skip_serializing_if = "Option::is_none")] #[ts(as = "Option<HostView<'static>>")] host: Option<Json>,
    };
    "view:stale" => ViewStale {};
}

/// It always has `room`, `board` and `me`.
#[derive(Serialize, TS)]
pub struct WholeView {
    #[ts(type = "Events['view:update'] & { room: RoomView, board: BoardView, me: PersonalView }")]
    pub view: ViewUpdate,
}
