//! Writing the log of changes, reading it, and undoing a line of it.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::LogLine;
use crate::game::{Directory, Note};
use crate::model::{DeviceId, GameId, LogId, Millis, Refusal, Role, say};
use crate::protocol::commands;
use crate::room::{Call, Commands, Decided, Decision, Event, Room, Subject, sender_of};

const PAGE_ROWS: usize = 50;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct LogRow {
    line_id: LogId,
    at: Millis,
    /// The name given at sign-in, or else the browser.
    who: String,
    role: Role,
    kind: String,
    game: Option<String>,
    about: Option<String>,
    #[ts(type = "unknown")]
    from: Value,
    #[ts(type = "unknown")]
    to: Value,
    is_undo: bool,
    undone: bool,
    can_undo: bool,
}

commands! {
    for Commands;
    staff "log:list" => Room::list_log(ListLog { offset: Option<usize> }) -> LogPage { rows: Vec<LogRow>, total: usize };
    staff "log:undo" => Room::undo(Undo { line_id: LogId });
}

impl Room {
    pub(in crate::room) fn logged(&self, call: &Call, game: Option<GameId>, note: Note) -> Option<Event> {
        self.logged_by(call.device, call.context.now, game, note)
    }

    pub(in crate::room) fn logged_by(
        &self,
        device: DeviceId,
        at: Millis,
        game: Option<GameId>,
        note: Note,
    ) -> Option<Event> {
        let (by, member) = self.staff.of(device)?;
        let line = LogLine {
            id: LogId(self.log.issued + 1),
            at,
            by,
            role: member.role,
            browser: member.browser.clone(),
            game,
            note,
            undoes: None,
        };
        Some(Event::Logged { line })
    }

    fn list_log(&self, ListLog { offset }: ListLog, call: &Call) -> Decided<LogPage> {
        let page = self.log.lines().rev().skip(offset.unwrap_or(0)).take(PAGE_ROWS);
        let directory = self.directory_for(call)?;
        let rows = page.map(|line| self.log_row(line, call.role, &directory)).collect();
        Decision::answer(LogPage { rows, total: self.log.lines().len() })
    }

    /// Runs the line's reverse command as if the caller had sent it. So an undo needs the same rights, passes the same
    /// checks, and is logged too.
    fn undo(&self, Undo { line_id: id }: Undo, call: &Call) -> Decided {
        let line = self
            .log
            .lines()
            .find(|line| line.id == id)
            .ok_or_else(|| Refusal::not_found(say!("The log has no such line.")))?;
        let command =
            line.note.undo.as_ref().ok_or_else(|| Refusal::conflict(say!("That change cannot be undone.")))?;
        if self.log.is_undone(id) {
            return Err(Refusal::conflict(say!("That change has already been undone.")));
        }
        let mut decision = self.dispatch(&Call { command, ..*call })?;
        let logged = decision
            .events
            .iter_mut()
            .find_map(|event| if let Event::Logged { line } = event { Some(line) } else { None });
        logged.ok_or_else(|| Refusal::conflict(say!("That is already as it was before.")))?.undoes = Some(id);
        Ok(decision.replying(()))
    }

    fn log_row(&self, line: &LogLine, reader: Role, directory: &dyn Directory) -> LogRow {
        // A note holds a team or a bonus's reason as an id, so look up the text.
        let filled = |value: &Value| {
            value
                .as_str()
                .and_then(Subject::parse)
                .map_or_else(|| value.clone(), |subject| self.names.text(subject).into())
        };
        let undone = self.log.is_undone(line.id);
        let undo = line.note.undo.as_ref();
        let may_undo = undo.and_then(|undo| sender_of(&undo.name)?.check(reader, &undo.name).ok()).is_some();
        LogRow {
            line_id: line.id,
            at: line.at,
            who: self.names.get(Subject::Staff(line.by)).map_or(&line.browser, |label| &label.text).clone(),
            role: line.role,
            kind: line.note.kind.clone(),
            game: line.game.map(|game| self.names.text(Subject::Game(game)).to_owned()),
            about: line.note.about.map(|entrant| directory.name(entrant).into_owned()),
            from: filled(&line.note.from),
            to: filled(&line.note.to),
            is_undo: line.undoes.is_some(),
            undone,
            can_undo: may_undo && !undone,
        }
    }
}
