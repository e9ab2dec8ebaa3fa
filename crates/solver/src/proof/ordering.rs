//! Which move a proof tries first. The larger the proof, the more thought the choice is given.
//! Nothing here can change a result.

use super::{
    context::{Context, Goal},
    node::Node,
};
use crate::{
    board::{Board, MAX_PITS},
    forecast::{Forecast, exp2, log2},
};

/// A board that is expected to miss its threshold by this much will need every move tried.
const HOPELESS_MARGIN: f32 = -5.0;
/// From a proof of this size on, each move gets a forecast of its own.
const NODES_FOR_FORECASTS: f32 = 64.0;
/// From this size on, the value network is asked too, unless the margin is wide.
const NODES_FOR_VALUES: f32 = 100.0;
const WIDE_MARGIN: f32 = 10.0;
/// The look-ahead is one node for a proof of this size, and grows as this power of it, to a limit.
const NODES_FOR_LOOKAHEAD: f32 = 30.0;
const LOOKAHEAD_POWER: f32 = 0.6;
const MOST_LOOKAHEAD: f32 = 200.0;
/// A move's share of the look-ahead falls as this power of its work.
const SHARE_POWER: f32 = 1.5;

/// A priority for each open move; the highest is tried first. Adds its look-ahead to `nodes`.
#[inline(always)]
pub(super) fn priorities(
    node: &mut Node,
    context: &Context<'_>,
    nodes: &mut u64,
) -> [i32; MAX_PITS] {
    let Goal {
        board,
        threshold,
        forecast,
    } = node.goal;
    if node.open.0.is_power_of_two() || forecast.margin < HOPELESS_MARGIN {
        return [0; MAX_PITS];
    }
    if forecast.nodes() < 2.0 * NODES_FOR_FORECASTS {
        let question = context.question(board, threshold);
        let priorities;
        (node.goal.forecast, priorities) = context.policy.advise(context.simd, &question);
        if node.goal.forecast.nodes() < NODES_FOR_FORECASTS {
            return priorities;
        }
    }
    look_ahead(node, context, budget(node.goal.forecast), nodes);
    // The bits of positive numbers are in their order.
    (node.forecasts.unwrap_or_default())
        .map(|forecast| -(forecast.with_risk().to_bits().cast_signed()))
}

/// The nodes of look-ahead that a proof is worth.
pub(super) fn budget(forecast: Forecast) -> f32 {
    exp2(LOOKAHEAD_POWER * log2(forecast.nodes() / NODES_FOR_LOOKAHEAD)).min(MOST_LOOKAHEAD)
}

/// Gives the open moves forecasts, improves those that matter with about `budget` more nodes, and
/// gives the forecast that follows for the node.
#[inline(never)]
pub(super) fn look_ahead(
    node: &mut Node,
    context: &Context<'_>,
    budget: f32,
    nodes: &mut u64,
) -> Forecast {
    if node.is_settled() {
        return Forecast::decided(node.bound >= node.goal.threshold);
    }
    let mut forecasts = [Forecast::decided(false); MAX_PITS];
    let asks_values = node.goal.forecast.nodes() >= NODES_FOR_VALUES;
    for pit in node.open {
        let after = node.goal_after(context, pit);
        forecasts[pit] = forecast(context, after, asks_values).through(node.moves[pit]);
    }
    node.forecasts = Some(forecasts);
    if budget >= 1.0 {
        let least = node
            .open
            .map(|pit| forecasts[pit].with_risk())
            .fold(f32::MAX, f32::min);
        let has_hope = forecasts.iter().any(|each| each.is_hopeful());
        let weights = forecasts.map(|each| match has_hope {
            true => exp2(SHARE_POWER * log2(least / each.with_risk())),
            false => each.refuting,
        });
        let total: f32 = node.open.map(|pit| weights[pit]).sum();
        for pit in node.open {
            let share = budget * weights[pit] / total;
            if share >= 1.0 {
                *nodes += 1;
                let mut child = Node::examined(context, node.goal_after(context, pit));
                let found = look_ahead(&mut child, context, share - 1.0, nodes);
                forecasts[pit] = found.through(node.moves[pit]);
            }
        }
        node.forecasts = Some(forecasts);
    }
    Forecast::back_up(node.open.map(|pit| forecasts[pit]))
}

/// The goal of a proof, which no node above has a forecast for.
pub(super) fn first_goal(context: &Context<'_>, board: Board, threshold: i32) -> Goal {
    let mut goal = Goal {
        board,
        threshold,
        ..Goal::default()
    };
    goal.forecast = forecast(context, goal, true);
    goal
}

fn forecast(context: &Context<'_>, goal: Goal, asks_values: bool) -> Forecast {
    let question = context.question(goal.board, goal.threshold);
    let (mut forecast, _) = context.policy.advise(context.simd, &question);
    if asks_values && forecast.margin.abs() < WIDE_MARGIN {
        let value = context
            .net
            .estimate(context.simd, goal.board, context.rules.variant.pits);
        forecast.margin = Forecast::margin(value, goal.threshold, context.value_step());
    }
    forecast
}
