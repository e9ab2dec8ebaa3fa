// A board in ink, as SVG that needs no style sheet. It has the shape and the piles of the board on the screen.
import type { Layout, Mark, Side } from "../../base/api/types";
import { arrowPath } from "../board/arrow";
import { type Bowl, fitBoard, isDeep, isStore, type Point } from "../board/geometry";
import { letterOf, pitLabel } from "../board/labels";
import { isClaim, markIcons } from "../board/marks";
import { pile, stoneSize } from "../board/piles";
import { icons } from "../ui/icons";

export interface Look {
  near?: Side;
  /** Names the columns, with letters, which cannot be taken for counts. */
  lettered?: boolean;
  /** Gives each pit its own label, in a small circle. */
  labelled?: boolean;
  /** A board to play on: it shows only where the beans go at the start. */
  blank?: boolean;
  /** Draws arrows and bold rims in blue, not in black. */
  coloured?: boolean;
}

export interface Contents {
  /** Empty for a diagram to fill in by hand. */
  counts: number[];
  marks?: Mark[];
  /** Holes with a bold rim. */
  pits?: number[];
  arrows?: [from: number, to: number][];
}

const PITCH = 100;
const MARGIN = 14;
/** Past this many, seeds would hide one another, and the number stands for them. */
export const MOST_DRAWN = 10;
const GREY = "#e2e2e2";
const BLUE = "#0b5fd8";

const xy = ({ x, y }: Point) => `${Math.round(x)} ${Math.round(y)}`;

const outline = ({ x, y, width, height }: Bowl, more: string) =>
  `<rect x="${Math.round(x - width / 2)}" y="${Math.round(y - height / 2)}" width="${Math.round(width)}" height="${Math.round(height)}" rx="${Math.round(Math.min(width, height) / 2)}"${more}/>`;

const circle = ({ x, y }: Point, radius: number, more: string) =>
  `<circle cx="${Math.round(x)}" cy="${Math.round(y)}" r="${Math.round(radius)}"${more}/>`;

/** Not every program that shows SVG can centre a text vertically, so the baseline is worked out here. */
const text = ({ x, y }: Point, size: number, words: string | number) =>
  `<text x="${Math.round(x)}" y="${Math.round(y + size * 0.36)}" font-size="${size}" fill="#000" stroke="none">${words}</text>`;

/** One of the page's icons on a disc. */
const sign = (place: Point, icon: keyof typeof icons, isDark: boolean) =>
  `${circle(place, 17, ` fill="${isDark ? "#000" : "#fff"}"`)}<path transform="translate(${xy({ x: place.x - 12, y: place.y - 12 })})" d="${icons[icon]}"${isDark ? ' stroke="#fff"' : ""}/>`;

function sowingArrow(points: Point[]): string {
  const [from, to] = points.slice(-2) as [Point, Point];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number) => xy({ x: to.x - 9 * Math.cos(angle + turn), y: to.y - 9 * Math.sin(angle + turn) });
  return `M${points.map(xy).join(" ")}M${barb(0.7)} ${xy(to)} ${barb(-0.7)}`;
}

/** Draws the positions of one board. */
export class DiagramPainter {
  readonly bowls: Bowl[];
  /** The picture's size. Its corner is at `-MARGIN` on both axes. */
  readonly width: number;
  readonly height: number;
  /** What is the same in every position. */
  readonly board: string;
  #piles: ((seed: number) => Point)[];
  #stone: number;

