//! The general search: alpha-beta for any game, on its own stack so that it can pause anywhere.
//!
//! Every position gets an estimate and proved [`Bounds`]. Estimates decide what to look at.
//! Bounds come only from finished games, from the seeds left in play, and from the bounds of
//! all a position's moves, so no pruning, horizon or poor evaluation can make them false.
//!
//! Moves are played on a [`History`], which applies repetition just as the game does. A value
//! can then depend on the way to a position, so bounds are cached only where it cannot.

mod cache;
mod ordering;
mod root;
mod survey;
mod value;

use zerna_rules::{History, Key, Move, Player};

use cache::{Cache, Memo, Side};
use ordering::Moves;
pub(crate) use root::Root;
pub(crate) use survey::survey;
pub use value::Bounds;
pub(crate) use value::{Estimate, Finding, INFINITE, SEED, Scale, WON, Window};

/// The depth that a move costs when it ends the turn. One that earns another move costs 1.
pub(crate) const TURN: i32 = 4;
pub(crate) const MAX_DEPTH: i32 = 4_000;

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
    is_fresh: bool,
    nodes_before: u64,
    /// Its moves are `first..end` of the move stack, and `next` is being searched.
    first: usize,
    next: usize,
    end: usize,
    attempt: Attempt,
    known: Bounds,
    /// The best of the moves searched so far.
    found: Finding,
    best: usize,
}

/// A move is searched again, more fully, for as long as it looks better than the best so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Shallow,
    Narrow,
    Full,
}

pub(crate) struct Search {
    history: History,
    scale: Scale,
    aim: Aim,
    cache: Cache,
    moves: Moves,
    frames: Vec<Frame>,
    /// The player for whom the move given to `begin` is judged.
    asker: Player,
    /// The answer, until `resume` hands it over.
    answer: Option<Finding>,
    /// Laps sown: one for each move, in a game without relays.
    nodes: u64,
}

