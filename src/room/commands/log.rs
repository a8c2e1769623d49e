//! Writing the log of changes, reading it, and undoing a line of it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::Call;
use crate::model::{DeviceId, GameId, LogId, Millis, Note, Refusal, Role, Roll, say};
use crate::room::log::Line;
use crate::room::{Decision, Event, Room, Subject};

const PAGE_ROWS: usize = 50;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "room.ts")]
pub struct LogRow<'a> {
    line_id: LogId,
    at: Millis,
    /// The name given at sign-in, or else the browser.
    who: &'a str,
    role: Role,
    kind: &'a str,
    game: Option<&'a str>,
    about: Option<String>,
    #[ts(type = "unknown")]
    from: Value,
    #[ts(type = "unknown")]
    to: Value,
    is_undo: bool,
    undone: bool,
    can_undo: bool,
}

impl Room {
    pub(super) fn logged(&self, call: &Call, game: Option<GameId>, note: Note) -> Option<Event> {
        self.logged_by(call.device, call.context.now, game, note)
    }

    pub(super) fn logged_by(&self, device: DeviceId, at: Millis, game: Option<GameId>, note: Note) -> Option<Event> {
        let (by, member) = self.staff.of(device)?;
        let line = Line {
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

    pub(super) fn list_log(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        struct Args {
            offset: Option<usize>,
        }
        let page = self.log.lines().rev().skip(call.command.parse::<Args>()?.offset.unwrap_or(0)).take(PAGE_ROWS);
        let roll = self.directory_for(call)?;
        let rows: Vec<_> = page.map(|line| self.log_row(line, call.role, &roll)).collect();
        Ok(Decision::default().replying(&json!({ "rows": rows, "total": self.log.lines().len() })))
    }

    /// An undo is the reverse command, sent by whoever asks for it. So it takes the same rights,
    /// passes the same checks, and is logged in its turn.
    pub(super) fn undo(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            line_id: LogId,
        }
        let id = call.command.parse::<Args>()?.line_id;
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
        Ok(decision)
    }

    fn log_row<'a>(&'a self, line: &'a Line, reader: Role, roll: &dyn Roll) -> LogRow<'a> {
        // A note stands for a team or a reason by its id.
        let filled = |value: &Value| {
            value
                .as_str()
                .and_then(Subject::parse)
                .map_or_else(|| value.clone(), |subject| self.names.text(subject).into())
        };
        let undone = self.log.is_undone(line.id);
        let may_undo = line
            .note
            .undo
            .as_ref()
            .and_then(|undo| super::find(&undo.name))
            .is_some_and(|(sender, _)| sender.admits(reader).is_ok());
        LogRow {
            line_id: line.id,
            at: line.at,
            who: self.names.get(Subject::Staff(line.by)).map_or(&line.browser, |label| &label.text),
            role: line.role,
            kind: &line.note.kind,
            game: line.game.map(|game| self.names.text(Subject::Game(game))),
            about: line.note.about.map(|entrant| roll.name(entrant).into_owned()),
            from: filled(&line.note.from),
            to: filled(&line.note.to),
            is_undo: line.undoes.is_some(),
            undone,
            can_undo: may_undo && !undone,
        }
    }
}
