//! Our own JSON, which alone carries pictures.

use hotseat_content::Question;
use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{Picture, WriteError, kinds};

/// A question that serializes as it stands in our own JSON.
pub struct AsJson<'a>(pub &'a Question<Picture>);

impl Serialize for AsJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Question { key, text, level, subject, explanation, picture, .. } = self.0;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", key.kind().name())?;
        map.serialize_entry("text", text)?;
        if !key.options().is_empty() {
            map.serialize_entry("options", key.options())?;
        }
        for (name, value) in kinds::written(key).json() {
            map.serialize_entry(name, &value)?;
        }
        map.serialize_entry("level", level)?;
        map.serialize_entry("subject", &Some(subject).filter(|subject| !subject.is_empty()))?;
        map.serialize_entry("explanation", explanation)?;
        if let Some(picture) = picture {
            map.serialize_entry("picture", &picture.data_url())?;
        }
        map.end()
    }
}

pub fn write(
    title: &str,
    language: &str,
    questions: &[Question<Picture>],
) -> Result<Vec<u8>, WriteError> {
    #[derive(Serialize)]
    struct Pack<'a> {
        title: &'a str,
        language: &'a str,
        questions: Vec<AsJson<'a>>,
        skipped: [(); 0],
    }
    let pack =
        Pack { title, language, questions: questions.iter().map(AsJson).collect(), skipped: [] };
    let mut bytes = serde_json::to_vec_pretty(&pack).map_err(WriteError::new)?;
    bytes.push(b'\n');
    Ok(bytes)
}