  constructor(
    readonly layout: Layout,
    readonly look: Look = {},
  ) {
    const { near = "south", lettered, labelled, blank } = look;
    const { rows, columns, holes } = layout;
    const breadth = rows * (isDeep(layout) ? 142 : 190) + 50;
    const drawn = fitBoard(layout, PITCH * (columns + 0.8), breadth, near, { small: true, upright: false });
    // Beans need deeper pits than the screen gives.
    const stretch = blank && !isDeep(layout) ? 1.4 : 1;
    const deeper = ({ x, y }: Point) => ({ x, y: y * stretch });
    this.bowls = drawn.bowls.map((bowl) => ({
      ...deeper(bowl),
      width: bowl.width,
      height: bowl.height * stretch,
      badge: deeper(bowl.badge),
      label: deeper(bowl.label),
      flag: deeper(bowl.flag),
      sign: deeper(bowl.sign),
      status: deeper(bowl.status),
    }));
    this.width = Math.round(drawn.width) + 2 * MARGIN;
    this.height = Math.round(drawn.height * stretch) + 2 * MARGIN;
    this.#stone = stoneSize(this.bowls[0] as Bowl, 6.5);
    this.#piles = this.bowls.map((bowl, hole) => pile(bowl, this.#stone, hole + 1));

    const rims = holes.map(({ owner }, hole) => outline(this.#bowl(hole), owner === near ? "" : ` fill="${GREY}"`));
    const signs = holes.map(({ feature, number, owner }, hole) => {
      const { label, sign: shoulder, y } = this.#bowl(hole);
      const marked = feature ? sign(shoulder, feature, false) : "";
      if (!number || !(lettered || labelled)) return marked;
      if (lettered) {
        return marked + (owner === near ? text({ ...label, y: label.y - 10 }, 38, letterOf(number)) : "");
      }
      const place = { ...label, y: label.y + Math.sign(y - label.y) * 7 };
      return marked + circle(place, 16, ' fill="#fff" stroke-width="1.5"') + text(place, 22, pitLabel(layout, hole));
    });
    this.board = [
      `<rect x="${3 - MARGIN}" y="${3 - MARGIN}" width="${this.width - 6}" height="${this.height - 6}" rx="45" fill="#fff"/>`,
      `<path d="${drawn.arrows.map((points) => sowingArrow(points.map(deeper))).join("")}"/>`,
      ...rims,
      ...signs,
    ].join("");
  }

  #bowl(hole: number): Bowl {
    return this.bowls[hole] as Bowl;
  }

  #seeds(hole: number, count: number): string {
    const bowl = this.#bowl(hole);
    const isDrawn = this.layout.holes.some((each, index) => index === hole && !isStore(each)) && count <= MOST_DRAWN;
    if (!isDrawn) return this.look.blank && !count ? "" : text(bowl, count > 99 ? 42 : 52, count);
    const seeds = Array.from({ length: count }, (_, seed) => this.#piles[hole]?.(seed) as Point);
    const dashed = ' stroke-width=".6" stroke-dasharray="1.5 2"';
    if (this.look.blank) return seeds.map((seed) => circle(seed, this.#stone * 0.39, dashed)).join("");
    if (!count) return "";
    const badge = { x: bowl.badge.x, y: bowl.badge.y + Math.sign(bowl.badge.y - bowl.y) * 12 };
    const dots = seeds.map((seed) => `M${xy(seed)}h.1`).join("");
    return `<path d="${dots}" stroke-width="${Math.round(this.#stone * 0.78)}"/>${text(badge, 34, count)}`;
  }

  /** What is drawn over `board`, in pieces that recur from one position to the next. */
  pieces({ counts, marks = [], pits = [], arrows = [] }: Contents): string[] {
    const { near = "south", coloured } = this.look;
    const ink = coloured ? BLUE : "#000";
    const arrow = ([from, to]: [number, number]) => arrowPath(this.#bowl(from), this.#bowl(to), PITCH * 1.1);
    return [
      ...pits.map((hole) => outline(this.#bowl(hole), ` stroke="${ink}" stroke-width="10"`)),
      ...counts.map((count, hole) => this.#seeds(hole, count)),
      ...marks.map((mark) => {
        const [bowl, icon, isFar] = [this.#bowl(mark.hole), markIcons[mark.kind], mark.by !== near];
        if (!isClaim(mark)) return sign(bowl.status, icon, isFar);
        if (counts[mark.hole] !== 0) return sign(bowl.flag, icon, isFar);
        // On a rim it is easily taken for the neighbour's, and an empty pit has room.
        return `<g transform="translate(${xy(bowl)}) scale(1.9)">${sign({ x: 0, y: 0 }, icon, isFar)}</g>`;
      }),
      ...arrows.map((ends) => `<path d="${arrow(ends)}" fill="${ink}" stroke="#fff"/>`),
    ].filter(Boolean);
  }

  /** Where a hole lies, in hundredths of the picture. */
  placeOf(hole: number): Record<"left" | "top" | "width" | "height", number> {
    const { x, y, width, height } = this.#bowl(hole);
    const [across, down] = [100 / this.width, 100 / this.height];
    const [left, top] = [(x - width / 2 + MARGIN) * across, (y - height / 2 + MARGIN) * down];
    return { left, top, width: width * across, height: height * down };
  }

  get viewBox(): string {
    return `${-MARGIN} ${-MARGIN} ${this.width} ${this.height}`;
  }

  /** All that goes inside an `svg` element with this `viewBox`. The last group holds the position. */
  draw(contents: Contents, board = this.board): string {
    const pen = `fill="none" stroke="#000" stroke-width="${this.look.blank ? 1.6 : 2.5}" stroke-linecap="round" stroke-linejoin="round"`;
    const font = 'font-family="Nunito,Arial,sans-serif" font-weight="800" text-anchor="middle"';
    return `<g ${pen} ${font}>${board}<g>${this.pieces(contents).join("")}</g></g>`;
  }
}
