//! The picture that comes with a Universal VTT file.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::document::Point;
use crate::grid::Dimensions;
use crate::import::{Photo, ReadPicture};
use crate::map::Picture;
use crate::text::{Message, excerpt, msg};

const LONGEST_PATH: usize = 1000;

/// The content of a sound picture file, which has no place on the disk yet.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Artwork {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    /// Where the map's corners are in it, if not at its own.
    pixels: Option<[[i32; 2]; 4]>,
}

impl Artwork {
    /// Reads a file's `image`, which covers `size` squares. A path is looked for in `folder`.
    pub(super) fn read(
        image: &str,
        size: Point,
        folder: &Path,
        read: ReadPicture<'_>,
    ) -> Result<Self, Message> {
        let bytes = if image.len() < LONGEST_PATH && image.contains('.') {
            linked(image, folder, read)
                .ok_or_else(|| msg!("uvtt-picture-elsewhere", path = excerpt(image)))?
        } else {
            let data = image.split_once(";base64,").map_or(image, |(_, data)| data);
            let digits = data.bytes().filter(|&byte| byte != b'=' && !byte.is_ascii_whitespace());
            let decoded = STANDARD_NO_PAD.decode(digits.collect::<Vec<u8>>());
            decoded.map_err(|_| msg!("picture-damaged"))?
        };
        let photo = Photo::decode(&bytes)?;
        // The map is rounded up to whole squares, so it may reach beyond the picture.
        let stretch = |at: i32, side: f64| (f64::from(at) * side.ceil() / side).round() as i32;
        let pixels = photo.corners().map(|[x, y]| [stretch(x, size.x), stretch(y, size.y)]);
        Ok(Self { bytes, pixels: (pixels != photo.corners()).then_some(pixels) })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The ending that its file should have.
    pub fn ending(&self) -> &'static str {
        Photo::format_of(&self.bytes).map_or("png", |format| format.extensions_str()[0])
    }

    /// How it lies under its map, once it is saved at `path`.
    pub fn picture(&self, path: PathBuf, dimensions: Dimensions) -> Picture {
        Picture { path, pixels: self.pixels, corners: dimensions.area().vertices() }
    }
}

/// The picture of that name in `folder`. A stranger's file may point nowhere else on the disk.
fn linked(path: &str, folder: &Path, read: ReadPicture<'_>) -> Option<Vec<u8>> {
    read(&folder.join(Path::new(path.rsplit('\\').next()?).file_name()?)).ok()
}
