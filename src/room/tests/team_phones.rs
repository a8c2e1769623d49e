//! A team's phone from game to game, and every way that its access ends.

use super::*;

impl Hall {
    /// The Owls' code has been taken by phone 1, in g3. The room has space for one more game.
    fn with_team_phone() -> (Self, Value) {
        let mut hall = Self::event();
        let (_, code) = hall.reaction();
        hall.join_team(1, &code).unwrap();
        hall.host("game:remove", json!({ "gameId": "g2" })).unwrap();
        (hall, code)
    }

    fn next_reaction(&mut self) {
        self.add("reaction", json!({}));
        self.host("game:start", json!({ "gameId": "g4" })).unwrap();
    }

    fn offer(&self, phone: u8) -> Value {
        json!(self.room.personal_view(device(phone), Role::Team))["offer"]["name"].take()
    }

    fn carry_on(&mut self, phone: u8) -> Result<Value, RefusalCode> {
        Ok(self.send(phone, Role::Team, "team:continue", json!({ "gameId": "g4" }))?["teamName"].take())
    }
}

#[test]
fn what_a_teams_phone_wins_under_a_name_counts_for_its_team() {
    let (mut hall, _) = Hall::with_team_phone();
    hall.host("game:start", json!({ "gameId": "g1" })).unwrap();
    hall.join(1, "Ann").unwrap();
    hall.pick(1, 1);
    hall.end_round();
    assert_eq!(hall.standings(), "1 Owls 5, 2 ants 0, 2 Bees 0, 2 Cats 0");
}

#[test]
fn a_player_with_no_team_joins_the_one_whose_code_they_type() {
    let mut hall = Hall::event();
    hall.join(1, "Ann").unwrap();
    let (_, code) = hall.reaction();
    hall.join_team(1, &code).unwrap();
    assert_eq!(hall.host("seat:list", json!({})).unwrap()["seats"][0]["teamId"], "t1");
}

#[test]
fn a_player_who_was_handed_the_wrong_card_follows_the_right_one_unless_the_host_has_placed_them() {
    for (placed, ends_in) in [(false, "t2"), (true, "t3")] {
        let (mut hall, _) = Hall::with_team_phone();
        hall.join(1, "Ann").unwrap();
        if placed {
            hall.host("seat:place", json!({ "seatId": "s1", "teamId": "t3" })).unwrap();
        }
        let reset = |hall: &mut Hall, team| hall.host("team:reset", json!({ "gameId": "g3", "teamId": team }));
        reset(&mut hall, "t1").unwrap();
        let right = reset(&mut hall, "t2").unwrap();
        hall.join_team(1, &right["code"]).unwrap();
        assert_eq!(hall.host("seat:list", json!({})).unwrap()["seats"][0]["teamId"], ends_in);
    }
}

#[test]
fn a_reopened_game_keeps_its_points_with_the_teams_that_won_them() {
    let (mut hall, _) = Hall::with_team_phone();
    let game = json!({ "gameId": "g1" });
    hall.host("game:start", game.clone()).unwrap();
    hall.join(1, "Ann").unwrap();
    hall.pick(1, 1);
    hall.end_round();
    hall.host("game:finish", game.clone()).unwrap();
    hall.host("seat:place", json!({ "seatId": "s1", "teamId": "t3" })).unwrap();
    for step in ["game:reopen", "game:finish"] {
        hall.host(step, game.clone()).unwrap();
        assert_eq!(hall.standings(), "1 Owls 5, 2 ants 0, 2 Bees 0, 2 Cats 0");
    }
}

#[test]
fn a_teams_phone_is_offered_its_place_in_the_next_team_game_and_nobody_else_is() {
    let (mut hall, _) = Hall::with_team_phone();
    hall.join(2, "Bo").unwrap();
    hall.host("seat:place", json!({ "seatId": "s1", "teamId": "t1" })).unwrap();
    hall.next_reaction();
    assert_eq!(
        (hall.offer(1), hall.offer(2), hall.carry_on(2)),
        (json!("Owls"), Value::Null, Err(RefusalCode::Conflict))
    );
    assert_eq!([(); 2].map(|()| hall.carry_on(1).unwrap()), ["Owls", "Owls"]);
    assert_eq!(hall.offer(1), Value::Null);
    assert_eq!(hall.host("team:codes", json!({ "gameId": "g4" })).unwrap()["codes"][0]["status"], "used");
}

#[test]
fn a_phone_that_was_sent_out_is_not_offered_its_place_again() {
    for (name, game) in [("team:reset", "g3"), ("team:kick", "g3"), ("team:reset", "g4"), ("team:remove", "g4")] {
        let (mut hall, _) = Hall::with_team_phone();
        hall.next_reaction();
        hall.carry_on(1).unwrap();
        hall.host(name, json!({ "gameId": game, "teamId": "t1" })).unwrap();
        hall.host("game:remove", json!({ "gameId": "g1" })).unwrap();
        hall.add("reaction", json!({}));
        hall.host("game:start", json!({ "gameId": "g5" })).unwrap();
        assert_eq!(hall.offer(1), Value::Null, "{name} in {game}");
    }
}

#[test]
fn a_kicked_player_cannot_come_back_by_a_teams_code() {
    let (mut hall, code) = Hall::with_team_phone();
    hall.join(1, "Ann").unwrap();
    hall.host("seat:kick", json!({ "seatId": "s1" })).unwrap();
    assert_eq!(hall.room.departure(device(1), Role::Team), Some(Departure::Kicked));
    let other = hall.host("team:codes", json!({ "gameId": "g3" })).unwrap()["codes"][1]["code"].take();
    assert_eq!(
        [code, Value::Null, other].map(|code| hall.join_team(1, &code).err()),
        [Some(RefusalCode::Forbidden); 3]
    );
    hall.host("seat:readmit", json!({ "seatId": "s1" })).unwrap();
    assert_eq!(hall.join_team(1, &Value::Null), Ok(json!("Owls")));
}

#[test]
fn a_seat_that_is_given_back_takes_its_teams_code_from_the_lost_phone() {
    let (mut hall, code) = Hall::with_team_phone();
    hall.join(1, "Ann").unwrap();
    hall.join(2, "Ann again").unwrap();
    hall.host("seat:merge", json!({ "seatId": "s1", "toSeatId": "s2" })).unwrap();
    assert_eq!(hall.room.departure(device(1), Role::Team), Some(Departure::Kicked));
    assert_eq!(
        (hall.join_team(1, &code), hall.join_team(2, &Value::Null)),
        (Err(RefusalCode::Conflict), Ok(json!("Owls")))
    );
}

#[test]
fn a_code_may_be_typed_in_any_scripts_digits() {
    let mut hall = Hall::event();
    let (_, code) = hall.reaction();
    let from = |zero: char| code.as_str().unwrap().bytes().map(move |digit| zero as u32 + u32::from(digit - b'0'));
    for zero in ['٠', '۰', '０'] {
        let typed: String = from(zero).filter_map(char::from_u32).collect();
        assert_eq!(hall.join_team(1, &json!(typed)), Ok(json!("Owls")));
    }
}
