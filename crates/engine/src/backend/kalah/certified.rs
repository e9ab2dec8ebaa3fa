//! What the certificates in `proofs/` prove about the first moves with six seeds. Only Perfect
//! reads this: a solve that did could not check them.

use std::{collections::HashMap, sync::LazyLock};

use zerna_certificate::Certificate;
use zerna_rules::History;
use zerna_solver::{Board, Bounds, Variant, lead};

const CERTIFICATES: [&str; 2] = [
    include_str!("../../../../../proofs/kalah-6.certificate"),
    include_str!("../../../../../proofs/kalah-6-empty.certificate"),
];
/// A game with fewer seeds is spared reading them.
const START_SEEDS: u16 = 72;

static BOUNDS: LazyLock<HashMap<(Variant, Board), Bounds>> = LazyLock::new(|| {
    let mut known = HashMap::<_, Bounds>::new();
    for text in CERTIFICATES {
        let certificate: Certificate = text.parse().expect("a test checks it");
        let variant = Variant::of(certificate.start.game()).expect("the solver proved it");
        for claim in certificate.claims {
            let board = Board::of(&claim.position).expect("it is live");
            let (seeds, lead) = (board.seeds() as i32, lead(&claim.position));
            let bounds = match claim.position.turn() == Some(claim.prover) {
                true => Bounds::new(claim.lead - lead, seeds),
                false => Bounds::new(-seeds, -claim.lead - lead),
            };
            let entry = known.entry((variant, board)).or_insert(bounds);
            *entry = entry.and(bounds);
        }
    }
    known
});

/// The certificates, for a game that they may have something to say about.
#[derive(Clone, Copy)]
pub(super) struct Certified(Variant);

impl Certified {
    pub fn of(history: &History) -> Option<Self> {
        let is_large = history.position().total_seeds() >= START_SEEDS;
        Variant::of(history.game()).filter(|_| is_large).map(Self)
    }

    pub fn bounds(self, board: Board) -> Option<Bounds> {
        BOUNDS.get(&(self.0, board)).copied()
    }

    /// Whether the player to move has had a certified win in this game.
    pub fn has_had_win(self, history: &History) -> bool {
        let own_turns =
            (history.positions().iter()).filter(|it| it.turn() == history.position().turn());
        let mut certified =
            own_turns.filter_map(|it| Some((lead(it), self.bounds(Board::of(it)?)?)));
        certified.any(|(lead, bounds)| lead + bounds.low > 0)
    }
}
