//! The large parts of the shared view, which a phone is sent only while it shows them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::SharedView;
use crate::games;
use crate::model::{Json, Refusal, Sentence, json, say};

const BOARD_ROWS: &str = "board.rows";

static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let of_games = games::types().flat_map(|game| game.extras).map(|field| format!("game.{field}"));
    let names: Vec<_> = [BOARD_ROWS.to_owned()].into_iter().chain(of_games).collect();
    assert!(names.len() <= u32::BITS as usize, "each extra needs a bit");
    names
});

/// A set of those parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Extras(u32);

impl Extras {
    pub const ALL: Self = Self(u32::MAX);

    pub fn named(names: &[String]) -> Result<Self, Refusal> {
        names.iter().try_fold(Self(0), |set, name| {
            let unknown = || Refusal::invalid(say!("A view has no extra {name}.", name = Sentence::quoting(name)));
            Ok(Self(set.0 | bit(name).ok_or_else(unknown)?))
        })
    }

    fn has(self, name: &str) -> bool {
        bit(name).is_some_and(|bit| self.0 & bit != 0)
    }
}

fn bit(name: &str) -> Option<u32> {
    NAMES.iter().position(|known| known == name).map(|index| 1 << index)
}

impl SharedView {
    /// With null for each extra that is not in `extras`.
    pub fn keeping(&self, extras: Extras) -> Self {
        let mut view = self.clone();
        for field in self.game_extras.iter().filter(|field| !extras.has(&format!("game.{field}"))) {
            view.game.insert((*field).to_owned(), json(&()));
        }
        if !extras.has(BOARD_ROWS) {
            let mut board: BTreeMap<&str, Json> = serde_json::from_str(self.board.get()).expect("a board is a struct");
            board.insert("rows", json(&()));
            view.board = json(&board);
        }
        view
    }
}
