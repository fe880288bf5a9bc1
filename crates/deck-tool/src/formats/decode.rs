//! From bytes to UTF-8. Unless the file declares its encoding, `chardetng` chooses one for all of it.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much is read at a time.
const CHUNK: usize = 64 * 1024;
/// How much the detector is shown.
const SAMPLE: usize = 2 * CHUNK;

/// The text of a file, or its first `limit` bytes as UTF-8.
pub fn read_text(
    path: &Path,
    encoding: Option<&'static Encoding>,
    limit: u64,
) -> io::Result<String> {
    let mut bytes = Vec::new();
    Decoder::new(File::open(path)?, encoding).take(limit).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// ASCII reads the same in every encoding, so the choice waits for the first byte that is not.
pub struct Decoder<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    has_chosen: bool,
}

impl<'a> Decoder<'a> {
    /// A byte order mark overrides the `encoding`.
    pub fn new(source: impl Read + 'a, encoding: Option<&'static Encoding>) -> Self {
        let source = match encoding {
            Some(encoding) => decoded(source, encoding),
            None => BufReader::with_capacity(CHUNK, Box::new(source) as Box<dyn Read>),
        };
        Self { source, has_chosen: encoding.is_some() }
    }

    fn take_source(&mut self) -> impl Read + use<'a> {
        std::mem::replace(&mut self.source, BufReader::new(Box::new(io::empty())))
    }

    /// Looks at the next chunk, and chooses if that declares an encoding or is not ASCII.
    fn choose(&mut self) -> io::Result<()> {
        let chunk = self.source.fill_buf()?;
        if let Some(encoding) = declared_encoding(chunk) {
            *self = Self::new(self.take_source(), Some(encoding));
        } else if !chunk.is_ascii() {
            let mut source = self.take_source();
            let mut sample = Vec::new();
            source.by_ref().take(SAMPLE as u64).read_to_end(&mut sample)?;
            let encoding = guess(&sample);
            *self = Self::new(Cursor::new(sample).chain(source), Some(encoding));
        }
        Ok(())
    }
}

/// The encoding in a line of PBN such as `%Content-type: text/x-pbn; charset=ISO-8859-1`.
fn declared_encoding(chunk: &[u8]) -> Option<&'static Encoding> {
    let is_line_end = |byte: &u8| b"\r\n".contains(byte);
    let starts_line = |&at: &usize| chunk[..at].last().is_none_or(is_line_end);
    memchr::memchr_iter(b'%', chunk).filter(starts_line).find_map(|at| {
        let line = chunk[at + 1..].split(is_line_end).next()?;
        let line = str::from_utf8(line).ok()?.to_ascii_lowercase();
        let (_, name) = line.trim_start().strip_prefix("content-type")?.split_once("charset=")?;
        let encoding = Encoding::for_label_no_replacement(name.replace(['"', ';'], "").as_bytes());
        // A file in which this line reads as ASCII is not UTF-16, whatever it says.
        encoding.map(Encoding::output_encoding)
    })
}

fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE);
    // A few Chinese card names are too little to go by without a hint, but the hint would take
    // the accents in a bridge file's names and comments for Chinese.
    let is_bridge = super::detect::is_bridge_file(&String::from_utf8_lossy(sample));
    detector.guess((!is_bridge).then_some(&b"cn"[..]), Utf8Detection::Allow)
}

fn decoded<'a>(
    source: impl Read + 'a,
    encoding: &'static Encoding,
) -> BufReader<Box<dyn Read + 'a>> {
    let mut builder = DecodeReaderBytesBuilder::new();
    let decoder = builder.encoding(Some(encoding)).bom_override(true).build(source);
    BufReader::with_capacity(CHUNK, Box::new(decoder))
}

impl Read for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.has_chosen && self.source.buffer().is_empty() {
            self.choose()?;
        }
        self.source.read(buffer)
    }
}
