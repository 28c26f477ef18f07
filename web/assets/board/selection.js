/** @import {Game, Move, Place} from './types.js' */
import { afterFirstStep, byFirstStep, movesFrom, movesTo } from './moves.js';
import { samePlace } from './squares.js';

/** A move in the making: a piece, then a square, then perhaps a choice, then perhaps a wall. */
export class Selection {
  /** @type {Place|null} */
  place = null;
  /** The moves between the two squares, where the player must say which is meant. @type {Move[]} */
  choices = [];
  /** The moves that differ only in where the wall goes. @type {Move[]} */
  walls = [];
  /** @type {Move[]} */
  #candidates = [];

  /** @param {Game} game @param {Move[]} moves Those that the player may make. */
  constructor(game, moves) {
    this.game = game;
    this.moves = moves;
    if (game.pending && moves.length > 0) this.place = game.pending.from;
  }

  /** The moves to mark on the board. @returns {Move[]} */
  get marks() {
    if (this.walls.length > 0) return this.walls.map((m) => ({ text: m.text, to: m.wall }));
    return movesFrom(this.moves, this.place, this.game);
  }

  /** The board as it stands so far. */
  get preview() {
    return this.walls.length > 0 ? afterFirstStep(this.game, this.walls[0]) : this.game;
  }

  /** Takes a click, and returns the move if that completes one. @param {Place|null} place @returns {Move|undefined} */
  press(place) {
    if (this.walls.length > 0) return this.walls.find((m) => m.wall === place);
    const candidates = typeof place === 'number' ? movesTo(this.marks, place) : [];
    if (candidates.length > 0) return this.#narrow(candidates);
    const piece = typeof place === 'number' ? this.game.board[place] : place;
    const selectable = this.moves.length > 0 && piece?.color === this.game.turn && !samePlace(place, this.place);
    this.place = this.game.pending?.from ?? (selectable ? place : null);
    return undefined;
  }

  /** Takes the end of a drag, which selects nothing new. @param {Place|null} place */
  drop(place) {
    if (samePlace(place, this.place)) return undefined;
    return this.press(typeof place === 'number' && movesTo(this.marks, place).length > 0 ? place : null);
  }

  /** Takes one of the choices. @param {Move} choice */
  choose(choice) {
    this.choices = [];
    return this.settle(byFirstStep(this.#candidates).find((group) => group.includes(choice)) ?? []);
  }

  /** @param {Move[]} candidates */
  #narrow(candidates) {
    const groups = byFirstStep(candidates);
    const [{ flag, from, to }] = candidates;
    // An action or a change on the spot is confirmed, since a stray click could be one.
    if (groups.length === 1 && flag !== 'action' && from !== to) return this.settle(candidates);
    this.#candidates = candidates;
    // Promotions come weakest first, and the strongest is usually wanted.
    const firsts = groups.map(([first]) => first);
    this.choices = [...firsts.filter((m) => m.piece).reverse(), ...firsts.filter((m) => !m.piece)];
    return undefined;
  }

  /** Takes moves that differ at most in their wall, and returns the move if there is only one. @param {Move[]} group */
  settle(group) {
    if (group.length === 1) return group[0];
    this.walls = group;
    this.place = null;
    return undefined;
  }
}
