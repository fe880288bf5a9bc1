//! From bytes to UTF-8. `chardetng` chooses one encoding for the whole file.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much is read at a time, and how much more the detector is shown.
const CHUNK: usize = 64 * 1024;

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

    fn choose(&mut self) -> io::Result<()> {
        let mut source = std::mem::replace(&mut self.source, BufReader::new(Box::new(io::empty())));
        let mut sample = Vec::new();
        source.by_ref().take(2 * CHUNK as u64).read_to_end(&mut sample)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, sample.len() < 2 * CHUNK);
        // A few Chinese card names are too little to go by without a hint, but the hint would take
        // the accents in a bridge file's names and comments for Chinese.
        let hint = (!super::detect::is_bridge_file(&String::from_utf8_lossy(&sample)))
            .then_some(&b"cn"[..]);
        self.source =
            decoded(Cursor::new(sample).chain(source), detector.guess(hint, Utf8Detection::Allow));
        self.has_chosen = true;
        Ok(())
    }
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
        if !self.has_chosen
            && self.source.buffer().is_empty()
            && !self.source.fill_buf()?.is_ascii()
        {
            self.choose()?;
        }
        self.source.read(buffer)
    }
}
