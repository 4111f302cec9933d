//! `backup` and `restore`.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, Read, Write},
    path::Path,
};

use super::input::Failure;
use crate::{
    config::Data,
    database::{BACKUP_MARK, BackupFault, Database},
    random,
};

pub async fn back_up(data: &Data, file: &Path) -> Result<(), Failure> {
    let database = Database::open_existing(data).await.map_err(Failure::Other)?;
    let rows =
        if file == Path::new("-") { to_output(&database).await } else { to_file(&database, file).await };
    database.close().await;
    let rows = rows.map_err(|error| Failure::Other(format!("cannot back up to {file:?}: {error}")))?;
    eprintln!("Backed up {rows} rows to {file:?}.");
    Ok(())
}

async fn to_output(database: &Database) -> Result<u64, BackupFault> {
    let mut output = BufWriter::new(io::stdout().lock());
    let rows = database.back_up(&mut output).await?;
    output.flush()?;
    Ok(rows)
}

/// An earlier backup is replaced only by a whole new one, and any other file not at all.
async fn to_file(database: &Database, file: &Path) -> Result<u64, BackupFault> {
    if let Ok(existing) = fs::metadata(file) {
        let mut start = Vec::new();
        if existing.is_file() {
            File::open(file)?.take(BACKUP_MARK.len() as u64).read_to_end(&mut start)?;
        }
        if !existing.is_file() || !BACKUP_MARK.as_bytes().starts_with(&start) {
            return Err(io::Error::other("it exists and is not a backup").into());
        }
    }
    let partial = file.with_file_name(format!(".backup-{}", random::id()));
    let mut options = File::options();
    // It holds players' private pictures.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut writer = BufWriter::new(options.write(true).create_new(true).open(&partial)?);
    let written = async {
        let rows = database.back_up(&mut writer).await?;
        writer.flush()?;
        writer.get_ref().sync_all()?;
        fs::rename(&partial, file)?;
        Ok(rows)
    };
    written.await.inspect_err(|_| {
        fs::remove_file(&partial).ok();
    })
}

pub async fn restore(data: &Data, file: &Path) -> Result<(), Failure> {
    let failed = |error: BackupFault| Failure::Other(format!("cannot restore {file:?}: {error}"));
    let input: Box<dyn BufRead> = if file == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(File::open(file).map_err(|error| failed(error.into()))?))
    };
    let database = Database::open(data).await.map_err(Failure::Other)?;
    let rows = database.restore(input).await;
    database.close().await;
    eprintln!("Restored {} rows from {file:?}.", rows.map_err(failed)?);
    Ok(())
}
