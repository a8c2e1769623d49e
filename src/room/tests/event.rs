//! Teams, the scoreboard, the log and access codes.

use super::*;

const TEAMS: [&str; 4] = ["Owls", "ants", "Bees", "Cats"];

impl Hall {
    /// Four teams, the first game still running, and a points game as g2.
    pub(super) fn event() -> Self {
        let mut hall = Self::new();
        for name in TEAMS {
            hall.host("team:add", json!({ "name": name })).unwrap();
        }
        hall.add("points", json!({}));
        hall
    }

    pub(super) fn add(&mut self, kind: &str, settings: Value) {
        self.host("game:add", json!({ "type": kind, "name": "Quiz", "settings": settings })).unwrap();
    }

    pub(super) fn score(&mut self, game: &str, scores: Value) {
        for (team, score) in (1..).zip(scores.as_array().unwrap()) {
            self.host("score:set", json!({ "gameId": game, "teamId": format!("t{team}"), "score": score })).unwrap();
        }
    }

    pub(super) fn standings(&mut self) -> String {
        let rows = self
            .carry_out(in_context(|context| self.room.answer_internal(&InternalRequest::Standings, context)).unwrap())
            ["standings"]
            .take();
        let row = |row: &Value| format!("{} {} {}", row["rank"], row["teamName"].as_str().unwrap(), row["total"]);
        rows.as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(", ")
    }

    fn log(&mut self) -> Value {
        self.host("log:list", json!({})).unwrap()["rows"].take()
    }

    fn undo(&mut self, nth_latest: usize) -> Result<Value, RefusalCode> {
        let line = self.log()[nth_latest]["lineId"].take();
        self.host("log:undo", json!({ "lineId": line }))
    }

    /// Starts a reaction game as g3, and gives the fields that name the first team in it, and its code.
    pub(super) fn reaction(&mut self) -> (Value, Value) {
        self.add("reaction", json!({}));
        let owls = json!({ "gameId": "g3", "teamId": "t1", "show": "card" });
        self.host("game:start", owls.clone()).unwrap();
        let code = self.host("team:codes", owls.clone()).unwrap()["codes"][0]["code"].take();
        (owls, code)
    }

    pub(super) fn join_team(&mut self, phone: u8, code: &Value) -> Result<Value, RefusalCode> {
        let entry = Entry::Team { code: code.as_str().map(str::to_owned) };
        let entered = in_context(|context| self.room.enter(device(phone), &entry, context));
        Ok(self.carry_out(entered.map_err(|refusal| refusal.code)?.1)["teamName"].take())
    }
}

#[test]
fn ties_share_a_place_zero_is_a_score_and_no_score_is_no_place() {
    let mut hall = Hall::event();
    assert_eq!(hall.standings(), "1 ants 0, 1 Bees 0, 1 Cats 0, 1 Owls 0");
    hall.score("g2", json!([80, 80, 0, null]));
    assert_eq!(hall.standings(), "1 ants 5, 1 Owls 5, 3 Bees 2, 4 Cats 0");
}

#[test]
fn lowest_can_win_tables_can_change_and_raw_scores_add_up_exactly() {
    let mut hall = Hall::event();
    hall.host(
        "game:configure",
        json!({ "gameId": "g2", "settings": { "lowestWins": true, "placementPoints": [0.1] } }),
    )
    .unwrap();
    hall.add("points", json!({ "countAs": "score", "minScore": -5 }));
    hall.score("g2", json!([3, 4]));
    hall.score("g3", json!([0.2, 0.3, -5]));
    assert_eq!(hall.standings(), "1 ants 0.3, 1 Owls 0.3, 3 Cats 0, 4 Bees -5");
    for score in [json!(101), json!(-6), json!("7"), json!(0.0001)] {
        assert_eq!(
            hall.host("score:set", json!({ "gameId": "g3", "teamId": "t1", "score": score })),
            Err(RefusalCode::Invalid)
        );
    }
    assert_eq!(hall.host("score:set", json!({ "gameId": "g3", "teamId": "t1" })), Err(RefusalCode::Invalid));
    assert_eq!(
        hall.host("score:set", json!({ "gameId": "g3", "teamId": "t9", "score": 1 })),
        Err(RefusalCode::NotFound)
    );
}

