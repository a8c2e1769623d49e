//! A practice player. Like a real class, it leans on low and lucky numbers more than theory would.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::equilibrium::equilibrium;
use super::rules::Pick;
use super::view::{Personal, PhaseName, RoundView};
use crate::game::BotJob;
use crate::model::Span;

const FAVOURITES: [u32; 9] = [1, 1, 2, 3, 3, 7, 7, 11, 13];
/// Nobody rehearsing wants to wait longer than this for the last pick.
const LONGEST_PAUSE: Span = Span::seconds(12);

/// `crowd` is the number of picks in the last round, if there was one.
pub fn pick(round: &RoundView, me: &Personal, crowd: Option<u32>, seed: u64) -> Option<BotJob> {
    let starts_at = round.starts_at.filter(|_| round.phase == PhaseName::Guessing && me.pick.is_none())?;
    let (number, max_number) = (round.number, round.rules.max_number);
    let mut rng = StdRng::seed_from_u64(seed ^ u64::from(number));
    let patience = Span::seconds(round.rules.guessing_duration_seconds).scaled(0.7).min(LONGEST_PAUSE);
    let due = starts_at + patience.scaled(rng.random_range(0.05..1.0));
    Some(BotJob::command(number.into(), due, move || {
        let chances = equilibrium(crowd.unwrap_or(20).into(), max_number);
        let numbers: Vec<_> = (1..=max_number).collect();
        let picked = match rng.random_range(0..10) {
            0 => numbers.choose(&mut rng),
            1..4 => FAVOURITES.choose(&mut rng),
            _ => numbers.choose_weighted(&mut rng, |&number| chances[number as usize - 1]).ok(),
        };
        Pick { round: number.into(), number: picked.map_or(1, |&picked| picked.min(max_number)).into(), tap: None }
    }))
}
