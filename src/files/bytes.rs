//! Reading bytes within a limit, and what to say when reading or writing fails.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::error::Error;
use crate::text::{Argument, msg};

/// All of `source`, or [`ErrorKind::FileTooLarge`]. It need not know its length, as a pipe doesn't.
pub fn read_within(source: impl Read, most_megabytes: u64) -> io::Result<Vec<u8>> {
    let (limit, mut bytes) = (most_megabytes << 20, Vec::new());
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

pub fn unreadable(path: &Path, most_megabytes: u64, error: &io::Error) -> Error {
    let message = match error.kind() {
        ErrorKind::FileTooLarge => msg!("file-too-large", most = most_megabytes),
        _ => msg!("file-unreadable", cause = cause(error)),
    };
    Error::from(message).in_file(path)
}

pub fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::from(msg!("file-unwritable", cause = cause(error))).in_file(path)
}

/// For changes that were made, and then could not be kept.
pub fn unstored(error: &io::Error) -> Error {
    msg!("file-unwritable", cause = cause(error)).into()
}

fn cause(error: &io::Error) -> Argument {
    match error.kind() {
        ErrorKind::NotFound => msg!("io-not-found").into(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("io-denied").into(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("io-full").into(),
        ErrorKind::IsADirectory => msg!("io-folder").into(),
        ErrorKind::NotADirectory => msg!("io-no-folder").into(),
        ErrorKind::ResourceBusy => msg!("io-busy").into(),
        ErrorKind::AlreadyExists => msg!("io-changed").into(),
        _ => error.to_string().into(),
    }
}
