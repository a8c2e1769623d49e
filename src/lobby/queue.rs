//! Who is waiting for a stranger, and who should meet. It is pure, and is handed the time.

use std::collections::HashMap;

use crate::games::duel::Rules;
use crate::model::{DeviceId, Millis, Span};
use crate::wire::ConnId;

/// The gap in rating that is accepted at once, and how fast it widens.
const FIRST_GAP: i64 = 200;
const GAP_A_SECOND: i64 = 50;
const OFFER_AFTER: Span = Span::seconds(15);

#[derive(Debug, Clone, Copy)]
pub struct Ticket {
    pub device: DeviceId,
    pub conn: ConnId,
    pub rules: Rules,
    pub rating: i32,
    pub since: Millis,
    /// Whether they have been offered the computer.
    pub offered: bool,
}

/// A device has one ticket at most, so it can meet neither itself nor two others.
#[derive(Default)]
pub struct Queue(HashMap<DeviceId, Ticket>);

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Asking again for the same rules keeps the place.
    pub fn join(&mut self, ticket: Ticket) {
        let earlier = self.0.get(&ticket.device).filter(|earlier| earlier.rules == ticket.rules);
        self.0.insert(ticket.device, Ticket { since: earlier.map_or(ticket.since, |earlier| earlier.since), ..ticket });
    }

    pub fn leave(&mut self, device: DeviceId) -> Option<Ticket> {
        self.0.remove(&device)
    }

    /// A ticket that a newer connection has taken over stays.
    pub fn hang_up(&mut self, device: DeviceId, conn: ConnId) {
        if self.0.get(&device).is_some_and(|ticket| ticket.conn == conn) {
            self.leave(device);
        }
    }

    /// Pairs of neighbours in rating who can play now, the closest first. They stay in until taken.
    pub fn pairs(&self, now: Millis) -> Vec<[Ticket; 2]> {
        let mut pools = HashMap::<Rules, Vec<Ticket>>::new();
        self.0.values().for_each(|ticket| pools.entry(ticket.rules).or_default().push(*ticket));
        pools.into_values().flat_map(|pool| pair_up(pool, now)).collect()
    }

    /// Takes both out, or neither if one has left or changed their mind.
    pub fn take(&mut self, pair: &[Ticket; 2]) -> Option<[Ticket; 2]> {
        let current = |ticket: &Ticket| self.0.get(&ticket.device).filter(|now| now.rules == ticket.rules).copied();
        let pair = [current(&pair[0])?, current(&pair[1])?];
        for ticket in &pair {
            self.leave(ticket.device);
        }
        Some(pair)
    }

    /// Those who have just waited long enough to be offered the computer.
    pub fn offers(&mut self, now: Millis) -> Vec<DeviceId> {
        let due = self.0.values_mut().filter(|ticket| !ticket.offered && now - ticket.since >= OFFER_AFTER);
        let offer = |ticket: &mut Ticket| {
            ticket.offered = true;
            ticket.device
        };
        due.map(offer).collect()
    }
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
    use super::*;
    use crate::model::Digest;

    fn ticket(number: u8, rating: i32) -> Ticket {
        let (device, conn) = (DeviceId(Digest([number; 16])), ConnId(number.into()));
        Ticket { device, conn, rules: Rules::default(), rating, since: Millis(number.into()), offered: false }
    }

    fn queue(tickets: impl IntoIterator<Item = Ticket>) -> Queue {
        let mut queue = Queue::default();
        tickets.into_iter().for_each(|ticket| queue.join(ticket));
        queue
    }

    fn met(queue: &Queue, now: i64) -> Vec<[u64; 2]> {
        queue.pairs(Millis(now)).iter().map(|pair| pair.map(|ticket| ticket.conn.0)).collect()
    }

    #[test]
    fn the_closest_ratings_meet_and_the_gap_widens_with_waiting() {
        assert_eq!(met(&queue([ticket(1, 1400), ticket(2, 1550), ticket(3, 1560)]), 3), [[2, 3]]);
        let apart = queue([ticket(0, 1200), ticket(1, 1900)]);
        assert_eq!((met(&apart, 9_999), met(&apart, 10_000)), (vec![], vec![[0, 1]]));
    }

    #[test]
    fn nobody_meets_themselves_or_other_rules_or_two_at_once() {
        let other_rules = Ticket { rules: Rules { digits: 5, ..Rules::default() }, ..ticket(2, 1500) };
        let second_tab = Ticket { conn: ConnId(9), ..ticket(1, 1500) };
        let mut queue = queue([ticket(1, 1500), second_tab, other_rules]);
        assert!(met(&queue, 1_000_000).is_empty());

        queue.hang_up(second_tab.device, ConnId(1));
        [3, 4].into_iter().for_each(|number| queue.join(ticket(number, 1500)));
        assert_eq!(met(&queue, 5), [[9, 3]]);
        let pair = queue.pairs(Millis(5))[0];
        assert!(queue.take(&pair).is_some() && queue.take(&pair).is_none());
    }

    #[test]
    fn the_computer_is_offered_once_after_a_wait() {
        let mut queue = queue([ticket(0, 1500)]);
        assert_eq!([14_999, 15_000, 16_000].map(|now| queue.offers(Millis(now)).len()), [0, 1, 0]);
    }
}
