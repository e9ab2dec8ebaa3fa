//! The tournament desk.

use std::sync::Arc;

use axum::Router;
use zerna_store::{StoreError, Tx};

use crate::rooms::Room;
use crate::shared::Shared;

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
}

pub(crate) fn round_is_on(_: &Tx) -> Result<bool, StoreError> {
    Ok(false)
}

pub(crate) fn room_finished(_: &Tx, _: &Room) -> Result<(), StoreError> {
    Ok(())
}
