/** @import {Game} from './types.js' */
import { loadGame } from './server.js';

/**
 * Steps through a game's moves without changing it. Each step resolves to the game at that ply.
 * @param {Game} game
 */
export async function createReplay(game) {
  let shown = await loadGame(game.id, 0);
  const total = game.history.length;
  /** @param {number} ply */
  const goToMove = async (ply) => (shown = await loadGame(game.id, Math.max(0, Math.min(total, ply))));
  return {
    goToMove,
    stepForward: () => goToMove(shown.ply + 1),
    stepBack: () => goToMove(shown.ply - 1),
    isAtStart: () => shown.ply === 0,
    isAtEnd: () => shown.ply === total,
    currentMove: () => shown.ply,
    totalMoves: () => total,
    getGame: () => shown,
    /** @param {number} index */
    getMove: (index) => game.history[index],
  };
}