#[test]
fn members_strategy_scores_count_for_the_team_that_they_were_in_at_the_finish() {
    let mut hall = Hall::event();
    for (phone, team) in [(1, "t1"), (2, "t2"), (3, "t2")] {
        hall.join(phone, "Sam").unwrap();
        hall.send(phone, Role::Player, "team:choose", json!({ "teamId": team })).unwrap();
        hall.pick(phone, phone.into());
        hall.end_round();
    }
    hall.join(4, "Teamless").unwrap();
    hall.pick(4, 1);
    hall.end_round();
    assert_eq!(hall.send(1, Role::Player, "team:choose", json!({ "teamId": "t2" })), Err(RefusalCode::WrongPhase));
    assert_eq!(hall.host("score:list", json!({ "gameId": "g1" })).unwrap()["rows"][1]["score"], 16);
    hall.host("game:finish", json!({ "gameId": "g1" })).unwrap();
    hall.host("seat:place", json!({ "seatId": "s2", "teamId": "t1" })).unwrap();
    hall.host("seat:place", json!({ "seatId": "s4", "teamId": "t1" })).unwrap();
    assert_eq!(hall.standings(), "1 ants 5, 2 Owls 3, 3 Bees 0, 3 Cats 0");
    assert_eq!(
        hall.host("score:set", json!({ "gameId": "g2", "teamId": "s1", "score": 1 })),
        Err(RefusalCode::NotFound)
    );
}

#[test]
fn a_room_with_no_teams_ranks_its_players() {
    let mut hall = Hall::new();
    for (phone, name) in [(1, "Ann"), (2, "Bo")] {
        hall.join(phone, name).unwrap();
        hall.pick(phone, phone.into());
    }
    hall.end_round();
    hall.host("bonus:add", json!({ "teamId": "s2", "points": 2.5, "reason": "Style" })).unwrap();
    assert_eq!(hall.standings(), "1 Bo 5.5, 2 Ann 5");
}

