//! Principal variation search with late move reductions, for one move at a time.

use zerna_rules::{History, Key, Move, Player, Position, described::laps_tried};

use super::{
    cache::{Cache, NodeType, Probe},
    ordering::Moves,
    value::{INFINITE, Scale, Score, TURN, WON, Window},
};
use crate::{Bounds, backend::Backends};

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A good move soon: unlikely moves get less depth.
    Play,
    /// Bounds that meet.
    Proof,
}

/// A position whose moves are being searched.
struct Frame {
    mover: Player,
    depth: i32,
    /// The window that it was entered with.
    window: Window,
    key: Option<Key>,
    /// Whether no earlier position can recur, so that its value is the same however it is reached.
    is_path_independent: bool,
    nodes_before: u64,
    /// Its moves are `first..end` of the move stack, and `next` is being searched.
    first: usize,
    next: usize,
    end: usize,
    attempt: Attempt,
    known: Bounds,
    /// The best of the moves searched so far.
    found: Score,
    best: usize,
}

/// A move is searched again, more fully, for as long as it looks better than the best so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Reduced,
    NullWindow,
    Full,
}

pub(crate) struct Search {
    pub(super) history: History,
    scale: Scale,
    pub(super) aim: Aim,
    backends: Backends,
    cache: Cache,
    moves: Moves,
    frames: Vec<Frame>,
    /// The player for whom the move given to `begin` is judged.
    root_mover: Player,
    /// The answer, until `resume` hands it over.
    answer: Option<Score>,
    /// Laps sown, and tried to find the legal moves: one for each move, in a game without either.
    nodes: u64,
}

