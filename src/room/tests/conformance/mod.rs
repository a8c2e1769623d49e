//! What every game must do. Each test runs on all that `games::types` lists, and knows none of them.

mod play;

use std::collections::BTreeSet;

use serde_json::json;

use crate::game::{GameType, PlayedOn, To};
use crate::games;
use crate::model::{DeviceId, Points, Role, SeatId, Span, json};
use crate::room::tests::{HOST, device};
use crate::room::{Presence, Room};
use play::Play;

const STEPS: usize = 120;
/// How far a copy is played on after the moment that is checked.
const STEPS_AFTER: usize = 25;

/// Shows `visit` every step of every game, and fails unless each was really played and `visit` checked something.
fn play_each(rough: bool, visit: impl Fn(&Play, usize) -> bool, needs_check: impl Fn(&GameType) -> bool) {
    for kind in games::types() {
        let (mut moved, mut scored, mut checked) = (false, false, false);
        for seed in 0..2 * crate::fuzz::repeats() {
            println!("{}, seed {seed}", kind.name);
            let mut play = Play::new(kind, seed);
            let results_at_start = play.results.len();
            for step in 0..if rough { 3 * STEPS } else { STEPS } {
                checked |= visit(&play, step);
                if rough && play.below(3) == 0 {
                    play.disturb()
                } else {
                    play.step()
                }
                scored |= match kind.played_on {
                    PlayedOn::OwnRoom => play.results.len() > results_at_start,
                    _ => !play.item().game.scores().is_empty(),
                };
            }
            moved |= play.moves > 0;
        }
        assert!(moved && scored, "{} was never played to a result: it needs a practice player", kind.name);
        assert!(checked || !needs_check(kind), "{} never came to a moment that could be checked", kind.name);
    }
}

/// Often at first, since some games are soon over.
fn is_sampled(step: usize) -> bool {
    step.is_power_of_two() || step.is_multiple_of(23)
}

fn heard(play: &Play, audience: To<DeviceId>) -> Vec<&String> {
    play.notices.iter().filter(|(to, _)| *to == audience).map(|(_, notice)| notice).collect()
}

/// What the projector is shown, and any watcher can ask for.
fn public_view(play: &Play) -> String {
    let (shared, live) = play.ask(|room, context| (room.shared_view(context), room.live_view(context)));
    json(&(shared.room, shared.board, shared.game, live, play.answers(device(99), Role::Watcher))).to_string()
}

fn seat_view(play: &Play, seat: SeatId) -> String {
    let phone = play.phone(seat);
    json(&(play.room.personal_view(phone, Role::Player), play.answers(phone, Role::Player))).to_string()
}

fn score(play: &Play, seat: SeatId) -> Option<Points> {
    play.item().game.scores().iter().find(|score| score.entrant == seat.into()).map(|score| score.sort_key.0)
}

/// The text's words and numbers, but for those of one length.
fn words_without(length: usize, text: &str) -> String {
    let is_blanked = |word: &str| word.len() == length && word.chars().all(|digit| digit.is_ascii_hexdigit());
    Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !is_blanked(word))).join(" ")
}

#[test]
fn a_replayed_journal_and_a_restored_snapshot_equal_live_play() {
    let everything = |play: &Play| {
        let staff = play.ask(|room, context| room.staff_view(0, 0, context));
        let shared = [json(&play.room).to_string(), staff.to_string(), public_view(play)];
        Vec::from_iter(shared.into_iter().chain(play.seats().into_iter().map(|seat| seat_view(play, seat))))
    };
    let check = |live: &Play| {
        let mut copy = live.clone();
        let expected = everything(live);
        assert_eq!(everything(&copy), expected, "a snapshot differs");
        copy.room = Room::default();
        copy.room.attach(live.room.names.clone(), live.room.env.clone().unwrap());
        live.journal.iter().for_each(|event| _ = copy.room.apply(&serde_json::from_str(event.get()).unwrap()).unwrap());
        assert_eq!(everything(&copy), expected, "a replay differs");
        true
    };
    play_each(true, |play, step| is_sampled(step) && check(play), |_| true);
}

