//! What the script is sent, and what its answers mean.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::game::Carried;
use crate::model::{Millis, Refusal, SeatId, Sentence, say};
use crate::room::{GameArchive, Restoration};
use crate::store::StoreError;

/// The most that a restored total may be, which leaves room to add to it.
const LARGEST_TOTAL: f64 = 1e9;

pub fn rows(game: &GameArchive, name: &str) -> Result<Vec<Value>, StoreError> {
    match serde_json::to_value(game.tables.iter().find(|table| table.name == name)) {
        Ok(Value::Array(rows)) => Ok(rows),
        Ok(_) => Ok(vec![]),
        Err(error) => Err(StoreError::Damaged(format!("a result: {error}"))),
    }
}

/// The script's action and its fields: the rounds of `game`, and the totals of `holder`, which owns the tabs. Totals
/// are sent whole, so sending anything twice changes nothing.
pub fn update(title: &str, game: &GameArchive, holder: &GameArchive) -> Result<(&'static str, Value), StoreError> {
    let picks = rows(game, "picks")?;
    let winners = picks.iter().filter(|pick| pick["won"] == true);
    let winners: HashMap<_, _> = winners.map(|pick| (pick["round_id"].as_u64(), &pick["player_id"])).collect();
    let mut rounds = rows(game, "rounds")?;
    for round in rounds.iter_mut().filter_map(Value::as_object_mut) {
        let guesses = round.remove("all_guesses_json").unwrap_or_default();
        round.insert("all_guesses".to_owned(), guesses);
        round.insert("winner_player_id".to_owned(), json!(winners.get(&round["round_id"].as_u64())));
    }
    let mut config = json!(holder.settings);
    // Relabel the tabs only when a round is played in them, so that tabs restored by mistake keep their label.
    if game.id == holder.id && !rounds.is_empty() {
        config["room_title"] = title.into();
        config["game_name"] = game.name.as_str().into();
    }
    let (action, mut fields) = match rounds.len() {
        0 => ("setConfig", json!({})),
        1 => ("endRound", rounds.remove(0)),
        _ => ("endRound", json!({ "rounds": rounds })),
    };
    fields["players"] = rows(holder, "players")?.into();
    fields["config"] = config;
    Ok((action, fields))
}

/// Anyone may have edited the sheet. If a cell is invalid, the refusal names it, and nothing is restored.
pub fn restoration(leaderboard: &Value, config: &Value, own: bool) -> Result<Restoration, Refusal> {
    let players = leaderboard["players"].as_array().filter(|players| !players.is_empty());
    let players = players.ok_or_else(nothing_to_restore)?;
    let player = |row: &Value| {
        let name = text(&row["player_name"]);
        let total = |column: &str| {
            whole(&row[column]).ok_or_else(|| {
                Refusal::invalid(say!(
                    "In the Players sheet, the {column} of {name} is not a whole number from 0 up.",
                    column,
                    name = Sentence::quoting(&name)
                ))
            })
        };
        let carried = Carried {
            seat: row["player_id"].as_str().and_then(SeatId::parse).unwrap_or(SeatId(0)),
            wins: total("simple_score")?,
            points: total("strategy_score")?,
            rounds: total("rounds_played")?,
            last_active: row["last_active"].as_str().and_then(Millis::from_iso),
        };
        Ok::<_, Refusal>((name, carried))
    };
    Ok(Restoration {
        own,
        last_round: whole(&leaderboard["last_round"]).unwrap_or(0),
        settings: config["config"].as_object().cloned().unwrap_or_default(),
        players: players.iter().map(player).collect::<Result<_, _>>()?,
    })
}

pub fn nothing_to_restore() -> Refusal {
    Refusal::not_found(say!("That spreadsheet has no players to restore."))
}

/// Sheets turns a name such as 007 into a number when somebody types it again.
pub fn text(cell: &Value) -> String {
    cell.as_str().map_or_else(|| cell.to_string(), str::to_owned)
}

/// A blank cell is 0.
pub fn whole(cell: &Value) -> Option<u32> {
    let number = match cell.as_str().map(str::trim) {
        Some("") => 0.0,
        Some(text) => text.parse().ok()?,
        None => cell.as_f64()?,
    };
    (number.fract() == 0.0 && (0.0..=LARGEST_TOTAL).contains(&number)).then_some(number as u32)
}
