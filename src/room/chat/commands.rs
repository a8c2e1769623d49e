//! Chat. The room checks, filters and keeps a message; the game says who hears it.

use crate::model::{GameId, Name, Refusal, say};
use crate::protocol::commands;
use crate::room::decision::played;
use crate::room::word_filter::censor;
use crate::room::{Call, Commands, Decided, Decision, Event, Label, Room, Subject};

commands! {
    for Commands;
    player "chat_message" => Room::send_chat(SendChat { text: String, request_id: Option<String>, game_id: Option<GameId> });
}

impl Room {
    fn send_chat(&self, SendChat { text, request_id, game_id }: SendChat, call: &Call) -> Decided {
        let (context, policy) = (call.context, call.context.policy);
        let one_line = text.replace(['\r', '\n', '\t'], " ");
        let text = Name::parse(&one_line, say!("message"), policy.max_chat_length)?;
        let no_match = || Refusal::wrong_phase(say!("There is no match to chat in just now."));
        let ((game, item), seat) =
            self.game_moved_in(game_id)?.zip(self.seats.current(call.device)).ok_or_else(no_match)?;
        let request = request_id.map(|id| call.device.request(&id));
        let is_kept = |message| self.names.get(Subject::Chat(message)).is_some();
        let Some(message) = self.chat.admit(seat, request, policy.chat_per_minute, context.now, is_kept)? else {
            return Ok(Decision::default());
        };
        let on_chat = item.game.kind.on_chat.as_ref().ok_or_else(no_match)?;
        let heard = played(
            game,
            self.ask_game(game, context, |game_context| on_chat(&*item.game, seat, message.id, game_context))?,
        );
        let label = Label { text: censor(text.as_str()), ..Label::plain(&text) };
        Ok(Decision::of([Event::Said { game, message }]).with(heard).labelling(Subject::Chat(message.id), Some(label)))
    }
}