/// `Play` checks each deadline as it fires. This lets them all run out, with nobody making a move.
#[test]
fn deadlines_advance() {
    let check = |play: &Play| {
        let mut idle = play.clone();
        (0..8).for_each(|_| idle.wait());
        play.room.deadline().is_none() || idle.deadlines > play.deadlines
    };
    play_each(true, |play, step| is_sampled(step) && check(play), |_| true);
}

#[test]
fn an_outage_or_a_pause_costs_no_time_and_changes_no_result() {
    const GAP: Span = Span::seconds(900);
    let standing = |play: &Play| {
        let time_left = play.room.deadline().map(|deadline| deadline - play.now);
        (time_left, play.item().game.scores(), words_without(13, &play.results.concat()))
    };
    let check = |play: &Play| {
        let [mut unbroken, mut restarted, mut paused] = [(); 3].map(|()| play.clone());
        // A signal cannot be timed across any gap, so its round may be run again. A long gap must cost no more.
        if play.item().signal().is_some() {
            unbroken.outage(Span(0));
            assert_eq!(unbroken.item().game.scores(), play.item().game.scores(), "a broken round was scored");
        }
        restarted.connected.clear();
        restarted.outage(GAP);
        play.players().into_iter().for_each(|phone| restarted.set_connected(phone, true));
        assert!(paused.host("game:pause", json!({})));
        paused.now += GAP;
        assert!(paused.host("game:resume", json!({})));
        for _ in 0..STEPS_AFTER {
            assert_eq!(standing(&restarted), standing(&unbroken), "after an outage");
            assert_eq!(standing(&paused), standing(&unbroken), "after a pause");
            [&mut unbroken, &mut restarted, &mut paused].into_iter().for_each(Play::step);
        }
        true
    };
    play_each(false, |play, step| is_sampled(step) && check(play), |_| true);
}

/// The seats with the worst score and the best.
fn last_and_first(play: &Play) -> (SeatId, SeatId) {
    let mut seats = play.seats();
    seats.sort_by_key(|&seat| score(play, seat));
    (seats[0], seats[seats.len() - 1])
}

fn has_scoreboard(kind: &GameType) -> bool {
    kind.played_on != PlayedOn::OwnRoom
}

#[test]
fn a_kicked_seat_is_told_nothing_wins_nothing_and_is_not_shown() {
    let check = |play: &Play| {
        let (seat, mut kicked) = (last_and_first(play).1, play.clone());
        let (id, name) = (json(&seat).to_string(), format!("Pupil {}", seat.0));
        assert!(kicked.host("seat:kick", json!({ "seatId": seat })));
        // Past rounds may keep its id, but the game's rankings must drop it.
        let shown = |play: &Play| json(&play.ask(Room::shared_view).game).get().matches(&id).count();
        let is_ranked = score(play, seat).is_some() && shown(play) > 0;
        assert!(!is_ranked || shown(&kicked) < shown(play), "{id} is shown as before: {}", public_view(&kicked));
        let mut at_once = kicked.clone();
        (kicked.notices, kicked.results) = Default::default();
        (0..STEPS_AFTER).for_each(|_| kicked.step());
        assert!(!public_view(&kicked).contains(&name), "{name} is still named");
        assert!(kicked.room.live_table().row(seat.into()).is_none(), "{id} is on the scoreboard");
        assert_eq!(heard(&kicked, To::One(play.phone(seat))), [""; 0]);
        let mentions = kicked.results.iter().filter(|result| result.contains(&id)).count();
        assert!(mentions <= 1, "{id} is in more results than that of the round under way");
        for play in [&mut at_once, &mut kicked] {
            assert!(play.host("game:finish", json!({})) && play.host("seat:readmit", json!({ "seatId": seat })));
        }
        assert!(score(&kicked, seat) <= score(&at_once, seat), "{id} scored while it was out");
        assert!(score(&at_once, seat) >= score(play, seat), "{id} did not get its score back");
        score(play, seat).is_some()
    };
    play_each(false, |play, step| is_sampled(step) && check(play), has_scoreboard);
}

