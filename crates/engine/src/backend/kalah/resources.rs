//! What the solver may take of this machine, and of a player's time.

use zerna_rules::Game;
use zerna_solver::{Board, Resources, Size, Solver};

use crate::Settings;

/// Left for the program itself, its stacks and its small tables. Unoptimised
/// code is several times as large, and counts once it is mapped, so a debug build leaves more.
const OVERHEAD: u64 = (if cfg!(debug_assertions) { 40 } else { 16 }) << 20;

#[doc(hidden)]
impl From<&Settings> for Resources {
    fn from(settings: &Settings) -> Self {
        let memory = settings
            .memory
            .map_or_else(safe_memory, |bytes| bytes as u64);
        let memory = memory.saturating_sub(OVERHEAD).max(memory / 8);
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        // A thread's stack and workers take up to this much.
        let affordable = (memory >> 20).max(1) as usize;
        Self {
            #[cfg(feature = "native")]
            tables: (settings.home.as_ref())
                .map(|home| zerna_solver::AutomaticTables::new(home, settings.table_cap)),
            #[cfg(feature = "native")]
            copies_tables: settings.copies_tables,
            ..Self::new(
                memory - memory / 16,
                settings.threads.unwrap_or_else(cores).clamp(1, affordable),
            )
        }
    }
}

/// Half of what is free, on the machine and in this process's container.
#[cfg(feature = "native")]
fn safe_memory() -> u64 {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};
    const IF_UNKNOWN: u64 = 2 << 30;
    let mut system = System::new();
    system.refresh_memory();
    let own = sysinfo::get_current_pid().ok().and_then(|pid| {
        let only = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(only, false, ProcessRefreshKind::nothing());
        system.process(pid)?.cgroup_limits()
    });
    // A container's "free" leaves out the file cache, which would be given up.
    let limits = [own, system.cgroup_limits()].into_iter().flatten();
    let rooms = limits.map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let available = Some(system.available_memory()).filter(|bytes| *bytes > 0);
    rooms.chain(available).min().unwrap_or(IF_UNKNOWN) / 2
}

#[cfg(not(feature = "native"))]
fn safe_memory() -> u64 {
    256 << 20
}

/// Play and coaching wait for a proof up to Kalah's four seeds a pit, and up to five where the
/// memory allows a table that keeps it to seconds.
const ALWAYS_PROVED: usize = 48;
const PROVED_WITH_MEMORY: usize = 60;

/// Whether the proof of `board` is worth waiting for.
pub(super) fn is_soon_proved(solver: &Solver, board: Board) -> bool {
    // A table serves boards of about three times its seeds.
    let reach = |levels: usize| 3 * levels.saturating_sub(1);
    let most = match solver.is_short_of_memory() {
        true => reach(solver.levels()).min(ALWAYS_PROVED),
        false => reach(solver.most_levels()).clamp(ALWAYS_PROVED, PROVED_WITH_MEMORY),
    };
    board.seeds() <= most
}

/// The table and cache for play and coaching: what the game's start calls for, up to a size that
/// a family's computer can spare.
pub(super) fn playing_size(solver: &Solver, game: Game) -> Size {
    const MOST_BOARDS: u64 = 600_000_000;
    let seeds = usize::from(game.start().total_seeds()).min(zerna_solver::MAX_SEEDS);
    // A game asks many questions, so it repays more than one solve would.
    modest_size(solver, seeds, 4, MOST_BOARDS)
}

/// What so many `solves` of boards with `seeds` call for, with a small cache and a limit on the table.
pub(super) fn modest_size(solver: &Solver, seeds: usize, solves: u64, most_boards: u64) -> Size {
    const MOST_CACHE: u64 = 128 << 20;
    let size = solver.size_for(solver.expected_nodes(seeds).saturating_mul(solves));
    let fits = |seeds: &usize| solver.variant().boards_up_to(*seeds) <= most_boards;
    let table_seeds = (0..=size.table_seeds.min(seeds)).rfind(fits).unwrap_or(0);
    Size {
        table_seeds,
        saved_seeds: table_seeds,
        cache_bytes: size.cache_bytes.min(MOST_CACHE),
    }
}
