//! The built page, for the server to hand out.

/// The page's files, by their paths.
#[derive(rust_embed::Embed)]
#[folder = "$ZERNA_PAGE_FOLDER"]
pub struct Files;