#[test]
fn a_merged_seats_score_goes_to_the_seat_that_remains() {
    let check = |play: &Play| {
        let ((into, from), mut merged) = (last_and_first(play), play.clone());
        assert!(merged.host("seat:merge", json!({ "seatId": into, "toSeatId": from })));
        assert!(score(&merged, into) >= score(play, from), "{from:?} lost its score on the way to {into:?}");
        for _ in 0..STEPS_AFTER {
            assert_eq!(score(&merged, from), None, "{from:?} has a score of its own");
            merged.step();
        }
        assert!(!public_view(&merged).contains(&format!("Pupil {}", from.0)), "{from:?} is still named");
        score(play, from) > score(play, into)
    };
    play_each(false, |play, step| is_sampled(step) && check(play), has_scoreboard);
}

/// A move is secret if it is made while others are still thinking. Only whoever it passes the turn to may see it.
/// It stays secret until a deadline, a result, an event that depends on it, or a time when nobody has a move to make.
#[test]
fn two_games_that_differ_in_one_secret_move_look_the_same_to_everyone_else() {
    let thinking = |play: &Play| BTreeSet::from_iter(play.seats().into_iter().filter(|&s| play.job(s, 0).is_some()));
    let progress = |play: &Play| (play.deadlines, play.results.len(), play.item().game.scores());
    // A SHA-256 commitment differs, and tells nothing.
    let seen = |play: &Play, seat: Option<SeatId>| match seat {
        None => words_without(64, &format!("{} {:?}", public_view(play), heard(play, To::Everyone))),
        Some(seat) => {
            words_without(64, &format!("{} {:?}", seat_view(play, seat), heard(play, To::One(play.phone(seat)))))
        }
    };
    let check = |play: &Play| {
        let before = thinking(play);
        let Some((Some(mover), job)) = play.next_job().filter(|_| before.len() > 1) else { return false };
        let moves = [0, 1].map(|variant| (play.job(mover, variant).unwrap().work)());
        let mut runs = moves.each_ref().map(|answer| {
            let mut run = play.clone();
            (run.now, run.notices) = (play.now.max(job.due), vec![]);
            run.make_move(mover, answer);
            run
        });
        let given_the_turn = &thinking(&runs[0]) - &before;
        let others = play.seats().into_iter().filter(|seat| *seat != mover && !given_the_turn.contains(seat));
        let (audience, mut compared) = (Vec::from_iter(others.map(Some).chain([None])), false);
        for _ in 0..8 {
            if runs.iter().any(|run| progress(run) != progress(play) || thinking(run).is_empty()) {
                break;
            }
            for &seat in &audience {
                assert_eq!(seen(&runs[0], seat), seen(&runs[1], seat), "{seat:?} can tell {moves:?} apart");
            }
            compared = true;
            let [one, other] = runs.each_mut().map(|run| {
                run.journal.clear();
                run.step();
                json(&run.journal)
            });
            if one.get() != other.get() {
                break;
            }
        }
        compared && moves[0].get() != moves[1].get()
    };
    play_each(false, |play, step| is_sampled(step) && check(play), |kind| kind.played_on != PlayedOn::Paper);
}

#[test]
fn nothing_public_identifies_a_device() {
    let check = |play: &Play| {
        let shown = format!("{} {:?}", public_view(play), heard(play, To::Everyone));
        for phone in play.players().into_iter().chain([device(HOST)]) {
            assert!(!shown.contains(&phone.0.to_string()) && !shown.contains(&phone.player_id()), "{shown}");
        }
        true
    };
    play_each(true, |play, step| is_sampled(step) && check(play), |_| true);
}
