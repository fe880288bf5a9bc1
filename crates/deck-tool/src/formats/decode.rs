//! From bytes to UTF-8: by a byte order mark, or else by the encoding that was named.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{InputError, InputFault};

/// With neither a mark nor an `encoding`, the bytes are passed on as they are.
pub fn decoded(source: impl Read, encoding: Option<&'static Encoding>) -> impl Read {
    let encoding = encoding.filter(|&encoding| encoding != UTF_8);
    DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .bom_override(true)
        .utf8_passthru(encoding.is_none())
        .strip_bom(true)
        .build(source)
}

/// The text of a file, or its first `limit` bytes.
pub fn read_text(
    path: &Path,
    encoding: Option<&'static Encoding>,
    limit: u64,
) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| decoded(file, encoding).take(limit).read_to_end(&mut bytes))
        .map_err(|cause| InputFault::Unreadable(cause).anywhere())?;
    match str::from_utf8(&bytes) {
        // The limit may have cut the last character in two.
        Err(error) if (bytes.len() as u64) < limit => {
            let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
            Err(InputFault::Undecodable.at(line))
        }
        _ => Ok(String::from_utf8_lossy(&bytes).into_owned()),
    }
}
