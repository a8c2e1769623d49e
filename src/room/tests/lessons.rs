//! From one game to the next: places, names, the podium, and what each view says.

use super::*;

impl Hall {
    fn join_all(&mut self, names: &[&str]) {
        (1..).zip(names).for_each(|(phone, name)| drop(self.join(phone, name).unwrap()));
    }

    fn play(&mut self, numbers: &[u32]) {
        (1..).zip(numbers).for_each(|(phone, &number)| self.pick(phone, number));
        self.end_round();
    }

    fn view(&self) -> Value {
        let SharedView { room, board, game, .. } = in_context(|context| self.room.shared_view(context));
        let live = in_context(|context| self.room.live_view(context));
        json!({ "room": room, "board": board, "game": game, "live": live })
    }

    fn podium(&mut self, from: Value) -> Value {
        self.host("board:podium", json!({ "from": from })).unwrap();
        self.view()["board"].take()
    }

    fn configure(&mut self, game: &str, settings: Value) {
        self.host("game:configure", json!({ "gameId": game, "settings": settings })).unwrap();
    }
}

#[test]
fn a_move_that_names_another_game_is_refused() {
    let mut hall = Hall::new();
    hall.join(1, "Ann").unwrap();
    hall.add("lowest-unique", json!({}));
    hall.host("game:start", json!({ "gameId": "g2" })).unwrap();
    let mut pick = |game| hall.send(1, Role::Player, "pick", json!({ "gameId": game, "round": 1, "number": 3 })).err();
    assert_eq!(["g1", "g2"].map(&mut pick), [Some(RefusalCode::WrongPhase), None]);
    let staff = json!(in_context(|context| hall.room.staff_view(0, 0, context)));
    let (view, me) = (hall.view(), json!(hall.room.personal_view(device(1), Role::Player)));
    assert_eq!([&view["game"], &view["live"], &me, &staff].map(|part| &part["gameId"]), ["g2"; 4]);
}

#[test]
fn a_score_of_nothing_gets_no_place_if_the_game_says_so() {
    let mut hall = Hall::new();
    hall.join_all(&["Ann", "Bo", "Cy", "Dee"]);
    hall.play(&[1, 2, 9, 9]);
    hall.play(&[9, 4, 9, 9]);
    assert_eq!(hall.standings(), "1 Ann 5, 2 Bo 3, 3 Cy 2, 3 Dee 2");
    hall.configure("g1", json!({ "placeZero": false }));
    assert_eq!(hall.standings(), "1 Ann 5, 2 Bo 3");
    let rows = hall.host("score:list", json!({ "gameId": "g1" })).unwrap()["rows"].take();
    assert_eq!((&rows[2]["score"], &rows[2]["place"]), (&json!(0), &Value::Null));
}

#[test]
fn a_team_with_nothing_stands_on_no_podium() {
    let mut hall = Hall::event();
    hall.score("g2", json!([7]));
    assert_eq!(hall.podium(json!(4))["podium"]["next"], 1);
    assert_eq!(hall.podium(json!(1))["podium"]["places"].as_array().unwrap().len(), 1);
}

#[test]
fn stopping_the_podium_leaves_the_table_as_it_was_before() {
    let mut hall = Hall::event();
    assert_eq!([json!(4), Value::Null].map(|from| hall.podium(from)["frozen"].take()), [true, false]);
    hall.podium(json!(4));
    hall.host("game:start", json!({ "gameId": "g2" })).unwrap();
    assert_eq!(hall.view()["board"]["frozen"], false);
    hall.host("board:freeze", json!({ "frozen": true })).unwrap();
    assert_eq!([json!(4), Value::Null].map(|from| hall.podium(from)["frozen"].take()), [true, true]);
}

#[test]
fn a_copy_of_a_game_is_not_held_back() {
    let mut hall = Hall::new();
    hall.configure("g1", json!({ "showOnDashboard": false, "maxNumber": 20 }));
    let template =
        hall.carry_out(in_context(|c| hall.room.answer_internal(&InternalRequest::Template(device(HOST)), c)).unwrap());
    let adopt = InternalRequest::Adopt {
        device: device(HOST),
        template: serde_json::from_value(template).unwrap(),
        request: None,
    };
    hall.carry_out(in_context(|context| hall.room.answer_internal(&adopt, context)).unwrap());
    let copy = json!(in_context(|context| hall.room.staff_view(0, 0, context)))["games"][1]["settings"].take();
    assert_eq!((&copy["showOnDashboard"], &copy["maxNumber"]), (&json!(true), &json!(20)));
}

#[test]
fn a_typed_score_is_kept_though_a_practice_player_had_made_up_the_same() {
    let mut hall = Hall::event();
    hall.host("rehearsal:start", json!({ "players": 1 })).unwrap();
    for team in ["t1", "t2", "t3"] {
        let event = model::json(&json!({ "invented": { "entrant": team, "score": 40 } }));
        hall.carry_out(Decision::of([Event::Played { game: GameId(2), event }]));
    }
    hall.host("score:set", json!({ "gameId": "g2", "teamId": "t1", "score": 40, "was": 40 })).unwrap();
    hall.host("score:set", json!({ "gameId": "g2", "teamId": "t2", "score": 30, "was": null })).unwrap();
    hall.host("rehearsal:end", json!({ "keepResults": true })).unwrap();
    assert_eq!(hall.standings(), "1 Owls 5, 2 ants 3, 3 Bees 0, 3 Cats 0");
}

