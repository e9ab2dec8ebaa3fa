//! Games between devices. What their state means is the server's business.

use crate::{StoreError, Tx};

impl Tx<'_> {
    /// The state of every room.
    pub fn rooms(&self) -> Result<Vec<String>, StoreError> {
        let mut query = self.0.prepare("SELECT state FROM rooms")?;
        let states = query.query_map([], |row| row.get(0))?;
        Ok(states.collect::<Result<_, _>>()?)
    }

    /// Adds a room. `owner` is the tournament that opens it.
    pub fn add_room(&self, id: &str, owner: Option<&str>, state: &str) -> Result<(), StoreError> {
        let mut insert = self
            .0
            .prepare_cached("INSERT INTO rooms VALUES (?1, ?2, ?3)")?;
        insert.execute((id, owner, state))?;
        Ok(())
    }

    /// Replaces a room's state. Gives false if the room has been deleted.
    pub fn save_room(&self, id: &str, state: &str) -> Result<bool, StoreError> {
        let mut update = self
            .0
            .prepare_cached("UPDATE rooms SET state = ?2 WHERE id = ?1")?;
        Ok(update.execute((id, state))? > 0)
    }

    /// The ids of the rooms that tournaments have opened.
    pub fn owned_rooms(&self) -> Result<Vec<String>, StoreError> {
        let mut query = self
            .0
            .prepare_cached("SELECT id FROM rooms WHERE owner IS NOT NULL")?;
        let ids = query.query_map([], |row| row.get(0))?;
        Ok(ids.collect::<Result<_, _>>()?)
    }

    /// Deletes a room.
    pub fn delete_room(&self, id: &str) -> Result<(), StoreError> {
        self.0.execute("DELETE FROM rooms WHERE id = ?1", [id])?;
        Ok(())
    }

    /// Deletes the rooms of a tournament.
    pub fn delete_rooms_of(&self, owner: &str) -> Result<(), StoreError> {
        self.0
            .execute("DELETE FROM rooms WHERE owner = ?1", [owner])?;
        Ok(())
    }
}
