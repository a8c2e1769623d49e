//! The rules of a match, played as a stand-alone duel.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::arena::Arena;
use super::*;
use crate::game::{Game, Record};
use crate::model::{RefusalCode, SeatId};

type Duel = Arena<Standalone>;

fn rules(settings: Value) -> Result<Rules, RefusalCode> {
    Rules::read(settings.as_object().unwrap()).map_err(|refusal| refusal.code)
}

fn paired(mode: Mode, settings: Value, seed: u64) -> Duel {
    let mut duel = Duel::new(Terms { mode, rules: rules(settings).unwrap() }, seed);
    duel.arrive(1);
    if mode != Mode::Computer {
        duel.arrive(2);
    }
    duel
}

/// Seat 1 holds 0123 and moves first. Seat 2 holds 4567.
fn begun(mode: Mode, settings: Value) -> Duel {
    let begin = |seed| {
        let mut duel = paired(mode, settings.clone(), seed);
        duel.choose(1, "0123");
        duel.choose(2, "4567");
        duel
    };
    (0..).map(begin).find(|duel| duel.last(1, "turn_update")["active_player_index"] == 0).unwrap()
}

fn friends(settings: Value) -> Duel {
    begun(Mode::Friends, settings)
}

fn result(duel: &Duel) -> Value {
    let over = duel.last(1, "game_over");
    if over.is_null() { over } else { json!([over["winner_id"], over["reason"]]) }
}

fn banks(duel: &Duel) -> Value {
    duel.last(1, "turn_update")["remaining_time"].take()
}

#[test]
fn presets_give_the_digits_the_time_and_the_computer() {
    let preset = |settings| {
        let rules = json!(rules(settings).unwrap());
        json!([rules["digits"], rules["timeBankSeconds"], rules["ai"]])
    };
    assert_eq!(preset(json!({})), json!([4, 480, "random"]));
    assert_eq!(preset(json!({ "difficulty": "medium" })), json!([6, 720, "consistent"]));
    assert_eq!(preset(json!({ "difficulty": "hard" })), json!([8, 768, "strategic"]));
    assert_eq!(preset(json!({ "difficulty": "hard", "digits": 3, "ai": "random" })), json!([3, 288, "random"]));
    for bad in [json!({ "digits": 2 }), json!({ "digits": 11 }), json!({ "timeBankSeconds": 0 }), json!({ "digit": 4 })]
    {
        assert_eq!(rules(bad), Err(RefusalCode::Invalid));
    }
}

#[test]
fn feedback_has_the_specified_words() {
    let heard = |hints| {
        let mut duel = friends(json!({ "hints": hints }));
        ["1111", "3210", "9999", "0132", "0123"].map(|number| {
            duel.guess(1, "9999").unwrap();
            duel.guess(2, number).unwrap()
        })
    };
    let arranged = "All digits correct but wrong arrangement.";
    assert_eq!(heard("count"), ["1 digits correct.", arranged, "No correct digits.", arranged, "Correct!"]);
    let placed = ["1 in place, 0 misplaced.", "0 in place, 4 misplaced.", "0 in place, 0 misplaced."];
    assert_eq!(heard("positions")[..3], placed);
}

#[test]
fn bad_input_costs_no_guess() {
    let mut duel = friends(json!({ "duplicates": false }));
    let stored = duel.journal.len();
    for number in ["123", "12345", "12a4", "1123", "", " 123", "١١٢٣", "一二三四", "-123", "123456789012"] {
        assert_eq!(duel.guess(1, number), Err(RefusalCode::Invalid), "{number:?}");
    }
    assert_eq!(duel.send(1, "submit_guess", json!({ "number": 1234 })), Err(RefusalCode::Invalid));
    assert_eq!(duel.guess(2, "1234"), Err(RefusalCode::WrongPhase));
    assert_eq!(duel.send(1, "submit_guess", json!({ "number": "1234", "turn": 3 })), Err(RefusalCode::WrongPhase));
    assert_eq!(duel.journal.len(), stored);
    duel.guess(1, "4567").unwrap();
    assert_eq!(duel.guess(2, "0123"), Err(RefusalCode::WrongPhase));
}

