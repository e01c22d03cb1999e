//! Text as people's editors and spreadsheets really save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Fault};
use crate::text::msg;

/// A text file's content, with `\n` ending its lines and no byte order mark.
pub struct Text {
    pub content: String,
    /// Says which code page was guessed, if the file was not Unicode.
    pub warning: Option<Fault>,
}

impl Text {
    /// For what people type, in whatever code page their program chose.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Self::decode_as(detector.guess(None, Utf8Detection::Allow), bytes)
    }

    /// For JSON, which is Unicode by its standard.
    pub fn decode_unicode(bytes: &[u8]) -> Result<Self, Error> {
        Self::decode_as(UTF_8, bytes)
    }

    /// A byte order mark overrules `encoding`.
    fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<Self, Error> {
        let (content, encoding, is_damaged) = encoding.decode(bytes);
        if is_damaged || content.contains('\0') {
            return Err(msg!("file-not-text").into());
        }
        let is_unicode = encoding.output_encoding() == UTF_8;
        let warning = (!is_unicode).then(|| msg!("file-code-page", name = encoding.name()).into());
        Ok(Self { content: content.replace("\r\n", "\n").replace('\r', "\n"), warning })
    }
}
