//! Keeps viewers up to date. It sends only what changed, only to those concerned, and counters at a limited rate.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::attendance::Attendee;
use crate::model::{Json, Millis, Role, Span, json};
use crate::room::{Context, Room, SharedView, ViewUpdate, WholeView};
use crate::wire::{Audience, ConnId, FromRoom};

/// Live counters go out about three times a second at most.
const COUNTER_PACE: Span = Span(300);

#[derive(Default)]
pub struct ViewPublisher {
    /// What every viewer has.
    shared: Option<SharedView>,
    counters_stale: bool,
    counters_sent_at: Millis,
    lists_version: u32,
    wrong_codes: u32,
}

impl ViewPublisher {
    pub fn touch_counters(&mut self) {
        self.counters_stale = true;
    }

    pub fn touch_lists(&mut self) {
        self.lists_version = self.lists_version.wrapping_add(1);
        self.counters_stale = true;
    }

    pub fn count_wrong_code(&mut self) {
        self.wrong_codes = self.wrong_codes.saturating_add(1);
        self.counters_stale = true;
    }

    /// The whole view. The shared parts must be up to date.
    pub fn whole(&self, room: &Room, attendee: &mut Attendee, context: &Context) -> Json {
        let me = room.personal_view(attendee.device, attendee.role);
        attendee.viewed = Some(hash(&me));
        let view = ViewUpdate {
            room: self.shared.as_ref().map(|shared| shared.room.clone()),
            board: self.shared.as_ref().map(|shared| shared.board.clone()),
            game: self.shared.as_ref().map(|shared| shared.game.clone()).unwrap_or_default(),
            me: Some(me),
            live: (!attendee.role.plays()).then(|| room.live_view(context)),
            staff: attendee.role.is_staff().then(|| room.staff_view(self.lists_version, self.wrong_codes, context)),
            host: (attendee.role == Role::Host).then(|| room.host_view(context)),
        };
        json(&WholeView { view })
    }

    pub fn shared_update(&mut self, room: &Room, context: &Context) -> Option<FromRoom> {
        let new = room.shared_view(context);
        let old = self.shared.as_ref();
        let differs = |new: &Json, old: Option<&Json>| old.is_none_or(|old| old.get() != new.get());
        // After a change of game every field is sent, even one that happens to equal the last game's.
        let old_game = old.filter(|old| old.game_id == new.game_id).map(|old| &old.game);
        let changed = new.game.iter().filter(|(key, value)| differs(value, old_game.and_then(|old| old.get(*key))));
        let parts = ViewUpdate {
            room: Some(new.room.clone()).filter(|room| differs(room, old.map(|old| &old.room))),
            board: Some(new.board.clone()).filter(|board| differs(board, old.map(|old| &old.board))),
            game: changed.map(|(key, value)| (key.clone(), value.clone())).collect(),
            ..ViewUpdate::default()
        };
        let update = (parts.room.is_some() || parts.board.is_some() || !parts.game.is_empty())
            .then(|| FromRoom::emit(Audience::Viewers, &parts));
        self.shared = Some(new);
        update
    }

    pub fn personal_update(room: &Room, conn: ConnId, attendee: &mut Attendee) -> Option<FromRoom> {
        let before = attendee.viewed?;
        let me = room.personal_view(attendee.device, attendee.role);
        attendee.viewed = Some(hash(&me));
        let update = || FromRoom::emit(Audience::One(conn), &ViewUpdate { me: Some(me), ..ViewUpdate::default() });
        (attendee.viewed != Some(before)).then(update)
    }

    pub fn counters_due_at(&self, now: Millis) -> Option<Millis> {
        self.counters_stale.then(|| self.counters_sent_at.next_beat(COUNTER_PACE, now))
    }

    pub fn counter_updates(
        &mut self,
        room: &Room,
        observers: impl Iterator<Item = (ConnId, Attendee)>,
        context: &Context,
    ) -> Vec<FromRoom> {
        self.counters_stale = false;
        self.counters_sent_at = context.now;
        let (mut live, mut staff, mut host) = (None, None, None);
        let update = |(conn, attendee): (ConnId, Attendee)| {
            let host =
                (attendee.role == Role::Host).then(|| host.get_or_insert_with(|| room.host_view(context)).clone());
            let staff = attendee.role.is_staff().then(|| {
                staff.get_or_insert_with(|| room.staff_view(self.lists_version, self.wrong_codes, context)).clone()
            });
            let live = live.get_or_insert_with(|| room.live_view(context)).clone();
            FromRoom::emit(Audience::One(conn), &ViewUpdate { live: Some(live), staff, host, ..ViewUpdate::default() })
        };
        observers.filter(|(_, attendee)| attendee.viewed.is_some()).map(update).collect()
    }
}

fn hash(view: &Json) -> u64 {
    let mut hasher = DefaultHasher::new();
    view.get().hash(&mut hasher);
    hasher.finish()
}
