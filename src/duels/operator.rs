//! What the server's operator can do to profiles. It needs only the store, so the server may be running or not.

use super::profiles::own_name;
use super::store::PublicId;
use crate::runtime::now;
use crate::store::{Store, StoreError};

/// The friend code and name of each profile that has a name or is on the leaderboard, the highest rating first.
pub async fn list(store: &Store) -> Result<Vec<(String, String)>, StoreError> {
    let profiles = store.named_profiles().await?;
    Ok(profiles.iter().map(|profile| (profile.public_id.0.clone(), own_name(profile))).collect())
}

/// Gives the name of the profile that it deleted.
pub async fn delete(store: &Store, friend_code: &str) -> Result<Option<String>, StoreError> {
    let Some(profile) = store.find_profile(&PublicId::tidy(friend_code)).await? else { return Ok(None) };
    store.delete_profile(profile.id, now()).await?;
    Ok(Some(own_name(&profile)))
}