#[test]
fn dealing_evens_the_teams_out_around_those_who_have_chosen() {
    let mut hall = Hall::event();
    for phone in 1..=6 {
        hall.join(phone, "Sam").unwrap();
    }
    for phone in 1..=3 {
        hall.send(phone, Role::Player, "team:choose", json!({ "teamId": "t4" })).unwrap();
    }
    let mut sizes = |everyone| {
        hall.host("team:deal", json!({ "everyone": everyone })).unwrap();
        hall.host("team:list", json!({})).unwrap()["teams"]
            .as_array()
            .unwrap()
            .iter()
            .map(|team| team["members"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!([sizes(false), sizes(true)], [[1, 1, 1, 3], [2, 2, 1, 1]]);
}

#[test]
fn an_undo_is_logged_and_never_wipes_out_a_later_change() {
    let mut hall = Hall::event();
    hall.score("g2", json!([80, 50]));
    hall.score("g2", json!([8]));
    assert_eq!(hall.undo(2), Err(RefusalCode::Conflict));
    hall.undo(0).unwrap();
    assert_eq!(hall.undo(1), Err(RefusalCode::Conflict));
    let line = hall.log()[0].take();
    assert_eq!(
        json!([line["who"], line["game"], line["about"], line["from"], line["to"], line["isUndo"]]),
        json!(["Firefox", "Quiz", "Owls", 8, 80, true])
    );

    let before = hall.standings();
    for (name, data) in [
        ("bonus:add", json!({ "teamId": "t1", "points": -9, "reason": "Phones" })),
        ("team:remove", json!({ "teamId": "t1" })),
        ("game:configure", json!({ "gameId": "g2", "settings": { "showOnDashboard": false } })),
        ("team:add", json!({ "name": "Dogs" })),
    ] {
        hall.host(name, data).unwrap();
        assert_ne!(hall.standings(), before, "{name}");
        hall.undo(0).unwrap();
        assert_eq!(hall.standings(), before, "{name}");
    }
}

#[test]
fn a_freeze_holds_the_public_table_until_the_podium_shows_the_winner() {
    let mut hall = Hall::event();
    hall.score("g2", json!([1]));
    hall.host("board:freeze", json!({ "frozen": true })).unwrap();
    hall.score("g2", json!([1, 9, 9, 5]));
    assert_eq!(hall.send(1, Role::Watcher, "board:page", json!({ "live": true })), Err(RefusalCode::Forbidden));
    assert_eq!(hall.host("board:page", json!({ "live": true })).unwrap()["rows"][0]["teamName"], "ants");
    for (from, revealed, next, leader) in
        [(4, 0, json!(3), "1 Owls 5"), (3, 1, json!(1), "1 Owls 5"), (1, 3, json!(null), "1 ants 5")]
    {
        hall.host("board:podium", json!({ "from": from })).unwrap();
        let podium = json!(in_context(|context| hall.room.shared_view(context)).board)["podium"].take();
        assert_eq!((podium["places"].as_array().unwrap().len(), &podium["next"]), (revealed, &next));
        assert!(hall.standings().starts_with(leader));
    }
}

#[test]
fn a_room_replays_the_same_without_the_events_of_a_removed_game() {
    let mut hall = Hall::event();
    hall.add("reaction", json!({}));
    hall.score("g2", json!([3, 2, 1]));
    hall.host("game:start", json!({ "gameId": "g3" })).unwrap();
    hall.host("team:codes", json!({ "gameId": "g3" })).unwrap();
    hall.host("game:move", json!({ "gameId": "g3", "index": 0 })).unwrap();
    hall.host("board:freeze", json!({ "frozen": true })).unwrap();
    for game in ["g3", "g2"] {
        hall.host("game:remove", json!({ "gameId": game })).unwrap();
    }
    let mut replayed = Room::default();
    replayed.attach(hall.room.names.clone(), in_context(|context| context.policy.env(context.code.clone())));
    for event in hall.journal.iter().filter(|event| event.game().is_none_or(|game| game.0 == 1)) {
        replayed.apply(event).unwrap();
    }
    assert_eq!(json!(replayed), json!(hall.room));
    assert_eq!(hall.host("game:add", json!({ "type": "points", "name": "New" })).unwrap()["gameId"], "g4");
}

#[test]
fn a_code_admits_one_device_until_it_is_reset_or_disabled() {
    let mut hall = Hall::event();
    hall.add("reaction", json!({}));
    let owls = json!({ "gameId": "g3", "teamId": "t1" });
    let codes = hall.host("team:codes", owls.clone()).unwrap()["codes"].take();
    let code = &codes[0]["code"];
    assert_eq!(hall.join_team(1, code), Err(RefusalCode::WrongPhase));
    hall.host("game:start", owls.clone()).unwrap();
    assert_eq!(hall.join_team(1, &json!("00000")), Err(RefusalCode::NotFound));
    assert_eq!(
        [hall.join_team(1, code), hall.join_team(1, code), hall.join_team(1, &json!(null))],
        [(); 3].map(|()| Ok(json!("Owls")))
    );
    assert_eq!(
        [hall.join_team(2, code), hall.join_team(1, &codes[1]["code"])],
        [Err(RefusalCode::Conflict), Err(RefusalCode::Conflict)]
    );
    assert_eq!(hall.host("team:codes", owls.clone()).unwrap()["codes"][0]["status"], "used");

    let fresh = hall.host("team:reset", owls.clone()).unwrap()["code"].take();
    assert_eq!(
        (hall.room.departure(device(1), Role::Team), hall.join_team(1, code)),
        (Some(Departure::Kicked), Err(RefusalCode::NotFound))
    );
    hall.join_team(2, &fresh).unwrap();
    hall.host("team:kick", owls).unwrap();
    assert_eq!(hall.join_team(2, &fresh), Err(RefusalCode::Forbidden));
    let token = codes[1]["url"].as_str().unwrap().split_once('#').unwrap().1;
    assert_eq!(hall.join_team(3, &json!(token)), Ok(json!("ants")));
}

#[test]
fn stored_events_keep_their_format_and_hold_no_names() {
    let mut hall = Hall::new();
    for (phone, name) in [(1, "Ann"), (1, "Bea"), (1, "Ann"), (2, "Cy")] {
        hall.join(phone, name).unwrap();
    }
    hall.add("points", json!({}));
    hall.add("reaction", json!({}));
    let data = json!({
        "gameId": "g2", "seatId": "s1", "toSeatId": "s3", "teamId": "t1", "bonusId": "b1", "name": "Owls", "reason": "Style", "requestId": "r",
        "locked": true, "frozen": true, "show": "history", "score": 7, "points": 2, "index": 0, "from": 4, "settings": { "maxScore": 9 },
    });
    let send =
        |hall: &mut Hall, names: &str| names.split(' ').for_each(|name| drop(hall.host(name, data.clone()).unwrap()));
    send(&mut hall, "team:add team:deal seat:merge score:set bonus:add bonus:remove");
    for name in ["team:codes", "team:kick"] {
        hall.host(name, json!({ "gameId": "g3", "teamId": "t1", "requestId": "r" })).unwrap();
    }
    send(
        &mut hall,
        "seat:kick room:lock room:screen game:configure game:move game:finish board:podium team:remove game:remove room:signout room:clear",
    );
    let stored: String = hall.journal.iter().map(|event| format!("{}\n", model::json(event))).collect();
    assert!(["Maths", "Ann", "Bea", "Cy", "Owls", "Quiz", "Style"].iter().all(|name| !stored.contains(name)));
    insta::assert_snapshot!(stored);
}

#[test]
fn a_team_gets_the_colour_in_its_name_or_else_one_that_is_free() {
    let mut hall = Hall::new();
    let teams =
        ["Owls", "Blue Dragons", "The RED team", "Ants"].map(|name| NewTeam { name: name.into(), colour: None }).into();
    hall.carry_out(
        in_context(|context| {
            hall.room.answer_internal(&InternalRequest::AddTeams { device: device(HOST), teams }, context)
        })
        .unwrap(),
    );
    let listed = hall.host("team:list", json!({})).unwrap();
    assert_eq!([0, 1, 2, 3].map(|team| &listed["teams"][team]["colour"]), ["#3ed67b", "#4f9dff", "#ff5c5c", "#ffe14d"]);
}

#[test]
fn a_frozen_table_keeps_its_points_but_follows_the_teams() {
    let mut hall = Hall::event();
    hall.score("g2", json!([9, 5, 5]));
    hall.host("board:freeze", json!({ "frozen": true })).unwrap();
    hall.score("g2", json!([9, 5, 5, 99]));
    hall.host("team:remove", json!({ "teamId": "t1" })).unwrap();
    hall.host("team:edit", json!({ "teamId": "t2", "name": "Zebras" })).unwrap();
    hall.host("team:add", json!({ "name": "Apes" })).unwrap();
    assert_eq!(hall.standings(), "1 Bees 3, 1 Zebras 3, 3 Apes 0, 3 Cats 0");
}

#[test]
fn undoing_settings_spares_later_ones_and_undoing_a_removal_brings_the_code_back() {
    let mut hall = Hall::event();
    for table in [10, 20] {
        hall.host("game:configure", json!({ "gameId": "g2", "settings": { "placementPoints": [table] } })).unwrap();
    }
    assert_eq!(hall.undo(1), Err(RefusalCode::Conflict));

    let (owls, code) = hall.reaction();
    hall.host("team:remove", owls).unwrap();
    assert_eq!(hall.join_team(1, &code), Err(RefusalCode::NotFound));
    hall.undo(0).unwrap();
    assert_eq!(hall.join_team(1, &code), Ok(json!("Owls")));
}

#[test]
fn a_projected_card_is_gone_once_its_code_is_taken_or_replaced() {
    let mut hall = Hall::event();
    let (owls, code) = hall.reaction();
    let card = |hall: &Hall| json!(in_context(|context| hall.room.live_view(context)))["card"]["code"].take();
    hall.host("room:screen", owls.clone()).unwrap();
    assert_eq!(card(&hall), code);
    hall.join_team(1, &code).unwrap();
    assert_eq!(card(&hall), Value::Null);
    for name in ["room:screen", "team:reset"] {
        hall.host(name, owls.clone()).unwrap();
    }
    assert_eq!(card(&hall), Value::Null);
}
