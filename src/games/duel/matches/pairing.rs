//! Who meets whom, and on what terms.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Side;
use super::presence::arriving_late;
use crate::game::GameContext;
use crate::games::duel::secret::Secret;
use crate::games::duel::settings::Rules;
use crate::model::{Millis, SeatId, Span};

const TIME_TO_CHOOSE: Span = Span::seconds(60);
/// Short enough that five rounds on three-minute clocks fit in 40 minutes, however slowly they go.
pub const TIME_TO_CHOOSE_IN_CLASS: Span = Span::seconds(45);
/// Against the computer nobody is kept waiting, and a newcomer may be reading how to play.
const TIME_TO_CHOOSE_ALONE: Span = Span::seconds(600);

/// How the two players came to meet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "duel.ts")]
pub enum Mode {
    Queue,
    #[default]
    Friends,
    Computer,
    Swiss,
    Knockout,
}

impl Mode {
    pub(super) fn is_tournament(self) -> bool {
        matches!(self, Self::Swiss | Self::Knockout)
    }

    fn time_to_choose(self) -> Span {
        match self {
            Self::Queue | Self::Friends => TIME_TO_CHOOSE,
            Self::Computer => TIME_TO_CHOOSE_ALONE,
            Self::Swiss | Self::Knockout => TIME_TO_CHOOSE_IN_CLASS,
        }
    }
}

/// All that a match starts from.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pairing {
    pub mode: Mode,
    pub rules: Rules,
    pub chat: bool,
    pub first: usize,
    /// Tells this match from the next, and varies the computer's play. No secret depends on it.
    pub seed: u64,
    pub choose_by: Millis,
    pub sides: [Side; 2],
}

impl Pairing {
    /// The first mover is drawn at random, and the computer commits to its secret at once.
    pub fn draw(mode: Mode, rules: Rules, seats: [Option<SeatId>; 2], context: &GameContext) -> Self {
        let mut rng = context.rng();
        let sides = seats.map(|seat| Side {
            seat,
            secret: seat.is_none().then(|| any_secret(&rules, context)),
            bank: Span::seconds(rules.time_bank_seconds),
            lag: Span(0),
            away: seat.and_then(|seat| arriving_late(seat, context)),
            muted: false,
            chosen_for: false,
        });
        let choose_by = context.now + mode.time_to_choose();
        Self { mode, rules, chat: true, first: rng.random_range(0..2), seed: rng.random(), choose_by, sides }
    }
}

pub fn any_secret(rules: &Rules, context: &GameContext) -> Secret {
    Secret::seal(rules.puzzle().random(&mut context.rng()), context)
}