#[test]
fn secrets_and_guesses_may_be_in_the_digits_of_any_script() {
    for typed in ["٠١٢٣", "۰۱۲۳", "０１２３", "\u{200f}0١۲３"] {
        let mut duel = paired(Mode::Friends, json!({}), 1);
        [1, 2].into_iter().for_each(|seat| duel.choose(seat, typed));
        assert_eq!(duel.view(1)["match"]["secret"], "0123");
        assert_eq!(duel.guess(1, typed).or_else(|_| duel.guess(2, typed)).unwrap(), "Correct!");
    }
}

#[test]
fn a_secret_is_chosen_once_and_in_time() {
    let mut duel = paired(Mode::Friends, json!({}), 1);
    assert_eq!(duel.guess(1, "1234"), Err(RefusalCode::WrongPhase));
    duel.choose(1, "0007");
    duel.choose(1, "0007");
    assert_eq!(duel.send(1, "set_secret", json!({ "number": "0008" })), Err(RefusalCode::Conflict));
    duel.pass(59_999);
    assert!(duel.last(1, "game_start").is_null());
    duel.pass(1);
    assert_eq!(banks(&duel), json!([480_000, 480_000]));
    assert_eq!(duel.view(2)["match"]["secret"].as_str().map(str::len), Some(4));
}

#[test]
fn the_computer_waits_ten_minutes_for_a_secret() {
    let mut duel = paired(Mode::Computer, json!({}), 1);
    duel.pass(599_999);
    assert!(duel.last(1, "game_start").is_null());
    duel.pass(1);
    assert!(!duel.last(1, "game_start").is_null());
}

#[test]
fn the_commitments_open_at_the_end_and_nothing_before() {
    let mut duel = paired(Mode::Friends, json!({ "digits": 10 }), 1);
    let secrets = ["9081726354", "5463728190"];
    (1..).zip(secrets).for_each(|(seat, secret)| duel.choose(seat, secret));
    let told = format!("{:?}{:?}{}", duel.journal, duel.heard, json!(duel.game));
    assert!(secrets.iter().all(|secret| !told.contains(secret) && !told.contains(&hex::encode(secret))));
    assert!(!duel.view(1).to_string().contains(secrets[1]));
    assert!(duel.send(1, "match:replay", json!({})).is_err());

    duel.send(2, "resign", json!({})).unwrap();
    let over = duel.last(2, "game_over");
    assert_eq!((&over["all_secrets"], result(&duel)), (&json!(secrets), json!(["player1", "resigned"])));
    let hash = |side: usize| {
        hex::encode(Sha256::digest(format!("{}:{}", over["salts"][side].as_str().unwrap(), secrets[side])))
    };
    assert_eq!(duel.last(1, "game_start")["commitments"], json!([hash(0), hash(1)]));
}

#[test]
fn ten_guesses_each_is_a_draw() {
    let mut duel = friends(json!({}));
    for seat in [1, 2].repeat(10) {
        assert!(result(&duel).is_null());
        duel.guess(seat, "9999").unwrap();
    }
    assert_eq!(result(&duel), json!([null, "draw"]));
    assert!(duel.last(1, "turn_update")["active_player_index"].is_null());
}

#[test]
fn equal_turns_give_the_second_player_a_last_guess() {
    let played = |guesses: [&str; 2]| {
        let mut duel = friends(json!({ "equalTurns": true }));
        duel.guess(1, guesses[0]).unwrap();
        // Whoever has solved it has nothing left to stay for.
        duel.drop_out(1);
        duel.pass(if guesses[0] == "4567" { 60_000 } else { 1 });
        duel.guess(2, guesses[1]).unwrap();
        result(&duel)
    };
    assert_eq!(played(["4567", "0123"]), json!([null, "draw"]));
    assert_eq!(played(["4567", "9999"]), json!(["player1", "solved"]));
    assert_eq!(played(["9999", "0123"]), json!(["player2", "solved"]));
}

#[test]
fn a_clock_runs_on_its_own_turn_less_a_second_of_lag_at_most() {
    let mut duel = friends(json!({ "timeBankSeconds": 20 }));
    for (seat, round_trip) in [(1, 300), (2, 5000)] {
        duel.round_trip = round_trip;
        duel.pass(4000);
        duel.guess(seat, "9999").unwrap();
    }
    assert_eq!(banks(&duel), json!([16_300, 17_000]));
    duel.pass(16_599);
    assert!(result(&duel).is_null());
    duel.pass(1);
    assert_eq!(result(&duel), json!(["player2", "time"]));
}

