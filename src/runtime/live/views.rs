//! Keeps viewers up to date. It sends only what changed, only to those concerned, and counters at a limited rate.

use super::attendance::Attendee;
use crate::model::{Json, Millis, Patch, Role, Span, json};
use crate::protocol::ServerEvent;
use crate::room::{Context, Extras, Room, SharedView, ViewUpdate, WholeView};
use crate::wire::{Audience, ConnId, FromRoom, Viewing};

/// Live counters go out about three times a second at most, and so do a large room's scores.
const COUNTER_PACE: Span = Span(300);

#[derive(Default)]
pub struct ViewPublisher {
    /// What every viewer has, or has a part of. While there are none, it is not kept up.
    shared: Option<SharedView>,
    scores_stale: bool,
    shared_sent_at: Millis,
    counters_stale: bool,
    counters_sent_at: Millis,
    lists_version: u32,
    wrong_codes: u32,
}

impl ViewPublisher {
    pub fn touch_counters(&mut self) {
        self.counters_stale = true;
    }

    pub fn touch_scores(&mut self) {
        self.scores_stale = true;
    }

    pub fn scores_due_at(&self, now: Millis) -> Option<Millis> {
        self.scores_stale.then(|| self.shared_sent_at.next_beat(COUNTER_PACE, now))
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
    pub fn whole(&mut self, room: &Room, attendee: &Attendee, context: &Context) -> Json {
        let extras = if let Some(Viewing::Patches(extras)) = attendee.viewing { extras } else { Extras::ALL };
        let shared = self.shared.get_or_insert_with(|| room.shared_view(context)).keeping(extras);
        let view = ViewUpdate {
            room: Some(shared.room),
            board: Some(shared.board),
            game: shared.game,
            me: attendee.personal.clone(),
            live: (!attendee.role.plays()).then(|| room.live_view(context)),
            staff: attendee.role.is_staff().then(|| room.staff_view(self.lists_version, self.wrong_codes, context)),
            host: (attendee.role == Role::Host).then(|| room.host_view(context)),
        };
        json(&WholeView { view })
    }

    /// One update for each form in which somebody takes the view.
    pub fn shared_updates(&mut self, room: &Room, forms: Vec<Viewing>, context: &Context) -> Vec<FromRoom> {
        (self.scores_stale, self.shared_sent_at) = (false, context.now);
        let old = self.shared.take();
        if forms.is_empty() {
            return vec![];
        }
        let new = room.shared_view(context);
        let update = |form| match form {
            Viewing::Parts => changed_parts(old.as_ref(), &new),
            Viewing::Patches(extras) => {
                let patch = shared_patch(old.as_ref().map(|old| old.keeping(extras)), new.keeping(extras));
                emit(Audience::Viewers(form), patch)
            }
        };
        let updates = forms.into_iter().filter_map(update).collect();
        self.shared = Some(new);
        updates
    }

    /// For a connection that has changed which extras it shows.
    pub fn extras_update(&self, conn: ConnId, before: Extras, now: Extras) -> Option<FromRoom> {
        let shared = self.shared.as_ref()?;
        emit(Audience::One(conn), shared_patch(Some(shared.keeping(before)), shared.keeping(now)))
    }

    pub fn personal_update(room: &Room, conn: ConnId, attendee: &mut Attendee) -> Option<FromRoom> {
        let viewing = attendee.viewing?;
        let new = room.personal_view(attendee.device, attendee.role);
        let old = attendee.personal.replace(new.clone());
        // Without an old value, a patch holds the whole part.
        let old = old.filter(|old| viewing != Viewing::Parts || old.get() == new.get());
        emit(Audience::One(conn), Patch::default().field("me", old.as_deref(), &new))
    }

    pub fn counters_due_at(&self, now: Millis) -> Option<Millis> {
        self.counters_stale.then(|| self.counters_sent_at.next_beat(COUNTER_PACE, now))
    }

    pub fn counter_updates<'a>(
        &mut self,
        room: &Room,
        observers: impl Iterator<Item = (ConnId, &'a Attendee)>,
        context: &Context,
    ) -> Vec<FromRoom> {
        self.counters_stale = false;
        self.counters_sent_at = context.now;
        let (mut live, mut staff, mut host) = (None, None, None);
        let update = |(conn, attendee): (ConnId, &Attendee)| {
            let host =
                (attendee.role == Role::Host).then(|| host.get_or_insert_with(|| room.host_view(context)).clone());
            let staff = attendee.role.is_staff().then(|| {
                staff.get_or_insert_with(|| room.staff_view(self.lists_version, self.wrong_codes, context)).clone()
            });
            let live = live.get_or_insert_with(|| room.live_view(context)).clone();
            FromRoom::emit(Audience::One(conn), &ViewUpdate { live: Some(live), staff, host, ..ViewUpdate::default() })
        };
        observers.filter(|(_, attendee)| attendee.viewing.is_some()).map(update).collect()
    }
}

fn changed_parts(old: Option<&SharedView>, new: &SharedView) -> Option<FromRoom> {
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
    (parts.room.is_some() || parts.board.is_some() || !parts.game.is_empty())
        .then(|| FromRoom::emit(Audience::Viewers(Viewing::Parts), &parts))
}

fn shared_patch(old: Option<SharedView>, new: SharedView) -> Patch {
    let old = old.as_ref();
    Patch::default()
        .field("room", old.map(|old| &*old.room), &new.room)
        .field("board", old.map(|old| &*old.board), &new.board)
        .field("game", old.map(|old| json(&old.game)).as_deref(), &json(&new.game))
}

fn emit(to: Audience, patch: Patch) -> Option<FromRoom> {
    Some(FromRoom::Emit { to, name: ViewUpdate::NAME.to_owned(), data: patch.finish()? })
}
