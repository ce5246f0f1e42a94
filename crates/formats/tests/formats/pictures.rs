use std::io::Cursor;

use hotseat_formats::{Export, MOST_PICTURE_BYTES, Picture, PictureError, write};
use image::{
    DynamicImage, GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder,
};

use crate::support::*;

fn noise(width: u32, height: u32) -> DynamicImage {
    let mut state = 1_u32;
    let pixel = |_, _| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let [red, green, blue, _] = state.to_be_bytes();
        Rgb([red, green, blue])
    };
    RgbImage::from_fn(width, height, pixel).into()
}

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    image.write_to(Cursor::new(&mut bytes), format).unwrap();
    bytes
}

fn size(picture: &Picture) -> (u32, u32) {
    image::load_from_memory(&picture.bytes).unwrap().dimensions()
}

#[test]
fn four_formats_come_in_and_never_change_again() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP] {
        let picture = Picture::from_upload(&encoded(&noise(2000, 10), format)).unwrap();
        assert_eq!(size(&picture), (1280, 6));
        assert_eq!(Picture::from_upload(&picture.bytes).unwrap(), picture);
        assert_eq!(Picture::from_stored(picture.bytes.clone()), picture);
    }
}

#[test]
fn a_transparent_picture_gets_a_ground_on_which_its_drawing_shows() {
    for (ink, ground) in [(0, 255), (255, 32)] {
        let mut drawing = RgbaImage::new(8, 8);
        drawing.put_pixel(1, 1, Rgba([ink, ink, ink, 255]));
        let picture = Picture::from_upload(&encoded(&drawing.into(), ImageFormat::Png)).unwrap();
        let shown = image::load_from_memory(&picture.bytes).unwrap();
        assert_eq!(shown.get_pixel(0, 0), Rgba([ground, ground, ground, 255]));
        assert_eq!(shown.get_pixel(1, 1), Rgba([ink, ink, ink, 255]));
    }
}

#[test]
fn a_heavy_picture_becomes_a_light_jpeg() {
    let picture = Picture::from_upload(&encoded(&noise(400, 400), ImageFormat::Png)).unwrap();
    assert!(picture.media_type == Picture::JPEG && picture.bytes.len() <= MOST_PICTURE_BYTES);
}

#[test]
fn a_photo_is_turned_upright_and_loses_its_metadata() {
    let turn_right = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0secret";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(turn_right.to_vec()).unwrap();
    noise(40, 20).write_with_encoder(encoder).unwrap();
    let with_trailer =
        [&encoded(&noise(20, 40), ImageFormat::Jpeg)[..], b"secret\xFF\xD9"].concat();
    for upload in [photo, with_trailer] {
        let picture = Picture::from_upload(&upload).unwrap();
        assert_eq!(size(&picture), (20, 40));
        assert!(!picture.bytes.windows(6).any(|bytes| bytes == b"secret"));
    }
}

#[test]
fn huge_damaged_and_foreign_pictures_are_refused() {
    let mut huge = encoded(&noise(2, 2), ImageFormat::Gif);
    huge[6..10].copy_from_slice(&[0x20, 0x4E, 0x20, 0x4E]);
    assert_eq!(Picture::from_upload(&huge), Err(PictureError::TooLarge));
    assert_eq!(
        Picture::from_upload(&encoded(&noise(50, 50), ImageFormat::Png)[..200]),
        Err(PictureError::Damaged)
    );
    assert_eq!(Picture::from_upload(b"<svg/>"), Err(PictureError::Unsupported));
}

#[test]
fn json_and_moodle_xml_carry_pictures() {
    let picture = Picture::from_upload(&encoded(&noise(8, 8), ImageFormat::Png)).unwrap();
    let file = format!(
        r#"</text><file name="a b.png">{}</file>"#,
        picture.data_url().split_once(',').unwrap().1
    );
    let xml = include_str!("../fixtures/moodle.xml").replace(
        "https://example.org/spider.png\"&gt;</text>",
        &format!("@@PLUGINFILE@@/a%20b.png\"&gt;{file}"),
    );
    let pack = items(xml);
    assert_eq!(pack[1].picture, Some(picture));
    assert_eq!(items(write(Export::Json, "", "en", &pack).unwrap()), pack);
}