#[test]
fn teams_that_are_level_are_in_the_order_of_their_numbers() {
    let mut hall = Hall::new();
    for name in ["Table 10", "Émus", "Table 2", "Foxes"] {
        hall.host("team:add", json!({ "name": name })).unwrap();
    }
    assert_eq!(hall.standings(), "1 Émus 0, 1 Foxes 0, 1 Table 2 0, 1 Table 10 0");
}

#[test]
fn twins_are_marked_in_views_and_only_on_request_elsewhere() {
    let mut hall = Hall::new();
    hall.join_all(&["Sam", "Ann", "sam"]);
    hall.play(&[1, 2, 3]);
    assert_eq!(hall.leaders(), json!([["Sam\t#1", 10], ["Ann", 0], ["sam\t#3", 0]]));
    let mut first = |data| hall.host("leaderboard:page", data).unwrap()["rows"][0]["name"].take();
    assert_eq!(
        [json!({ "by": "simple" }), json!({ "by": "simple", "markTwins": true })].map(&mut first),
        ["Sam", "Sam\t#1"]
    );
    assert!(hall.standings().starts_with("1 Sam 5"));
    hall.host("seat:kick", json!({ "seatId": "s3" })).unwrap();
    assert_eq!(hall.leaders()[0], json!(["Sam", 10]));
}

#[test]
fn the_projector_can_show_an_earlier_games_scene_until_that_game_is_removed() {
    let mut hall = Hall::new();
    hall.join_all(&["Ann"]);
    hall.play(&[1]);
    hall.add("lowest-unique", json!({}));
    hall.host("game:start", json!({ "gameId": "g2" })).unwrap();
    hall.host("room:screen", json!({ "show": "debrief", "gameId": "g1" })).unwrap();
    let view = hall.view();
    assert_eq!(
        (&view["room"]["sceneGameId"], &view["live"]["otherGame"]["shared"]["history"]["rounds"]),
        (&json!("g1"), &json!(1))
    );
    hall.host("game:remove", json!({ "gameId": "g1" })).unwrap();
    assert_eq!((&hall.view()["room"]["scene"], &hall.view()["room"]["sceneGameId"]), (&json!("auto"), &json!("g2")));
}

#[test]
fn a_game_that_is_next_takes_the_phones_only_while_none_is_running() {
    let mut hall = Hall::new();
    hall.add("lowest-unique", json!({}));
    assert_eq!(hall.host("game:feature", json!({ "gameId": "g2" })), Err(RefusalCode::WrongPhase));
    hall.host("game:finish", json!({ "gameId": "g1" })).unwrap();
    hall.host("game:feature", json!({ "gameId": "g2" })).unwrap();
    let game = hall.view()["room"]["game"].take();
    assert_eq!([&game["id"], &game["status"]], ["g2", "coming"]);
}

#[test]
fn a_finish_can_be_taken_back_and_play_goes_on_with_the_scores() {
    let mut hall = Hall::new();
    hall.join_all(&["Ann"]);
    hall.play(&[1]);
    assert_eq!(hall.host("game:reopen", json!({ "gameId": "g1" })), Err(RefusalCode::Conflict));
    hall.host("game:finish", json!({ "gameId": "g1" })).unwrap();
    hall.host("game:reopen", json!({ "gameId": "g1" })).unwrap();
    hall.play(&[2]);
    assert_eq!(hall.leaders(), json!([["Ann", 19]]));
}

#[test]
fn lowering_the_fewest_picks_saves_the_open_round_and_raising_it_spoils_none() {
    let mut hall = Hall::new();
    hall.join_all(&["Ann"]);
    hall.configure("g1", json!({ "minPlayersForValidRound": 5 }));
    hall.play(&[1]);
    hall.configure("g1", json!({ "minPlayersForValidRound": 1 }));
    hall.play(&[2]);
    assert_eq!(hall.leaders(), json!([["Ann", 19]]));
}

#[test]
fn a_reveal_whose_scores_were_reset_promises_no_points() {
    let mut hall = Hall::new();
    hall.join_all(&["Ann"]);
    hall.pick(1, 1);
    let mut scoring = |name| {
        hall.host(name, json!({ "gameId": "g1" })).unwrap();
        hall.shared("board")["scoring"].take()
    };
    assert_eq!(["game:next", "game:reset", "game:next"].map(&mut scoring), [true, false, false]);
}

#[test]
fn a_round_that_both_merged_seats_played_counts_once() {
    let mut hall = Hall::new();
    hall.join_all(&["Ann", "Ann again", "Bo"]);
    for phones in [&[1][..], &[3], &[1, 2], &[2], &[1]] {
        phones.iter().for_each(|&phone| hall.pick(phone, phone.into()));
        hall.end_round();
    }
    hall.host("seat:merge", json!({ "seatId": "s1", "toSeatId": "s2" })).unwrap();
    hall.room.archive(&BTreeMap::new(), |archive| {
        assert_eq!(archive.leaderboard, Some((GameId(1), "players")));
        assert_eq!(json!(archive.games[0].tables[1])[0]["rounds_played"], 4);
    });
}

#[test]
fn a_setting_that_is_far_too_large_is_refused_in_plain_words() {
    let hall = Hall::new();
    for number in [json!(99_999_999_999_u64), json!(1e30)] {
        let command = Envelope::new("game:configure", &json!({ "gameId": "g1", "settings": { "maxNumber": number } }));
        let refusal = in_context(|context| hall.room.decide(device(HOST), Role::Host, &command, context.now, context));
        assert_eq!(refusal.unwrap_err().message, "maxNumber is far too large.");
    }
}