impl Search {
    /// Searches the game through any majority stop, with a cache of at most `memory` bytes.
    pub fn new(history: &History, aim: Aim, memory: usize, backends: Backends) -> Self {
        let game = history.game();
        Self {
            history: if game.ends_by_repetition() {
                history.clone()
            } else {
                History::new(history.position().without_majority())
            },
            scale: Scale::of(game),
            aim,
            backends,
            cache: Cache::new(memory),
            moves: Moves::default(),
            frames: Vec::new(),
            root_mover: Player::South,
            answer: None,
            nodes: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// Moves on to a later position, keeping the cache. No move may be in mid-search.
    pub fn advance(&mut self, mv: Move) {
        debug_assert!(self.frames.is_empty());
        self.history.push_unchecked(mv);
    }

    /// The static evaluation of `position` for `player`, `ply` moves into the search.
    #[inline]
    pub(super) fn evaluate(&self, position: &Position, player: Player, ply: usize) -> Score {
        let evaluator = self.backends.evaluator.as_deref();
        self.scale.evaluate(evaluator, position, player, ply)
    }

    /// Begins to judge a legal move for `mover`, looking `depth` ahead.
    pub(super) fn begin(&mut self, mover: Player, mv: Move, depth: i32, window: Window) {
        self.root_mover = mover;
        self.answer = self.try_move(mover, mv, depth, window);
    }

    /// Searches on until the move is judged, or the node count reaches `until`.
    pub(super) fn resume(&mut self, until: u64) -> Option<Score> {
        while let Some(frame) = self.frames.last() {
            if self.nodes >= until {
                return None;
            }
            let alpha = frame.window.alpha.max(frame.found.estimate);
            let (depth, window) = match frame.attempt {
                Attempt::Reduced => (frame.depth - TURN, Window::above(alpha)),
                Attempt::NullWindow => (frame.depth, Window::above(alpha)),
                Attempt::Full => (frame.depth, Window::new(alpha, frame.window.beta)),
            };
            let mut judged = self.try_move(frame.mover, self.moves.get(frame.next), depth, window);
            while let Some(score) = judged {
                if self.frames.is_empty() {
                    return judged;
                }
                judged = self.record(score).then(|| self.leave());
            }
        }
        self.answer.take()
    }

    /// Plays `mv`. Either judges it at once for `mover` and takes it back, or pushes a frame.
    #[inline]
    fn try_move(&mut self, mover: Player, mv: Move, depth: i32, window: Window) -> Option<Score> {
        let tried = laps_tried();
        self.nodes += u64::from(self.history.push_unchecked(mv));
        let score = self.judge(mover, depth, window);
        self.nodes += laps_tried() - tried;
        score
    }

    #[inline]
    fn judge(&mut self, mover: Player, depth: i32, window: Window) -> Option<Score> {
        let position = self.history.position();
        let score = match position.turn() {
            Some(next) if next == mover && depth > 1 => self.enter(next, depth - 1, window)?,
            Some(next) if next != mover && depth > TURN => {
                -self.enter(next, depth - TURN, -window)?
            }
            _ => {
                let leaf = self.evaluate(position, mover, self.frames.len());
                let stored = self.probe_table(mover);
                stored.map_or(leaf, |bounds| self.scale.score(leaf.estimate, bounds))
            }
        };
        self.history.pop();
        Some(score)
    }

    /// What the endgame table proves for `player` about the position that the search is at.
    #[inline]
    fn probe_table(&self, player: Player) -> Option<Bounds> {
        let (table, position) = (self.backends.table.as_ref()?, self.history.position());
        let sign = if position.turn()? == player { 1 } else { -1 };
        self.is_path_independent().then_some(())?;
        let bounds = table.probe(position)?.map(|value| sign * value);
        Some(bounds.and(self.scale.trivial_bounds(position, player)))
    }

    #[inline]
    fn key(&self, position: &Position) -> Option<Key> {
        match self.scale {
            Scale::Margin => position.exact_key().map(Key::without_stores),
            Scale::Verdict => position.exact_key(),
        }
    }

    /// The move that was best when `position` was last searched.
    pub(super) fn cached_move(&self, position: &Position) -> Option<Move> {
        let probe = self.cache.get(&self.key(position)?, 0)?;
        position.legal_moves().get(usize::from(probe.best)).copied()
    }

    /// Judges the position from what is known already, or else pushes a frame for it.
    fn enter(&mut self, mover: Player, depth: i32, window: Window) -> Option<Score> {
        let (position, scale) = (self.history.position(), self.scale);
        let key = self.key(position);
        let probe = key.and_then(|key| self.cache.get(&key, scale.banked(position, mover)));
        let is_path_independent = self.is_path_independent();
        let stored = self.probe_table(mover);
        let mut known = stored.unwrap_or_else(|| scale.trivial_bounds(position, mover));
        if let Some(probe) = probe.filter(|_| is_path_independent) {
            known = known.and(probe.proved);
        }
        let (least, greatest) = scale.estimates(known);
        if known.exact().is_some() {
            return Some(scale.score(probe.map_or(0, |probe| probe.estimate), known));
        } else if least >= window.beta {
            return Some(scale.score(least, known));
        } else if greatest <= window.alpha {
            return Some(scale.score(greatest, known));
        }
        // An estimate must not stand in for a proof that could not be cached.
        let may_guess = is_path_independent || self.aim == Aim::Play;
        if let Some(probe) = probe.filter(|probe| may_guess && settles(probe, depth, window)) {
            return Some(scale.score(probe.estimate, known));
        }
        let (first, nodes_before) = (self.moves.len(), self.nodes);
        let best = probe.map(|probe| probe.best);
        let evaluator = self.backends.evaluator.as_deref();
        let estimate = |after: &Position| scale.evaluate(evaluator, after, mover, 0).estimate;
        self.nodes += self.moves.push(position, mover, estimate, depth, best);
        self.frames.push(Frame {
            mover,
            depth,
            window,
            key,
            is_path_independent,
            nodes_before,
            first,
            next: first,
            end: self.moves.len(),
            attempt: Attempt::Full,
            known,
            found: Score {
                estimate: -INFINITE,
                proved: Bounds::new(known.low, known.low),
            },
            best: first,
        });
        None
    }

    /// The rules look back for a repetition, and count quiet moves, only as far as the last change
    /// in the stores. That holds where stores can shrink, too.
    fn is_path_independent(&self) -> bool {
        match self.history.positions() {
            [.., before, now] if now.game().ends_by_repetition() => Player::BOTH
                .iter()
                .any(|&player| before.store(player) != now.store(player)),
            _ => true,
        }
    }

    /// Takes in what was found about the top frame's move, and says whether the frame is done.
    #[inline]
    fn record(&mut self, score: Score) -> bool {
        let frame = self.frames.last_mut().expect("a move has a frame");
        let alpha = frame.window.alpha.max(frame.found.estimate);
        if score.estimate > alpha {
            let again = match frame.attempt {
                Attempt::Reduced => Some(Attempt::NullWindow),
                Attempt::NullWindow if score.estimate < frame.window.beta => Some(Attempt::Full),
                _ => None,
            };
            if let Some(attempt) = again {
                frame.attempt = attempt;
                return false;
            }
        }
        frame.found.proved = frame.found.proved.max(score.proved);
        if score.estimate > frame.found.estimate {
            frame.found.estimate = score.estimate;
            frame.best = frame.next;
        }
        frame.next += 1;
        let is_late = frame.next - frame.first >= 2 && frame.depth >= 3 * TURN;
        frame.attempt = if is_late && self.aim == Aim::Play {
            Attempt::Reduced
        } else if frame.depth > TURN {
            Attempt::NullWindow
        } else {
            Attempt::Full
        };
        frame.next == frame.end
            || frame.found.estimate >= frame.window.beta
            || frame.found.proved.low >= frame.known.high
    }

    /// Pops the top frame, and judges the move that led to it for the player who made it.
    fn leave(&mut self) -> Score {
        let mut frame = self.frames.pop().expect("a frame is done");
        if frame.next < frame.end {
            frame.found.proved.high = frame.known.high;
        }
        let proved = frame.known.and(frame.found.proved);
        let score = self.scale.score(frame.found.estimate, proved);
        let node_type = if score.estimate >= frame.window.beta {
            self.moves
                .record_cutoff(frame.best, frame.mover, frame.depth);
            NodeType::FailHigh
        } else if score.estimate > frame.window.alpha {
            NodeType::Exact
        } else {
            NodeType::FailLow
        };
        if let Some(key) = frame.key {
            let probe = Probe {
                estimate: score.estimate,
                node_type,
                depth: frame.depth,
                proved: if frame.is_path_independent {
                    proved
                } else {
                    frame.known
                },
                best: self.moves.rank(frame.best),
            };
            let banked = self.scale.banked(self.history.position(), frame.mover);
            self.cache
                .put(key, banked, probe, self.nodes - frame.nodes_before);
        }
        self.moves.truncate(frame.first);
        self.history.pop();
        let maker = self
            .frames
            .last()
            .map_or(self.root_mover, |below| below.mover);
        if maker == frame.mover { score } else { -score }
    }
}

/// Whether a remembered estimate is as good as a search. A win or loss is believed only from
/// bounds, or it would hide the proof.
fn settles(probe: &Probe, depth: i32, window: Window) -> bool {
    let fits = match probe.node_type {
        NodeType::FailLow => probe.estimate <= window.alpha,
        NodeType::Exact => true,
        NodeType::FailHigh => probe.estimate >= window.beta,
    };
    fits && probe.depth >= depth && probe.estimate.abs() < WON
}