#[test]
fn thirty_seconds_away_is_a_forfeit() {
    let mut duel = friends(json!({}));
    duel.drop_out(2);
    assert_eq!(duel.view(1)["match"]["forfeitsAt"], json!(duel.now.0 + 30_000));
    duel.pass(29_999);
    duel.arrive(2);
    duel.drop_out(2);
    duel.pass(29_999);
    assert!(result(&duel).is_null());
    duel.pass(1);
    assert_eq!(result(&duel), json!(["player1", "forfeit"]));
}

#[test]
fn an_outage_costs_nobody_time_or_the_match() {
    let mut duel = friends(json!({}));
    duel.pass(2000);
    duel.drop_out(2);
    duel.outage(45_000);
    duel.pass(3_600_000);
    duel.outage(5000);
    duel.arrive(2);
    duel.pass(29_000);
    duel.arrive(1);
    duel.pass(1000);
    duel.guess(1, "9999").unwrap();
    assert_eq!((banks(&duel), result(&duel)), (json!([477_000, 480_000]), json!(null)));

    duel.outage(45_000);
    duel.arrive(1);
    duel.pass(30_000);
    assert_eq!(result(&duel), json!(["player1", "forfeit"]));
}

#[test]
fn a_rematch_needs_both_swaps_the_first_move_and_is_not_rated() {
    let mut duel = begun(Mode::Queue, json!({}));
    assert_eq!(duel.send(1, "rematch", json!({})), Err(RefusalCode::WrongPhase));
    duel.guess(1, "4567").unwrap();
    for seat in [1, 1, 2] {
        assert!(!duel.view(1)["match"]["outcome"].is_null());
        duel.send(seat, "rematch", json!({})).unwrap();
    }
    duel.pass(60_000);
    assert_eq!(duel.last(1, "turn_update")["active_player_index"], 1);
    duel.send(1, "resign", json!({})).unwrap();
    let finished = duel.records.iter().filter_map(|record| match record {
        Record::ForService(progress) => match serde_json::from_str(progress.get()).unwrap() {
            Progress::Finished(finished) => Some((finished.replay.outcome.winner, finished.rated)),
            _ => None,
        },
        _ => None,
    });
    assert_eq!(finished.collect::<Vec<_>>(), [(Some(0), true), (Some(1), false)]);
    duel.drop_out(2);
    assert_eq!(duel.send(1, "rematch", json!({})), Err(RefusalCode::WrongPhase));
}

fn said(duel: &Duel, seat: u32) -> usize {
    duel.view(seat)["match"]["feed"].as_array().unwrap().iter().filter(|line| line["kind"] == "said").count()
}

fn play_again(duel: &mut Duel) {
    for (seat, name) in [(1, "resign"), (1, "rematch"), (2, "rematch")] {
        duel.send(seat, name, json!({})).unwrap();
    }
}

#[test]
fn the_chat_outlasts_a_long_match_and_a_rematch() {
    let mut duel = friends(json!({ "maxGuesses": 50 }));
    duel.chat(2).unwrap();
    for seat in [1, 2].repeat(45) {
        duel.guess(seat, "9999").unwrap();
    }
    assert_eq!(duel.view(1)["match"]["feed"].as_array().unwrap().len(), 41);
    play_again(&mut duel);
    assert_eq!(duel.view(1)["match"]["feed"], json!([{ "number": 2, "kind": "said", "side": 1, "text": "hello" }]));
}

#[test]
fn muting_holds_in_a_rematch_if_it_is_asked_to() {
    for lasting in [false, true] {
        let mut duel = friends(json!({}));
        duel.send(1, "chat:mute", json!({ "muted": true, "lasting": lasting })).unwrap();
        play_again(&mut duel);
        duel.chat(2).unwrap();
        assert_eq!([1, 2].map(|seat| said(&duel, seat)), [usize::from(!lasting), 1]);
    }
}

#[test]
fn after_a_match_the_view_says_whether_the_opponent_is_still_there() {
    let seen = |duel: &Duel| json!([duel.view(1)["opponentGone"], duel.view(1)["offeredBy"]]);
    let mut duel = friends(json!({}));
    duel.drop_out(2);
    duel.pass(30_000);
    assert_eq!(seen(&duel), json!([true, null]));
    duel.arrive(2);
    duel.send(2, "rematch", json!({})).unwrap();
    assert_eq!(seen(&duel), json!([false, 1]));
    duel.drop_out(2);
    assert_eq!(seen(&duel), json!([true, null]));
}

