//! Reading and straightening pictures.

use coverline::grid::{Corner, Dimensions};
use coverline::import::{Photo, Pinned};
use coverline::map::Picture;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};

use crate::fixtures::{dice, encoded, mangled};

const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];

/// Red on the left and blue on the right.
fn flag() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, y| {
        Rgb(if x < 32 { [255, y as u8, 0] } else { [0, y as u8, 255] })
    })
}

#[test]
fn a_picture_is_read_by_its_content_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    for format in FORMATS {
        let path = folder.path().join("photo.gif");
        std::fs::write(&path, encoded(&flag(), format)).unwrap();
        assert_eq!(
            Photo::decode(&crate::fixtures::from_disk(&path).unwrap()).unwrap().size(),
            [64, 32],
            "{format:?}"
        );
    }
}

#[test]
fn exif_rotation_is_honoured() {
    // One tag, orientation 6: the left side is the top.
    let exif = b"MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    flag().write_with_encoder(encoder).unwrap();
    let photo = Photo::decode(&jpeg).unwrap();
    assert_eq!(photo.size(), [32, 64]);
    assert!(photo.colour_at([16.0, 8.0]).unwrap()[0] > 200.0);
    assert!(photo.colour_at([16.0, 56.0]).unwrap()[2] > 200.0);
}

#[test]
fn a_file_that_is_cut_short_or_no_picture_says_so() {
    for format in FORMATS {
        let bytes = encoded(&flag(), format);
        for kept in [bytes.len() / 2, bytes.len() - 30] {
            let cause = Photo::decode(&bytes[..kept]).unwrap_err();
            assert_eq!(cause.id(), "picture-damaged", "{format:?} cut at {kept}");
        }
    }
    for bytes in [&b""[..], b"format = 1", b"GIF89a"] {
        assert_eq!(Photo::decode(bytes).unwrap_err().id(), "picture-unknown");
    }
}

#[test]
fn a_picture_over_the_limit_is_refused_from_its_header() {
    let mut jpeg = encoded(&flag(), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[9000_u16, 12_000].map(u16::to_be_bytes).concat());
    let cause = Photo::decode(&jpeg).unwrap_err().to_string();
    assert!(cause.contains("12000 by 9000") && cause.contains("100 megapixels"), "{cause}");
}

#[test]
fn a_picture_turns_with_its_corners_and_is_clear_beyond_them() {
    let photo = Photo::decode(&encoded(&flag(), ImageFormat::Png)).unwrap();
    let corners = [(1, 0), (1, 2), (0, 2), (0, 0)].map(|(x, y)| Corner::new(x, y));
    let picture = Picture { path: "flag.png".into(), pixels: None, corners };
    let pinned = Pinned::new(&photo, &picture, 8).unwrap();
    let image = pinned.straightened(Dimensions::new(2, 2).unwrap(), 8);
    let seen =
        [(4, 4), (4, 12), (12, 4)].map(|(x, y)| image[(x, y)].0).map(|[r, _, b, a]| [r, b, a]);
    assert_eq!(seen, [[255, 0, 255], [0, 255, 255], [0, 0, 0]]);
}

#[test]
fn no_damage_makes_the_reader_panic() {
    let dice = &mut dice(6);
    for format in FORMATS {
        let sound = encoded(&flag(), format);
        let read =
            |_: &u32| Photo::decode(&mangled(&sound, &["\0", "\0\0", "\u{7F}"], dice)).is_err();
        assert!((0..300).filter(read).count() > 0, "{format:?}");
    }
}

#[test]
fn a_phones_heic_photo_is_not_called_damaged() {
    for brand in ["heic", "heix", "mif1", "avif"] {
        let start = [b"\0\0\0\x18ftyp", brand.as_bytes(), &[0; 12]].concat();
        assert!(Photo::decode(&start).unwrap_err().to_string().contains("Convert it to JPEG"));
    }
}
