//! The commands of a match, which a stand-alone duel and a tournament both take.

use serde_json::Value;

use super::{Event, Match, Reason};
use crate::game::{Decided, Decision, Directory, Game, Move, Setup};
use crate::games::duel::replay::Replay;
use crate::model::{Entrant, Refusal, Span, say};
use crate::protocol::commands;

const MAX_LAG: Span = Span(1000);

/// A game whose players are in matches.
pub trait HasMatches: Game {
    /// The match that this entrant plays in or asks about.
    fn match_of(&self, entrant: Option<Entrant>) -> Result<&Match, Refusal>;
    /// Runs `decide` on the player's match and side, and wraps its events as the game's own.
    fn in_match<Ack>(
        &self,
        player: Entrant,
        decide: impl FnOnce(&Match, usize) -> Decided<Event, Ack>,
    ) -> Decided<Self::Event, Ack>;
}

// `number` takes any JSON, because serde's error for a wrong type would repeat the value, which may be a secret.
commands! {
    for Setup<impl HasMatches>;
    player "set_secret" => set_secret(SetSecret { #[ts(type = "string")] number: Value });
    player "submit_guess" => submit_guess(SubmitGuess { #[ts(type = "string")] number: Value, turn: Option<i64> })
        -> Guessed { feedback: String };
    player "resign" => resign(Resign {});
    player "chat:mute" => mute(Mute { muted: bool, lasting: Option<bool> });
    inside "match:replay" => replay(GetReplay {}) -> Replay;
}

fn set_secret<G: HasMatches>(game: &G, SetSecret { number }: SetSecret, play: &Move) -> Decided<G::Event> {
    game.in_match(play.by, |duel, side| duel.choose(side, duel.read(&number)?, play.context).map(Decision::of))
}

fn submit_guess<G: HasMatches>(game: &G, guess: SubmitGuess, play: &Move) -> Decided<G::Event, Guessed> {
    game.in_match(play.by, |duel, side| {
        duel.check_turn(side, guess.turn)?;
        let lag = play.latency.map_or(Span(0), |latency| Span(latency.median.into()).min(MAX_LAG));
        let (feedback, events) = duel.guess(duel.read(&guess.number)?, lag, play.context)?;
        Ok(Decision::of(events).replying(Guessed { feedback: duel.rules.puzzle().describe(feedback) }))
    })
}

fn resign<G: HasMatches>(game: &G, _: Resign, play: &Move) -> Decided<G::Event> {
    game.in_match(play.by, |duel, side| match duel.is_live() {
        true => Ok(Decision::of(duel.concede(side, Reason::Resigned, play.context))),
        false => Err(super::rules::over()),
    })
}

fn mute<G: HasMatches>(game: &G, Mute { muted, lasting }: Mute, play: &Move) -> Decided<G::Event> {
    let lasting = lasting.unwrap_or(false);
    game.in_match(play.by, |duel, side| {
        let changes = (muted, muted && lasting) != (duel.sides[side].muted, duel.lasting_mutes[side]);
        Ok(Decision::of(changes.then_some(Event::Muted { side, muted, lasting })))
    })
}

fn replay<G: HasMatches>(game: &G, _: GetReplay, asker: Option<Entrant>, _: &dyn Directory) -> Result<Replay, Refusal> {
    game.match_of(asker)?.replay().ok_or_else(|| Refusal::wrong_phase(say!("This match is not over yet.")))
}
