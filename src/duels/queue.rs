//! Chooses who in the queue plays whom. It is pure, and is given the time.

use std::collections::HashMap;

use super::store::Ticket;
use crate::games::duel::Rules;
use crate::model::Millis;

/// The gap in rating that is accepted at once, and how fast it widens.
const FIRST_GAP: i64 = 200;
const GAP_A_SECOND: i64 = 50;

/// Pairs of neighbours in rating who can play now, the closest first.
pub fn pairs(tickets: &[Ticket], now: Millis) -> Vec<[Ticket; 2]> {
    let mut pools = HashMap::<Rules, Vec<Ticket>>::new();
    tickets.iter().for_each(|ticket| pools.entry(ticket.rules.between_people()).or_default().push(*ticket));
    pools.into_values().flat_map(|pool| pair_up(pool, now)).collect()
}

fn pair_up(mut pool: Vec<Ticket>, now: Millis) -> Vec<[Ticket; 2]> {
    pool.sort_by_key(|ticket| (ticket.rating, ticket.since));
    let gap = |index: usize| i64::from(pool[index + 1].rating - pool[index].rating);
    let since = |index: usize| pool[index].since.min(pool[index + 1].since);
    let accepted = |&index: &usize| gap(index) <= FIRST_GAP + GAP_A_SECOND * (now - since(index)).0.max(0) / 1000;
    let mut neighbours: Vec<_> = (0..pool.len() - 1).filter(accepted).collect();
    neighbours.sort_by_key(|&index| (gap(index), since(index)));

    let mut taken = vec![false; pool.len()];
    let mut pairs = vec![];
    for index in neighbours {
        if !taken[index] && !taken[index + 1] {
            taken[index..=index + 1].fill(true);
            let mut pair = [pool[index], pool[index + 1]];
            pair.sort_by_key(|ticket| ticket.since);
            pairs.push(pair);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::model::{DeviceId, Digest};
    use crate::wire::ConnId;

    fn ticket(number: u8, rating: i32) -> Ticket {
        let (device, conn) = (DeviceId(Digest([number; 16])), ConnId(number.into()));
        Ticket { device, conn, rules: Rules::default(), rating, since: Millis(number.into()) }
    }

    fn met(tickets: &[Ticket], now: i64) -> Vec<[u64; 2]> {
        pairs(tickets, Millis(now)).iter().map(|pair| pair.map(|ticket| ticket.conn.0)).collect()
    }

    #[test]
    fn the_closest_ratings_meet_and_the_gap_widens_with_waiting() {
        assert_eq!(met(&[ticket(1, 1400), ticket(2, 1550), ticket(3, 1560)], 3), [[2, 3]]);
        let apart = [ticket(0, 1200), ticket(1, 1900)];
        assert_eq!((met(&apart, 9_999), met(&apart, 10_000)), (vec![], vec![[0, 1]]));
    }

    #[test]
    fn only_settings_that_change_the_game_keep_players_apart() {
        let meets_medium = |settings: Value| {
            let asking = |number, settings: Value| Ticket {
                rules: Rules::read(settings.as_object().unwrap()).unwrap(),
                ..ticket(number, 1500)
            };
            !met(&[asking(1, json!({ "difficulty": "medium" })), asking(2, settings)], 5).is_empty()
        };
        assert!(meets_medium(json!({ "digits": 6, "ai": "strategic", "thinkMs": 0 })));
        assert!(!meets_medium(json!({ "digits": 6, "difficulty": "hard" })), "its clocks are shorter");
        let changes = json!({ "duplicates": false, "hints": "positions", "maxGuesses": 9, "equalTurns": true });
        for (key, value) in changes.as_object().unwrap() {
            assert!(!meets_medium(json!({ "digits": 6, key: value })), "{key}");
        }
    }

    #[test]
    fn nobody_meets_other_rules_or_two_at_once() {
        let other_rules = Ticket { rules: Rules { digits: 5, ..Rules::default() }, ..ticket(2, 1500) };
        assert!(met(&[ticket(1, 1500), other_rules], 1_000_000).is_empty());
        assert_eq!(met(&[ticket(1, 1500), other_rules, ticket(3, 1500), ticket(4, 1500)], 5), [[1, 3]]);
    }
}
