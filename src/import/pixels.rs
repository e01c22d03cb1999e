//! A picture's pixels, as they pass to a browser's worker and back.

use image::RgbaImage;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::{ByteBuf, Bytes};

#[derive(Clone, Debug)]
pub struct Pixels(pub RgbaImage);

impl Serialize for Pixels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.0.dimensions(), Bytes::new(&self.0)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pixels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ((width, height), bytes) = <((u32, u32), ByteBuf)>::deserialize(deserializer)?;
        let image = RgbaImage::from_raw(width, height, bytes.into_vec());
        image.map(Self).ok_or_else(|| D::Error::custom("too few pixels"))
    }
}
