//! Chat. The room checks, filters and keeps a message; the game says who hears it.

use serde::Deserialize;

use super::Call;
use crate::model::{Cue, Name, Refusal, say};
use crate::room::language::censor;
use crate::room::{Decision, Event, Label, Room, Subject};

impl Room {
    pub(super) fn say(&self, call: &Call) -> Result<Decision, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Args {
            text: String,
            request_id: Option<String>,
        }
        let (context, policy) = (call.context, call.context.policy);
        let Args { text, request_id } = call.command.parse()?;
        let one_line = text.replace(['\r', '\n', '\t'], " ");
        let text = Name::parse(&one_line, say!("message"), policy.max_chat_length)?;
        let no_match = || Refusal::wrong_phase(say!("There is no match to chat in just now."));
        let ((game, item), seat) =
            self.game_moved_in(call)?.zip(self.seats.current(call.device)).ok_or_else(no_match)?;
        let request = request_id.map(|id| call.device.request(&id));
        let Some(message) = self.chat.admit(seat, request, policy.chat_per_minute, context.now)? else {
            return Ok(Decision::default());
        };
        let heard = self.cue(game, item, Cue::Said { seat, message: message.id }, context)?;
        if heard.is_empty() {
            return Err(no_match());
        }
        let label = Label { text: censor(text.as_str()), ..Label::plain(&text) };
        Ok(Decision::of([Event::Said { game, message }]).with(heard).labelling(Subject::Chat(message.id), Some(label)))
    }
}
