//! A position as a picture, for notebooks.

use zerna_rules::{Pit, Player, Position, Status, Verdict};

const CELL: f32 = 72.0;
const MARGIN: f32 = 24.0;
const PIT_RADIUS: f32 = 31.0;
/// A fuller hole shows this many; its number is always there.
const MOST_STONES: u16 = 16;
const STONES: [&str; 5] = ["#4f9dde", "#e0574f", "#58b368", "#f2c14e", "#b07fd6"];

pub fn draw(position: &Position) -> String {
    let layout = position.game().layout();
    let width = f32::from(layout.columns) * CELL + MARGIN;
    let board_height = f32::from(layout.rows) * CELL + 2.0 * MARGIN;
    let (height, caption) = (board_height + MARGIN, caption(position));
    let middle = |column: u8| (f32::from(column) + 0.5) * CELL + MARGIN / 2.0;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{position}" font-family="sans-serif" text-anchor="middle" fill="#3b2410"><rect width="{width}" height="{height}" rx="22" fill="#dcb27c"/><text x="{}" y="{}" font-size="15">{caption}</text>"##,
        width / 2.0,
        height - 11.0
    );
    for store in &layout.stores {
        let reach = f32::from(layout.rows - 1) * CELL / 2.0;
        let centre = (middle(store.column), board_height / 2.0);
        svg += &hole(centre, reach, position.store(store.owner), "#6b4322");
    }
    for each in &layout.pits {
        let (pit, x) = (each.pit, middle(each.cell.column));
        let y = (f32::from(each.cell.row) + 0.5) * CELL + MARGIN;
        let seeds = position.pits(pit.owner)[usize::from(pit.number) - 1];
        svg += &hole((x, y), 0.0, seeds, colour(position, pit));
        // An inner row has room for its numbers only inside the pits.
        let (y, fill) = match each.cell.row {
            row if row + 1 == layout.rows => (y + PIT_RADIUS + 16.0, "inherit"),
            0 => (y - PIT_RADIUS - 7.0, "inherit"),
            _ => (y + 18.0, "#dcb27c"),
        };
        svg += &format!(
            r#"<text x="{x}" y="{y}" font-size="11" fill="{fill}">{}</text>"#,
            pit.number
        );
    }
    svg + "</svg>"
}

fn caption(position: &Position) -> String {
    match (position.turn(), position.outcome().map(|it| it.verdict)) {
        (Some(player), _) => format!("{player} to move"),
        (_, Some(Verdict::Winner(player))) => format!("{player} has won"),
        (_, Some(Verdict::Won)) => "Won".into(),
        (_, Some(Verdict::Lost)) => "Lost".into(),
        _ => "A draw".into(),
    }
}

fn colour(position: &Position, pit: Pit) -> &'static str {
    match (position.claimant(pit), position.status(pit)) {
        (Some(Player::South), _) => "#24507a",
        (Some(Player::North), _) => "#7a2430",
        (_, Some(Status::House)) => "#2f5a36",
        (_, Some(Status::Closed)) => "#c49a66",
        _ => "#6b4322",
    }
}

/// A round hole, made longer by `reach` both up and down.
fn hole((x, y): (f32, f32), reach: f32, seeds: u16, colour: &str) -> String {
    let (left, top) = (x - PIT_RADIUS, y - PIT_RADIUS - reach);
    let (width, height) = (2.0 * PIT_RADIUS, 2.0 * (PIT_RADIUS + reach));
    let mut svg = format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{PIT_RADIUS}" fill="{colour}"/>"#
    );
    for stone in 0..seeds.min(MOST_STONES) {
        let (sin, cos) =
            (f32::from(stone) * std::f32::consts::TAU / f32::from(MOST_STONES)).sin_cos();
        let (cx, cy) = (x + 23.0 * sin, y - 23.0 * cos);
        let colour = STONES[usize::from(stone) % STONES.len()];
        svg += &format!(r#"<circle cx="{cx:.1}" cy="{cy:.1}" r="4.3" fill="{colour}"/>"#);
    }
    svg + &format!(
        r##"<text x="{x}" y="{}" font-size="19" font-weight="bold" fill="#fff6e8">{seeds}</text>"##,
        y + 7.0
    )
}