#[test]
fn a_private_match_waits_for_both_friends_and_takes_no_third() {
    let mut duel = Duel::new(Terms::default(), 1);
    duel.arrive(1);
    duel.drop_out(1);
    duel.arrive(2);
    duel.pass(600_000);
    assert!(duel.heard.is_empty());
    duel.arrive(1);
    assert_eq!(duel.last(2, "match_found"), json!({ "match_id": "BCDGHJ", "opponent_name": "P1", "player_index": 1 }));
    assert_eq!(duel.admit(3), Err(RefusalCode::Conflict));
    assert_eq!(duel.send(1, "cancel_match", json!({})), Err(RefusalCode::WrongPhase));
}

#[test]
fn the_computer_pauses_and_then_plays_to_win() {
    let settings = json!({ "digits": 3, "hints": "positions", "ai": "strategic", "thinkMs": 500 });
    let mut duel = paired(Mode::Computer, settings, 3);
    duel.choose(1, "707");
    while result(&duel).is_null() {
        let _ = duel.guess(1, "000");
        duel.pass(499);
        assert_eq!(duel.guess(1, "000"), Err(RefusalCode::WrongPhase));
        duel.pass(1);
    }
    assert_eq!(result(&duel), json!(["ai", "solved"]));
}

#[test]
fn a_muted_opponent_is_neither_heard_nor_shown() {
    let mut duel = friends(json!({}));
    duel.send(1, "chat:mute", json!({ "muted": true })).unwrap();
    duel.chat(2).unwrap();
    assert_eq!(duel.last(2, "chat_broadcast"), json!({ "sender": "P2", "text": "hello" }));
    assert_eq!(duel.last(1, "chat_broadcast"), json!({ "sender": null, "text": "P1 goes first." }));
    assert_eq!([1, 2].map(|seat| duel.view(seat).to_string().contains("hello")), [false, true]);
}

#[test]
fn the_view_leaves_the_wording_to_the_page_and_the_protocol_keeps_its_english() {
    let mut duel = friends(json!({}));
    duel.guess(1, "4599").unwrap();
    assert_eq!(duel.last(2, "chat_broadcast")["text"], "P1 guessed 4599: 2 digits correct.");
    duel.chat(2).unwrap();
    duel.send(2, "resign", json!({})).unwrap();
    assert_eq!(duel.last(1, "chat_broadcast")["text"], "P2 resigned. P1 wins.");
    let feed = json!([
        { "number": 1, "kind": "began", "side": 0 },
        { "number": 2, "kind": "guessed", "side": 0, "guess": "4599", "feedback": { "count": 2 } },
        { "number": 3, "kind": "said", "side": 1, "text": "hello" },
        { "number": 4, "kind": "ended" },
    ]);
    assert_eq!(duel.view(1)["match"]["feed"], feed);

    let alone = paired(Mode::Computer, json!({}), 0);
    assert_eq!(alone.view(1)["match"]["names"], json!(["P1", null]));
    assert_eq!(alone.last(1, "match_found")["opponent_name"], "Computer");
}

#[test]
fn stored_events_keep_their_format() {
    let mut duel = friends(json!({}));
    duel.guess(1, "9999").unwrap();
    duel.chat(2).unwrap();
    duel.send(1, "chat:mute", json!({ "muted": true })).unwrap();
    duel.outage(5);
    [1, 2].into_iter().for_each(|seat| duel.arrive(seat));
    duel.guess(2, "0123").unwrap();
    duel.send(1, "rematch", json!({})).unwrap();
    insta::assert_snapshot!(duel.journal.join("\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_happens_a_match_ends_once(steps in prop::collection::vec((0..6, 1..=2_u32, 0..40_000_i64), 0..40)) {
        let mut duel = friends(json!({ "timeBankSeconds": 90, "equalTurns": true, "maxGuesses": 4 }));
        for (step, seat, ms) in steps {
            let here = duel.present.contains(&SeatId(seat));
            match step {
                0 => duel.pass(ms),
                1 => duel.outage(ms),
                2 if here => duel.drop_out(seat),
                _ if here => drop(duel.guess(seat, if ms < 2000 { "4567" } else { "9999" })),
                _ => duel.arrive(seat),
            }
        }
        duel.arrive(1);
        duel.pass(300_000);
        prop_assert_eq!(duel.heard.iter().filter(|(seat, name, _)| (*seat, *name) == (1, "game_over")).count(), 1);
        prop_assert_eq!(duel.game.deadline(), None);
    }
}