impl Search {
    /// Searches the game through any majority stop, with a cache of at most `memory` bytes.
    pub fn new(history: &History, aim: Aim, memory: usize) -> Self {
        let game = history.game();
        Self {
            history: if game.ends_by_repetition() {
                history.clone()
            } else {
                History::new(history.position().without_majority())
            },
            scale: Scale::of(game),
            aim,
            cache: Cache::new(memory),
            moves: Moves::default(),
            frames: Vec::new(),
            asker: Player::South,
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

    /// Begins to judge a legal move for `mover`, looking `depth` ahead.
    fn begin(&mut self, mover: Player, mv: Move, depth: i32, window: Window) {
        self.asker = mover;
        self.answer = self.try_move(mover, mv, depth, window);
    }

    /// Searches on until the move is judged, or the node count reaches `until`.
    fn resume(&mut self, until: u64) -> Option<Finding> {
        while let Some(frame) = self.frames.last() {
            if self.nodes >= until {
                return None;
            }
            let alpha = frame.window.alpha.max(frame.found.estimate);
            let (depth, window) = match frame.attempt {
                Attempt::Shallow => (frame.depth - TURN, Window::above(alpha)),
                Attempt::Narrow => (frame.depth, Window::above(alpha)),
                Attempt::Full => (frame.depth, Window::new(alpha, frame.window.beta)),
            };
            let mut judged = self.try_move(frame.mover, self.moves.get(frame.next), depth, window);
            while let Some(finding) = judged {
                if self.frames.is_empty() {
                    return judged;
                }
                judged = self.record(finding).then(|| self.leave());
            }
        }
        self.answer.take()
    }

    /// Plays `mv`. Either judges it at once for `mover` and takes it back, or pushes a frame.
    #[inline]
    fn try_move(&mut self, mover: Player, mv: Move, depth: i32, window: Window) -> Option<Finding> {
        self.nodes += u64::from(self.history.push_unchecked(mv));
        let position = self.history.position();
        let finding = match position.turn() {
            Some(next) if next == mover && depth > 1 => self.enter(next, depth - 1, window)?,
            Some(next) if next != mover && depth > TURN => {
                -self.enter(next, depth - TURN, -window)?
            }
            _ => self.scale.glance(position, mover, self.frames.len()),
        };
        self.history.pop();
        Some(finding)
    }

    /// Judges the position from what is known already, or else pushes a frame for it.
    fn enter(&mut self, mover: Player, depth: i32, window: Window) -> Option<Finding> {
        let (position, scale) = (self.history.position(), self.scale);
        let key = match scale {
            Scale::Margin => position.exact_key().map(Key::without_stores),
            Scale::Verdict => position.exact_key(),
        };
        let memo = key.and_then(|key| self.cache.get(&key, scale.banked(position, mover)));
        let is_fresh = self.is_fresh();
        let mut known = scale.evident(position, mover);
        if let Some(memo) = memo.filter(|_| is_fresh) {
            known = known.and(memo.proved);
        }
        let (least, greatest) = scale.estimates(known);
        if known.exact().is_some() {
            return Some(scale.finding(memo.map_or(0, |memo| memo.estimate), known));
        } else if least >= window.beta {
            return Some(scale.finding(least, known));
        } else if greatest <= window.alpha {
            return Some(scale.finding(greatest, known));
        }
        // An estimate must not stand in for a proof that could not be cached.
        let may_guess = is_fresh || self.aim == Aim::Play;
        if let Some(memo) = memo.filter(|memo| may_guess && settles(memo, depth, window)) {
            return Some(scale.finding(memo.estimate, known));
        }
        let (first, nodes_before) = (self.moves.len(), self.nodes);
        let best = memo.map(|memo| memo.best);
        self.nodes += self.moves.push(position, mover, scale, depth, best);
        self.frames.push(Frame {
            mover,
            depth,
            window,
            key,
            is_fresh,
            nodes_before,
            first,
            next: first,
            end: self.moves.len(),
            attempt: Attempt::Full,
            known,
            found: Finding {
                estimate: -INFINITE,
                proved: Bounds::new(known.low, known.low),
            },
            best: first,
        });
        None
    }

    /// Stores never shrink, so nothing from before a capture can come round again.
    fn is_fresh(&self) -> bool {
        match self.history.positions() {
            [.., before, now] if now.game().ends_by_repetition() => Player::BOTH
                .iter()
                .any(|&player| before.store(player) != now.store(player)),
            _ => true,
        }
    }

    /// Takes in what was found about the top frame's move, and says whether the frame is done.
    #[inline]
    fn record(&mut self, finding: Finding) -> bool {
        let frame = self.frames.last_mut().expect("a move has a frame");
        let alpha = frame.window.alpha.max(frame.found.estimate);
        if finding.estimate > alpha {
            let again = match frame.attempt {
                Attempt::Shallow => Some(Attempt::Narrow),
                Attempt::Narrow if finding.estimate < frame.window.beta => Some(Attempt::Full),
                _ => None,
            };
            if let Some(attempt) = again {
                frame.attempt = attempt;
                return false;
            }
        }
        frame.found.proved = frame.found.proved.max(finding.proved);
        if finding.estimate > frame.found.estimate {
            frame.found.estimate = finding.estimate;
            frame.best = frame.next;
        }
        frame.next += 1;
        let is_late = frame.next - frame.first >= 2 && frame.depth >= 3 * TURN;
        frame.attempt = if is_late && self.aim == Aim::Play {
            Attempt::Shallow
        } else if frame.depth > TURN {
            Attempt::Narrow
        } else {
            Attempt::Full
        };
        frame.next == frame.end
            || frame.found.estimate >= frame.window.beta
            || frame.found.proved.low >= frame.known.high
    }

    /// Pops the top frame, and judges the move that led to it for the player who made it.
    fn leave(&mut self) -> Finding {
        let mut frame = self.frames.pop().expect("a frame is done");
        if frame.next < frame.end {
            frame.found.proved.high = frame.known.high;
        }
        let proved = frame.known.and(frame.found.proved);
        let finding = self.scale.finding(frame.found.estimate, proved);
        let side = if finding.estimate >= frame.window.beta {
            self.moves.praise(frame.best, frame.mover, frame.depth);
            Side::AtLeast
        } else if finding.estimate > frame.window.alpha {
            Side::Inside
        } else {
            Side::AtMost
        };
        if let Some(key) = frame.key {
            let memo = Memo {
                estimate: finding.estimate,
                side,
                depth: frame.depth,
                proved: if frame.is_fresh { proved } else { frame.known },
                best: self.moves.rank(frame.best),
            };
            let banked = self.scale.banked(self.history.position(), frame.mover);
            self.cache
                .put(key, banked, memo, self.nodes - frame.nodes_before);
        }
        self.moves.truncate(frame.first);
        self.history.pop();
        let maker = self.frames.last().map_or(self.asker, |below| below.mover);
        if maker == frame.mover {
            finding
        } else {
            -finding
        }
    }
}

/// Whether a remembered estimate is as good as a search. A win or loss is believed only from
/// bounds, or it would hide the proof.
fn settles(memo: &Memo, depth: i32, window: Window) -> bool {
    let fits = match memo.side {
        Side::AtMost => memo.estimate <= window.alpha,
        Side::Inside => true,
        Side::AtLeast => memo.estimate >= window.beta,
    };
    fits && memo.depth >= depth && memo.estimate.abs() < WON
}
