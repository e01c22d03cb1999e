//! A position and the question about it, as the part of a link after its `#`.
//!
//! Format 1 is `1.` and then base 32 of a zlib stream, which holds the question as a line of JSON
//! and then the text of a map file. Base 32 is what a QR code packs best, and chats leave alone.

use std::io::{ErrorKind, Read};

use data_encoding::BASE32_NOPAD;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::{MapFile, read_within};
use crate::error::Error;
use crate::grid::Square;
use crate::map::Position;
use crate::text::{Message, excerpt, msg};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Without its picture, which stays where it is.
    pub position: Position,
    pub asked: Option<Asked>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Asked {
    Shot {
        from: Square,
        to: Square,
        /// Where the figure on `from` is imagined to stand.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        what_if: Option<Square>,
    },
    Move {
        from: Square,
        to: Square,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        what_if: Option<Square>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        via: Vec<Square>,
        /// Whether the route is the one that provokes least, rather than the cheapest.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        safest: bool,
    },
}

impl Asked {
    const MOST_SQUARES: usize = 200;

    fn squares(&self) -> Vec<Square> {
        match self {
            Self::Shot { from, to, what_if } => [*from, *to].into_iter().chain(*what_if).collect(),
            Self::Move { from, to, what_if, via, .. } => {
                [&[*from, *to], what_if.as_slice(), via].concat()
            }
        }
    }
}

impl Link {
    /// Of what follows the `#`. Browsers take no more.
    pub const MOST_CHARACTERS: usize = 2_000_000;

    pub fn new(position: &Position, asked: Option<Asked>) -> Self {
        let mut position = position.clone();
        position.map.picture = None;
        Self { position, asked }
    }

    /// `site` as links are made from it, if it is a web address.
    pub fn site(site: &str) -> Result<&str, Message> {
        let address = site.trim().split('#').next().unwrap_or_default();
        let is_whole = |rest: &str| !rest.is_empty() && !rest.contains(char::is_whitespace);
        match address.split_once("://") {
            Some((scheme, rest))
                if ["http", "https"].contains(&&*scheme.to_lowercase()) && is_whole(rest) =>
            {
                Ok(address)
            }
            _ => Err(msg!("link-no-site", given = excerpt(site))),
        }
    }

    pub fn address(&self, site: &str) -> Result<String, Message> {
        let question = serde_json::to_string(&self.asked).expect("it is plain data");
        let content = format!("{question}\n{}", MapFile::shortest_text(&self.position));
        let mut packed = Vec::new();
        let packing =
            ZlibEncoder::new(content.as_bytes(), Compression::best()).read_to_end(&mut packed);
        packing.expect("reading from memory can't fail");
        let letters = BASE32_NOPAD.encode(&packed);
        if letters.len() > Self::MOST_CHARACTERS
            || content.len() as u64 > MapFile::MOST_MEGABYTES << 20
        {
            return Err(too_large());
        }
        Ok(format!("{}#{FORMAT}.{letters}", Self::site(site)?))
    }

    /// Whether `text` is meant as a link, sound or not, if it is no map's text.
    pub fn is_meant(text: &str) -> bool {
        let is_one_address = text.contains("://") && text.split_whitespace().count() == 1;
        is_one_address || text.split('#').skip(1).any(|fragment| format_of(fragment).is_some())
    }

    /// `text` may have words before the link, and an email's line breaks in it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut parts = text.split('#').skip(1);
        let (format, letters) = parts.find_map(format_of).ok_or(msg!("link-no-position"))?;
        if format > FORMAT {
            return Err(msg!("link-newer").into());
        }
        let content = unpack(letters)?;
        let end = content.iter().position(|&byte| byte == b'\n').ok_or_else(damaged)?;
        let asked: Option<Asked> =
            serde_json::from_slice(&content[..end]).map_err(|_| damaged())?;
        let unusable = |error: Error| msg!("link-map-unusable", cause = error.to_string());
        let position = MapFile::from_bytes(&content[end + 1..]).map_err(unusable)?.position;
        let squares = asked.as_ref().map(Asked::squares).unwrap_or_default();
        let is_on_the_map = |&square: &Square| position.map.dimensions().contains(square);
        if squares.len() > Asked::MOST_SQUARES || !squares.iter().all(is_on_the_map) {
            return Err(damaged().into());
        }
        // A picture's path would name a file of whoever opens the link.
        Ok(Self::new(&position, asked))
    }
}

/// The format that `fragment` starts with, and the rest of it.
fn format_of(fragment: &str) -> Option<(u32, &str)> {
    let (number, rest) = fragment.split_once('.')?;
    let is_one_word = rest.chars().next().is_none_or(|it| it.is_ascii_alphanumeric());
    Some((number.parse().ok().filter(|&format| format > 0 && is_one_word)?, rest))
}

fn unpack(letters: &str) -> Result<Vec<u8>, Message> {
    if letters.len() > Link::MOST_CHARACTERS {
        return Err(too_large());
    }
    let letters = letters.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut letters: Vec<u8> = (letters.map(|byte| byte.to_ascii_uppercase()))
        .take_while(|byte| matches!(byte, b'A'..=b'Z' | b'2'..=b'7'))
        .collect();
    // The stream knows its own end, so whatever follows it only has to fill a block.
    letters.resize(letters.len().next_multiple_of(8), b'A');
    let packed = BASE32_NOPAD.decode(&letters).map_err(|_| damaged())?;
    read_within(ZlibDecoder::new(packed.as_slice()), MapFile::MOST_MEGABYTES).map_err(|error| {
        if error.kind() == ErrorKind::FileTooLarge { too_large() } else { damaged() }
    })
}

fn damaged() -> Message {
    msg!("link-damaged")
}

fn too_large() -> Message {
    msg!("link-too-large", most = MapFile::MOST_MEGABYTES)
}
