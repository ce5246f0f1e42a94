//! Bytes to text.

use std::borrow::Cow;

/// Bytes to text, in whichever encoding they seem to be.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // The detector would say the same of valid UTF-8, but takes far longer.
    if let Ok(text) = str::from_utf8(bytes) {
        return text.strip_prefix('\u{FEFF}').unwrap_or(text).into();
    }
    if is_damaged_utf8(bytes) {
        return encoding_rs::UTF_8.decode(bytes).0;
    }
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, chardetng::Utf8Detection::Allow).decode(bytes).0
}

/// Whether this is UTF-8 with a few bad bytes. The detector rules UTF-8 out at the first, which would garble the file.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let mut good = 0;
    let mut bad = 0;
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    good > 4 * bad
}
