//! For `#[serde(with)]`: a map or a position inside other data, as the text of its file.

pub mod position_as_text {
    use std::sync::Arc;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::files::MapFile;
    use crate::map::Position;

    pub fn serialize<S: Serializer>(position: &Position, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&MapFile::shortest_text(position))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Position>, D::Error> {
        let file = MapFile::parse(&String::deserialize(from)?);
        Ok(file.map_err(D::Error::custom)?.position.into())
    }
}

pub mod map_as_text {
    use std::sync::Arc;

    use serde::{Deserializer, Serializer};

    use super::position_as_text;
    use crate::map::{Map, Position};

    pub fn serialize<S: Serializer>(map: &Map, to: S) -> Result<S::Ok, S::Error> {
        position_as_text::serialize(&Position::new(map.clone()), to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Map, D::Error> {
        Ok(Arc::unwrap_or_clone(position_as_text::deserialize(from)?).map)
    }
}
