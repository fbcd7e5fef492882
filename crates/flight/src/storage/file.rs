//! The format of a save: one redb table from names to zstd-compressed JSON.

use std::{collections::BTreeMap, io::Read, path::Path};

use redb::{Database, ReadableDatabase, ReadableTable, StorageBackend, TableDefinition, backends::InMemoryBackend};
use serde::{Serialize, de::DeserializeOwned};

/// Raised only together with a migration from every earlier format.
const FORMAT: u32 = 1;
const FORMAT_KEY: &str = "format";
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("flight");
/// Records are written once and seldom read, so a cache would only cost memory.
const CACHE_BYTES: usize = 256 * 1024;
/// About five times a checkpoint of as many objects as a flight can hold.
const LARGEST_RECORD: u64 = 256 << 20;
/// 64 kB, which reaches back over a hundred objects and keeps the packer small.
const WINDOW_LOG: u32 = 16;

pub type Records = BTreeMap<String, Vec<u8>>;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // Streamed, since the text of a large battle is ten times the size of what is kept.
    let write = || -> std::io::Result<Vec<u8>> {
        let mut packer = zstd::Encoder::new(Vec::new(), 1)?;
        packer.window_log(WINDOW_LOG)?;
        let mut text = std::io::BufWriter::new(packer);
        serde_json::to_writer(&mut text, value)?;
        text.into_inner()?.finish()
    };
    write().expect("a record is plain data, and is written to memory")
}

pub fn decode<T: DeserializeOwned>(key: &str, bytes: Option<&[u8]>) -> Result<T, String> {
    let bytes = bytes.ok_or_else(|| format!("its record \"{key}\" is missing"))?;
    let mut json = Vec::new();
    let unpacked = zstd::Decoder::new(bytes).and_then(|decoder| decoder.take(LARGEST_RECORD).read_to_end(&mut json));
    let value = unpacked.and_then(|_| Ok(serde_json::from_slice(&json)?));
    value.map_err(|error| format!("its record \"{key}\" cannot be read: {error}"))
}

pub fn field<T: DeserializeOwned>(records: &Records, key: &str) -> Result<T, String> {
    decode(key, records.get(key).map(Vec::as_slice))
}

/// Verifies every page of a save and returns its records. It works on a copy, because redb repairs as it opens.
pub fn check(save: &[u8]) -> Result<Records, String> {
    let verify = || -> Result<Records, Box<dyn std::error::Error>> {
        let copy = InMemoryBackend::new();
        copy.set_len(save.len() as u64)?;
        copy.write(0, save)?;
        let mut builder = Database::builder();
        Ok(read_all(&builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(true).create_with_backend(copy)?)?)
    };
    let records = std::panic::catch_unwind(verify).unwrap_or_else(|_| Err("its pages make no sense".into()));
    let records = records.map_err(|error| format!("it is damaged, or is not a flight ({error})"))?;
    match field(&records, FORMAT_KEY)? {
        FORMAT => Ok(records),
        other => Err(format!("it has save format {other}, which needs a newer Ironbridge")),
    }
}

/// Writes a whole save, which appears under its name only once it is complete.
pub fn create(path: &Path, records: &Records) -> Result<(), String> {
    let attempt = || -> Result<(), Box<dyn std::error::Error>> {
        let draft = tempfile::NamedTempFile::new_in(path.parent().ok_or("it is in no folder")?)?.into_temp_path();
        let database = Database::builder().set_cache_size(CACHE_BYTES).create(&draft)?;
        let format = encode(&FORMAT);
        let records = records.iter().map(|(key, bytes)| (key.as_str(), Some(bytes.as_slice())));
        write(&database, records.chain([(FORMAT_KEY, Some(format.as_slice()))]))?;
        database.close()?;
        Ok(draft.persist_noclobber(path)?)
    };
    attempt().map_err(|error| format!("cannot write {}: {error}", path.display()))
}

pub fn open(path: &Path) -> Result<Database, redb::DatabaseError> {
    Database::builder().set_cache_size(CACHE_BYTES).open(path)
}

pub fn read(database: &Database, key: &str) -> Result<Option<Vec<u8>>, redb::Error> {
    Ok(database.begin_read()?.open_table(TABLE)?.get(key)?.map(|bytes| bytes.value().to_vec()))
}

pub fn read_all(database: &Database) -> Result<Records, redb::Error> {
    let table = database.begin_read()?.open_table(TABLE)?;
    table.iter()?.map(|row| Ok(row.map(|(key, bytes)| (key.value().to_owned(), bytes.value().to_vec()))?)).collect()
}

pub fn write<'a>(
    database: &Database,
    changes: impl Iterator<Item = (&'a str, Option<&'a [u8]>)>,
) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    let mut table = transaction.open_table(TABLE)?;
    for (key, bytes) in changes {
        match bytes {
            Some(bytes) => table.insert(key, bytes)?,
            None => table.remove(key)?,
        };
    }
    drop(table);
    Ok(transaction.commit()?)
}
