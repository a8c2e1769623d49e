//! `parlour backup` and `parlour restore`: the database and the key, in one zip file.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::{NamedTempFile, TempDir};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::data_folder::{DATABASE, DataFolder, KEY, parse_key, private_file};
use super::database::Database;
use super::progress::{self, Progress};
use super::{Failure, print_line};
use crate::runtime::now;
use crate::store::Store;

const PACKED_AT_ONCE: u64 = 1 << 20;

pub async fn back_up(folder: &DataFolder, key: Option<[u8; 32]>, file: &Path) -> Result<(), Failure> {
    if file.exists() {
        return Err(format!("{} is there already. Name a new file.", file.display()));
    }
    let store = Database::Folder(folder).open_existing().await?;
    let key = key.map_or_else(|| folder.stored_key(), |key| Ok(Some(key)))?;
    let key = key.ok_or("the data folder has no key file. Give the server's key with --secret-key.")?;
    let failed = |error: &dyn Error| format!("cannot write {}: {error}.", file.display());
    let beside = file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let scratch = TempDir::new_in(beside).map_err(|error| failed(&error))?;
    let (copy, progress) = (scratch.path().join(DATABASE), Progress::start());
    let watch = async {
        loop {
            tokio::time::sleep(progress::EVERY).await;
            progress.show("Copying the database", size(&copy) / size(&folder.database()));
        }
    };
    tokio::select! {
        copied = store.copy_to(&copy) => copied.map_err(|error| failed(&error))?,
        never = watch => never,
    }
    pack(&scratch, &key, file, &progress).map_err(|error| failed(&*error))?;
    print_line(&format!("Wrote {}. It holds every name and the server's key, so keep it private.", file.display()));
    Ok(())
}

fn size(file: &Path) -> f64 {
    fs::metadata(file).map_or(0.0, |metadata| metadata.len() as f64)
}

/// Writes to a temporary file and renames it last, so that an unfinished backup never has the final name.
fn pack(scratch: &TempDir, key: &[u8; 32], file: &Path, progress: &Progress) -> Result<(), Box<dyn Error>> {
    let mut zip = ZipWriter::new(NamedTempFile::new_in(scratch)?);
    let options = SimpleFileOptions::default().large_file(true).unix_permissions(0o600);
    zip.start_file(KEY, options)?;
    writeln!(zip, "{}", hex::encode(key))?;
    zip.start_file(DATABASE, options)?;
    let database = File::open(scratch.path().join(DATABASE))?;
    let parts = database.metadata()?.len().div_ceil(PACKED_AT_ONCE);
    for part in 0..parts {
        progress.show("Compressing", part as f64 / parts as f64);
        io::copy(&mut (&database).take(PACKED_AT_ONCE), &mut zip)?;
    }
    let draft = zip.finish()?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file)?;
    Ok(())
}

/// The backup is checked in full before anything in the folder is touched.
pub async fn restore(folder: &DataFolder, file: &Path, replace: bool) -> Result<(), Failure> {
    let _lock = folder.lock()?;
    if folder.database().exists() && !replace {
        return Err(format!(
            "{} already has data. Name an empty folder with --data DIR, or add --replace.",
            folder.path().display()
        ));
    }
    let unusable = |error: &dyn Error| format!("cannot restore from {}: {error}.", file.display());
    let scratch = TempDir::new_in(folder.path()).map_err(|error| unusable(&error))?;
    unpack(file, scratch.path()).map_err(|error| unusable(&*error))?;
    let check = async {
        let store = Store::open(&scratch.path().join(DATABASE)).await?;
        store.count_as_used(now()).await?;
        let rooms = store.list_rooms().await;
        store.close().await;
        rooms
    };
    let rooms = check.await.map_err(|error| unusable(&error))?.len();

    let aside = folder.path().join(format!("replaced-{}", now().iso().replace(':', "-")));
    let install = || {
        let old = [DATABASE, "parlour.db-wal", "parlour.db-shm", KEY]
            .into_iter()
            .filter(|name| folder.path().join(name).exists());
        for name in old {
            fs::create_dir_all(&aside).and_then(|()| fs::rename(folder.path().join(name), aside.join(name)))?;
        }
        [KEY, DATABASE].iter().try_for_each(|name| fs::rename(scratch.path().join(name), folder.path().join(name)))
    };
    install().map_err(|error| unusable(&error))?;
    print_line(&format!("Restored to {}. Rooms: {rooms}", folder.path().display()));
    if aside.exists() {
        print_line(&format!("What was there is now in {}. Delete that when you are sure.", aside.display()));
    }
    Ok(())
}

fn unpack(file: &Path, into: &Path) -> Result<(), Box<dyn Error>> {
    let foreign = |_| "it is not a Parlour backup, or is damaged";
    let mut zip = ZipArchive::new(File::open(file)?).map_err(foreign)?;
    for name in [KEY, DATABASE] {
        let mut target = private_file().truncate(true).open(into.join(name))?;
        if io::copy(&mut zip.by_name(name).map_err(foreign)?, &mut target)? == 0 {
            return Err(format!("its {name} is empty").into());
        }
        target.sync_all()?;
    }
    parse_key(&fs::read_to_string(into.join(KEY))?).ok_or("its key is damaged")?;
    Ok(())
}
