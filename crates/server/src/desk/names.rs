//! Children who share a name are told apart, in the same way on every screen and print.

use std::collections::{BTreeMap, HashMap};

use zerna_tourney::{Player, PlayerId};

/// What to call each child whose name is shared: it gets their class, or else their number.
pub(super) fn namesakes(players: &[Player]) -> BTreeMap<PlayerId, String> {
    let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
    for player in players {
        by_name.entry(&player.name).or_default().push(player);
    }
    let mut marked = BTreeMap::new();
    for (name, sharers) in by_name.iter().filter(|(_, sharers)| sharers.len() > 1) {
        for Player { id, class, .. } in sharers {
            let has_twin = sharers.iter().any(|it| it.id != *id && it.class == *class);
            let mark = if has_twin || class.is_empty() {
                &format!("#{id}")
            } else {
                class
            };
            marked.insert(*id, format!("{name} ({mark})"));
        }
    }
    marked
}
