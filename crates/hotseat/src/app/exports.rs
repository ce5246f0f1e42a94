use hotseat_formats::{Export, Picture};

use super::{App, Error, Owned};
use crate::{error_code::ErrorCode, store::PackState};

impl App {
    /// Makes a file, once it has a permit.
    pub(crate) async fn write_file<T: Send + 'static>(
        &self,
        write: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.files.run(write).await
    }

    pub(crate) async fn export(&self, pack: &Owned, format: Export) -> Result<Vec<u8>, Error> {
        // Half an import would pass for the whole pack.
        if pack.state != PackState::Ready {
            return Err(Error::NO_SUCH_PACK);
        }
        let permit = self.files.permit().await?;
        let mut items = Vec::new();
        for item in self.store.items(pack.id, "", 0, i64::MAX as usize).await? {
            // Only JSON carries pictures.
            let stored = match item.card.picture.filter(|_| format == Export::Json) {
                Some(picture) => self.store.picture(picture).await?,
                None => None,
            };
            items.push(
                item.card.with_picture(stored.map(|picture| Picture::from_stored(picture.bytes))),
            );
        }
        let title = pack.title.clone();
        let language = pack.language.code();
        permit
            .run(move || hotseat_formats::write(format, &title, language, &items))
            .await?
            .map_err(|_| Error::Refused(ErrorCode::JobFailed))
    }
}
