/** @import {Game, RenderOptions} from './types.js' */
import { svg } from './dom.js';
import { TILE } from './layout.js';
import { rc, samePiece } from './squares.js';

const DEFAULT_DURATION = 200;
const ARC_FRAMES = 12;
const SPARKS = 10;

/** Returns how long a move takes to show, in milliseconds. @param {RenderOptions} opts */
export const durationOf = (opts) =>
  (opts.animate && !matchMedia('(prefers-reduced-motion: reduce)').matches ? opts.animDuration ?? DEFAULT_DURATION : 0);

/** @param {number} x @param {number} y */
const pose = (x, y, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

/**
 * Each style brings a piece to its square from x,y away.
 * @type {Record<string, (x: number, y: number, opts: RenderOptions) => Keyframe[]>}
 */
const STYLES = {
  slide: (x, y, opts) => [{ transform: pose(x, y), easing: opts.animEasing ?? 'ease-out' }, { transform: pose(0, 0) }],
  arc: (x, y, opts) => Array.from({ length: ARC_FRAMES + 1 }, (_, i) => {
    const left = 1 - i / ARC_FRAMES, lift = 4 * left * (1 - left);
    return { transform: pose(x * left, y * left - lift * Math.hypot(x, y) * (opts.animArcHeight ?? 0.25), 1 + lift / 4) };
  }),
  bounce: (x, y) => {
    const past = -TILE / 5 / Math.hypot(x, y);
    return [
      { transform: pose(x, y), easing: 'ease-in' },
      { transform: pose(x * past, y * past), offset: 0.65, easing: 'ease-in-out' },
      { transform: pose(0, 0) },
    ];
  },
  warp: (x, y) => [
    { transform: pose(x, y), opacity: 1 },
    { transform: pose(x, y, 0), opacity: 0, offset: 0.5 },
    { transform: pose(0, 0, 0), opacity: 0, offset: 0.5 },
    { transform: pose(0, 0), opacity: 1 },
  ],
};

/**
 * Works out from two boards which pieces travelled and which went, whatever the rules.
 * @param {Game} before @param {Game} after
 */
export function changes(before, after) {
  const differing = [...after.board.keys()].filter((sq) => !samePiece(before.board[sq], after.board[sq]));
  const left = new Set(differing.filter((sq) => before.board[sq]));
  const arrived = new Set(differing.filter((sq) => after.board[sq]));
  /** @type {{from: number, to: number}[]} */
  const journeys = [];
  /** @param {number|undefined} from @param {number|undefined} to */
  const join = (from, to) => {
    if (from === undefined || to === undefined || from === to || !left.has(from) || !arrived.has(to)) return;
    journeys.push({ from, to });
    left.delete(from);
    arrived.delete(to);
  };
  if (after.ply === before.ply + 1) join(after.lastMove?.from, after.lastMove?.to);
  if (after.ply === before.ply - 1) join(before.lastMove?.to, before.lastMove?.from);
  // What fog covers or uncovers has not moved.
  if (before.fog || after.fog) return { journeys, gone: [] };
  for (const to of arrived) {
    const [row, col] = rc(to, after);
    const distance = (/** @type {number} */ sq) => Math.hypot(rc(sq, after)[0] - row, rc(sq, after)[1] - col);
    join([...left].filter((sq) => samePiece(before.board[sq], after.board[to])).sort((a, b) => distance(a) - distance(b))[0], to);
  }
  return { journeys, gone: [...left] };
}

/** @param {Element} figure @param {number} x @param {number} y @param {RenderOptions} opts */
export function travel(figure, x, y, opts) {
  figure.animate((STYLES[opts.animStyle ?? 'slide'] ?? STYLES.slide)(x, y, opts), durationOf(opts));
}

/** @param {Element} figure @param {RenderOptions} opts */
export function fadeAway(figure, opts) {
  figure.animate({ opacity: [1, 0] }, { duration: durationOf(opts), easing: 'ease-in', fill: 'forwards' }).onfinish = () => figure.remove();
}

/**
 * Plays a ring and sparks around a point of a board.
 * @param {SVGSVGElement} board @param {number} cx @param {number} cy @param {number} tileSize
 * @param {number} [delay] In milliseconds.
 */
export function captureBurst(board, cx, cy, tileSize, delay = 0) {
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: 420, delay, easing: 'ease-out' };
  const ring = svg('circle', { r: tileSize * 0.6, fill: 'none', stroke: '#ff9a3c', 'stroke-width': tileSize * 0.08, opacity: 0 });
  const burst = svg('g', { class: 'mce-burst', transform: `translate(${cx} ${cy})` }, ring);
  board.append(burst);
  for (let i = 0; i < SPARKS; i++) {
    const spark = svg('circle', { r: tileSize * 0.06, fill: i % 2 ? '#ffd54a' : '#ff6a2b', opacity: 0 });
    const angle = (2 * Math.PI * i) / SPARKS, reach = tileSize * (i % 2 ? 0.85 : 0.65);
    burst.append(spark);
    spark.animate({ transform: [pose(0, 0), pose(reach * Math.cos(angle), reach * Math.sin(angle), 0.4)], opacity: [1, 1, 0] }, timing);
  }
  ring.animate({ transform: ['scale(0.3)', 'scale(1.2)'], opacity: [1, 0] }, timing).onfinish = () => burst.remove();
}
