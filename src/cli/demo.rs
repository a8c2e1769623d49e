//! `parlour demo`: a room in which practice players are already playing.

use serde_json::json;

use super::Failure;
use crate::gateway::Gateway;
use crate::model::{Name, say};

/// Gives the lines that say where to look. `host` and `phones` are origins.
pub async fn open(gateway: &Gateway, host: &str, phones: &str) -> Result<String, Failure> {
    let quick =
        json!({ "maxNumber": 20, "guessingDurationSeconds": 20, "revealDurationSeconds": 12, "placeZero": false });
    let commands = vec![
        ("game:add", json!({ "type": "lowest-unique", "name": "Lowest Unique Number", "settings": quick })),
        (
            "game:add",
            json!({ "type": "reaction", "name": "Fastest finger", "settings": { "rounds": 3, "placeZero": false } }),
        ),
        (
            "game:add",
            json!({ "type": "duel", "name": "Digit Duel", "settings": { "rounds": 3, "breakSeconds": 15, "placeZero": false } }),
        ),
        ("rehearsal:start", json!({})),
        ("game:start", json!({ "gameId": "g1" })),
    ];
    let staged = async { gateway.stage(Name::parse("Demo", say!("title"), 4)?, commands).await };
    let (code, passphrase) = staged.await.map_err(|refusal| format!("cannot open the demo: {refusal}"))?;
    Ok(format!(
        "  A demo room is playing.\n\n  Watch it:        {host}/r/{code}/screen\n  Join in:         {}\n  \
         Host it:         {host}/r/{code}/host\n  Passphrase:      {passphrase}\n",
        code.join_url(phones)
    ))
}
