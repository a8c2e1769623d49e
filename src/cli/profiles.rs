//! `parlour delete-profile`: the operator's way to remove a duel player.

use super::database::Database;
use super::{Failure, print_line};
use crate::duels::operator;

pub async fn delete(database: &Database<'_>, code: Option<&str>) -> Result<(), Failure> {
    let store = database.open_existing().await?;
    if let Some(code) = code
        && let Some(name) = operator::delete(&store, code).await.map_err(|error| database.unusable(&error))?
    {
        print_line(&format!("Deleted the profile of {name}, with its matches and their chat."));
        return Ok(());
    }
    let named = operator::list(&store).await.map_err(|error| database.unusable(&error))?;
    let list: String = named.iter().map(|(code, name)| format!("\n    {code}  {name}")).collect();
    let problem = code.map_or("give a friend code, as in: parlour delete-profile CODE".to_owned(), |code| {
        format!("no profile has the friend code {code:?}")
    });
    Err(format!("{problem}\nProfiles with a name in {}: {}{list}", database.name(), named.len()))
}
