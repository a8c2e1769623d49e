//! Runs either kind of duel for tests, on a clock that the test moves and with luck from a seed.

use std::cell::RefCell;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::games::numbered::{Numbered, Present};
use crate::model::{self, Code, Command, Cue, Game, GameId, Latency, Millis, Moment, Move, Record, SeatId, Span, To};

pub struct Arena<G> {
    pub game: G,
    pub now: Millis,
    pub present: Vec<SeatId>,
    pub round_trip: u32,
    pub journal: Vec<String>,
    pub records: Vec<Record>,
    /// Each notice, with the seat that it went to.
    pub heard: Vec<(u32, &'static str, Value)>,
    rng: RefCell<StdRng>,
}

pub fn command(name: &str, data: Value) -> Command {
    Command::new(name, &data)
}

impl<G: Game> Arena<G> {
    pub fn new(settings: G::Settings, seed: u64) -> Self {
        let rng = StdRng::seed_from_u64(seed).into();
        let (journal, records, heard) = (vec![], vec![], vec![]);
        Self { game: G::new(settings), now: Millis(1000), present: vec![], round_trip: 0, journal, records, heard, rng }
    }

    pub fn cue(&mut self, cue: Cue) -> Result<(), Code> {
        let events = self.at_this_moment(|moment| self.game.cue(cue, moment)).map_err(|refusal| refusal.code)?;
        self.record(events);
        Ok(())
    }

    pub fn send(&mut self, seat: u32, name: &str, data: Value) -> Result<Value, Code> {
        let (by, command) = (SeatId(seat).into(), &command(name, data));
        let latency = Some(Latency { median: self.round_trip, worst: self.round_trip });
        let moved =
            self.at_this_moment(|moment| self.game.play(&Move { by, command, since_signal: None, latency, moment }));
        let moved = moved.map_err(|refusal| refusal.code)?;
        self.record(moved.events);
        Ok(json!(moved.reply))
    }

    pub fn choose(&mut self, seat: u32, number: &str) {
        self.send(seat, "set_secret", json!({ "number": number })).unwrap();
    }

    pub fn guess(&mut self, seat: u32, number: &str) -> Result<String, Code> {
        Ok(self.send(seat, "submit_guess", json!({ "number": number }))?["feedback"].as_str().unwrap().to_owned())
    }

    pub fn arrive(&mut self, seat: u32) {
        self.present.push(SeatId(seat));
        self.cue(Cue::SeatArrived(SeatId(seat))).unwrap();
    }

    pub fn drop_out(&mut self, seat: u32) {
        self.present.retain(|other| other.0 != seat);
        self.cue(Cue::SeatDropped(SeatId(seat))).unwrap();
    }

    /// Lets time pass, with every deadline and every bot's move on the way.
    pub fn pass(&mut self, ms: i64) {
        let until = self.now + Span(ms);
        loop {
            let thought = self.game.thoughts().into_iter().min_by_key(|thought| thought.due);
            let next = self.game.deadline().into_iter().chain(thought.as_ref().map(|thought| thought.due)).min();
            let Some(next) = next.filter(|&next| next <= until) else { break };
            self.now = self.now.max(next);
            match thought.filter(|thought| thought.due == next) {
                Some(thought) => self.cue(Cue::Thought { key: thought.key, answer: &(thought.work)() }).unwrap(),
                None => self.cue(Cue::Deadline).unwrap(),
            }
        }
        self.now = until;
    }

    /// The server is down for this long, and comes back from a snapshot with nobody connected.
    pub fn outage(&mut self, ms: i64) {
        self.game = serde_json::from_str(model::json(&self.game).get()).unwrap();
        self.present.clear();
        self.now += Span(ms);
        self.cue(Cue::Delay(Span(ms))).unwrap();
    }

    pub fn view(&self, seat: u32) -> Value {
        json!(self.game.personal_view(SeatId(seat).into(), &Numbered))
    }

    pub fn last(&self, seat: u32, name: &str) -> Value {
        let found = self.heard.iter().rev().find(|(to, heard, _)| *to == seat && *heard == name);
        found.map_or(Value::Null, |(.., data)| data.clone())
    }

    fn at_this_moment<T>(&self, work: impl FnOnce(&Moment) -> T) -> T {
        let luck = &|| self.rng.borrow_mut().random();
        work(&Moment { now: self.now, luck, roll: &Numbered, floor: &Present(&self.present) })
    }

    /// Events go through their stored form, as they do in a room.
    fn record(&mut self, events: Vec<G::Event>) {
        for stored in events.iter().map(|event| model::json(event).get().to_owned()) {
            let event = serde_json::from_str(&stored).unwrap();
            self.game.apply(&event);
            for notice in self.game.notices(&event, GameId(1), &Numbered) {
                let To::One(to) = notice.to else { panic!("{} went to more than its own player", notice.name) };
                self.heard.push((to.seat().unwrap().0, notice.name, json!(notice.data)));
            }
            self.records.extend(self.game.records(&event, GameId(1)));
            self.journal.push(stored);
        }
    }
}
