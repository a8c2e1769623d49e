//! The service's tables, on both databases.

use serde_json::json;

use super::*;
use crate::games::duel::{Finished, Rules};
use crate::model::{self, DeviceId, Digest, SeatId};
use crate::store::NewRoom;
use crate::store::sql::sql;
use crate::store::tests::{Folder, on_both, records};
use crate::wire::ConnId;

on_both! {
    a_match_moves_both_profiles_and_outlives_one_of_them,
    a_ticket_can_be_taken_once,
}

async fn profile(Folder { store, .. }: &Folder, number: u8) -> Profile {
    let device = DeviceId(Digest([number; 16]));
    if let Err(public_id) = store.profile_of(device).await.unwrap() {
        store.add_profile(device, &public_id, Millis(1)).await.unwrap();
    }
    store.profile_of(device).await.unwrap().unwrap()
}

async fn a_match_moves_both_profiles_and_outlives_one_of_them(folder: Folder) {
    let (ada, bo, store) =
        (profile(&folder, 1).await, profile(&folder, 2).await, &folder.store.clone().serving(&TABLES));
    let duel = store
        .create_room(NewRoom {
            request: None,
            hashes: None,
            most: 1,
            changes: records([opening(Some(bo.id))]),
            at: Millis(1),
        })
        .await
        .unwrap();
    let claim = folder.load(duel.id).await.claim;
    let seated = |seat, profile: &Profile| Record::Seated { seat: SeatId(seat), device: profile.device };
    folder.commit([(claim, records([seated(1, &ada)]))]).await;
    assert_eq!(store.challenges_to(bo.id, Millis(0)).await.unwrap()[0].1.id, ada.id);
    let seats = [Some(SeatId(1)), Some(SeatId(2))];
    let outcome = json!({ "winner": 1, "reason": "solved", "banks": [0, 0], "secrets": [null, null] });
    let replay = json!({ "mode": "queue", "rules": Rules::default(), "guesses": [], "outcome": outcome });
    let finished =
        Progress::Finished(Box::new(Finished { seats, rated: true, replay: serde_json::from_value(replay).unwrap() }));
    folder.commit([(claim, records([seated(2, &bo), Record::ForService(model::json(&finished))]))]).await;
    assert!(store.duels_of(&bo, true).await.unwrap()[0].on_this_device);

    let leaders = store.leaders(5).await.unwrap();
    assert_eq!(
        leaders.iter().map(|leader| (leader.id, leader.rated_wins)).collect::<Vec<_>>(),
        [(bo.id, 1), (ada.id, 0)]
    );
    assert_eq!(store.rank_of(leaders[1].rating).await.unwrap(), 2);
    let matches = async || sql("SELECT count(*) FROM matches").count(store.readers()).await.unwrap();
    store.delete_profile(ada.id, Millis(0)).await.unwrap();
    assert_eq!((matches().await, store.is_duel(duel.id).await.unwrap()), (1, false));
    store.delete_profile(bo.id, Millis(0)).await.unwrap();
    assert_eq!(matches().await, 0);
}

async fn a_ticket_can_be_taken_once(Folder { ref store, .. }: Folder) {
    let ticket = |number, since| {
        let (device, conn) = (DeviceId(Digest([number; 16])), ConnId::next());
        Ticket { device, conn, rules: Rules::default(), rating: 1500, since: Millis(since) }
    };
    let [first_tab, second_tab, other] = [ticket(1, 5), ticket(1, 9), ticket(2, 7)];
    let of_a_dead_gateway = Ticket { conn: ConnId(3), ..ticket(3, 1) };
    for ticket in [first_tab, second_tab, other, of_a_dead_gateway] {
        store.join_queue(ticket).await.unwrap();
    }
    let mut waiting: Vec<_> =
        store.tickets().await.unwrap().iter().map(|ticket| (ticket.since.0, ticket.conn)).collect();
    waiting.sort_by_key(|(since, _)| *since);
    assert_eq!(waiting, [(5, second_tab.conn), (7, other.conn)]);
    assert!(!store.take_tickets(&[other, first_tab]).await.unwrap());
    let pair = [second_tab, other];
    let (one, two) = tokio::join!(store.take_tickets(&pair), store.take_tickets(&pair));
    assert_ne!(one.unwrap(), two.unwrap());
    assert!(store.leave_queue(other.device).await.unwrap().is_none());
}
