//! `parlour move-to-postgres`: the data folder is copied, and stays as it was.

use super::data_folder::{DataFolder, KEY};
use super::database::Database;
use super::{Failure, print_line};

pub async fn run(folder: &DataFolder, target: &Database<'_>) -> Result<(), Failure> {
    if matches!(target, Database::Folder(_)) {
        return Err("name an empty database with --database-url URL.".to_owned());
    }
    let source = Database::Folder(folder);
    let _lock = folder.database().exists().then(|| folder.lock()).transpose()?;
    let (from, to) = (source.open_existing().await?, target.open().await?);
    let _database_lock = to.lock_database(false).await.map_err(|error| target.unusable(&error))?;
    let rows =
        from.transfer_to(&to).await.map_err(|error| format!("nothing was copied to {}: {error}.", target.name()))?;
    from.close().await;
    print_line(&format!("Copied {rows} rows from {} to {}.", source.name(), target.name()));
    if folder.stored_key()?.is_some() {
        print_line(&format!(
            "Every node needs the same key as before. It is in {}.",
            folder.path().join(KEY).display()
        ));
    }
    Ok(())
}
