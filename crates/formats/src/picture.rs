use std::{fmt, io::Cursor};

use base64::{Engine, prelude::BASE64_STANDARD};
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Pixel, Rgb, RgbImage,
    RgbaImage, codecs::jpeg::JpegEncoder, imageops::FilterType, metadata::Orientation,
};

use crate::{PictureError, limits::*};

/// A PNG or JPEG within the limits, with no metadata and nothing transparent.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Picture {
    pub const PNG: &'static str = "image/png";
    pub const JPEG: &'static str = "image/jpeg";

    /// Turns a PNG, JPEG, GIF or WebP upright, scales it down and encodes it afresh. An animation gives its
    /// first frame. Given the bytes of a `Picture`, it returns the same picture.
    ///
    /// # Errors
    /// The bytes are no such picture, or are past the limits, which is known before any pixel is decoded.
    pub fn from_upload(bytes: &[u8]) -> Result<Self, PictureError> {
        Self::counting_pixels(bytes, &mut 0)
    }

    /// Takes back, unchecked, the bytes of a `Picture`.
    pub fn from_stored(bytes: Vec<u8>) -> Self {
        Self {
            media_type: if bytes.starts_with(b"\x89PNG") { Self::PNG } else { Self::JPEG },
            bytes,
        }
    }

    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, BASE64_STANDARD.encode(&self.bytes))
    }

    /// Works like `from_upload`, and adds the pixels that it decodes to `pixels`.
    pub(crate) fn counting_pixels(bytes: &[u8], pixels: &mut u64) -> Result<Self, PictureError> {
        if bytes.len() > MOST_UPLOAD_BYTES {
            return Err(PictureError::TooLarge);
        }
        let format = image::guess_format(bytes).map_err(|_| PictureError::Unsupported)?;
        let (mut image, orientation) = decode(bytes, format, pixels)?;
        let fits = image.width().max(image.height()) <= MOST_PICTURE_SIDE;
        // Each encoding as JPEG loses a little, so one that is already as we would write it is kept.
        if fits && bytes.len() <= MOST_PICTURE_BYTES && is_bare_jpeg(bytes) {
            return Ok(Self { media_type: Self::JPEG, bytes: bytes.to_vec() });
        }
        if !fits {
            image = shrink(&image, MOST_PICTURE_SIDE);
        }
        image.apply_orientation(orientation);
        if image.has_alpha() {
            image = on_a_ground(&image.into_rgba8()).into();
        }
        if format != ImageFormat::Jpeg {
            // Diagrams stay sharp, if they can.
            let mut bytes = Vec::new();
            image
                .write_to(Cursor::new(&mut bytes), ImageFormat::Png)
                .map_err(|error| refusal(&error))?;
            if bytes.len() <= MOST_PICTURE_BYTES {
                return Ok(Self { media_type: Self::PNG, bytes });
            }
        }
        small_jpeg(image.into_rgb8().into())
    }
}

/// The contents of a `data:` URL.
pub(crate) fn base64_of(url: &str) -> Option<&str> {
    Some(url.strip_prefix("data:")?.split_once("base64,")?.1)
}

fn decode(
    bytes: &[u8],
    format: ImageFormat,
    pixels: &mut u64,
) -> Result<(DynamicImage, Orientation), PictureError> {
    const MOST_DECODED_BYTES: u64 = 4 * MOST_UPLOAD_PIXELS;
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MOST_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|error| refusal(&error))?;
    let (width, height) = decoder.dimensions();
    let area = u64::from(width) * u64::from(height);
    if area == 0 {
        return Err(PictureError::Damaged);
    }
    if area > MOST_UPLOAD_PIXELS
        || width.max(height) > 30_000
        || decoder.total_bytes() > MOST_DECODED_BYTES
    {
        return Err(PictureError::TooLarge);
    }
    *pixels += area;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(|error| refusal(&error))?, orientation))
}

fn refusal(error: &ImageError) -> PictureError {
    match error {
        ImageError::Limits(_) => PictureError::TooLarge,
        ImageError::Unsupported(_) => PictureError::Unsupported,
        _ => PictureError::Damaged,
    }
}

fn shrink(image: &DynamicImage, side: u32) -> DynamicImage {
    // A filter looks better, but its working buffer grows with the source; averaging needs none.
    if image.width().max(image.height()) > 2 * side {
        image.thumbnail(side, side)
    } else {
        image.resize(side, side, FilterType::CatmullRom)
    }
}

/// Puts a picture on its own ground, as a theme's may be of any colour: white, unless it is drawn in white.
fn on_a_ground(image: &RgbaImage) -> RgbImage {
    const NEARLY_WHITE: u8 = 200;
    const WHITE: u32 = 255;
    const DARK_GREY: u32 = 32;
    let drawn = image.pixels().map(Pixel::to_luma_alpha).filter(|pixel| pixel[1] > u8::MAX / 2);
    let dark = drawn.clone().filter(|pixel| pixel[0] < NEARLY_WHITE).count();
    let ground = if dark * 100 < drawn.count() { DARK_GREY } else { WHITE };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue]
            .map(|colour| ((colour * alpha + ground * (255 - alpha)) / 255) as u8))
    })
}

fn small_jpeg(mut image: DynamicImage) -> Result<Picture, PictureError> {
    loop {
        for quality in [85, 65] {
            let mut bytes = Vec::new();
            let encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
            image.write_with_encoder(encoder).map_err(|error| refusal(&error))?;
            if bytes.len() <= MOST_PICTURE_BYTES {
                return Ok(Picture { media_type: Picture::JPEG, bytes });
            }
        }
        image = shrink(&image, image.width().max(image.height()) * 3 / 4);
    }
}

/// Whether this is a baseline JPEG with tables, one scan and nothing else: no metadata, thumbnail or trailer.
fn is_bare_jpeg(bytes: &[u8]) -> bool {
    let Some(mut rest) =
        bytes.strip_prefix(b"\xFF\xD8").and_then(|rest| rest.strip_suffix(b"\xFF\xD9"))
    else {
        return false;
    };
    while let [0xFF, marker, high, low, ..] = *rest {
        let length = usize::from(u16::from_be_bytes([high, low]));
        let Some(next) = rest.get(2 + length..) else { return false };
        match marker {
            0xE0 if length == 16 => rest = next,
            0xC0 | 0xC4 | 0xDB => rest = next,
            0xDA => return next.windows(2).all(|pair| pair[0] != 0xFF || pair[1] == 0),
            _ => return false,
        }
    }
    false
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Picture({}, {} bytes)", self.media_type, self.bytes.len())
    }
}
