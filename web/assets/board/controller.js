/** @import {ControllerOptions, ControllerState, Game, Move, Place, RenderOptions} from './types.js' */
import { durationOf } from './animation.js';
import { html } from './dom.js';
import { renderBoard } from './draw.js';
import { listenToKeys, listenToPointer } from './input.js';
import { oneOf } from './look.js';
import { matching } from './moves.js';
import { choiceOf, promptFor, spoken } from './prompts.js';
import { Selection } from './selection.js';
import { AI_DIFFICULTIES, act, loadGame, makeMove } from './server.js';

/** The least time, in milliseconds, that a move stays on the board before the engine's next. */
const SHORTEST_PAUSE = 60;

/**
 * Mounts a game in a container: it takes people's moves, asks for the engine's, and draws both.
 * @param {HTMLElement} container @param {Game} game @param {ControllerOptions} [opts]
 */
export const createGameController = (container, game, opts = {}) => new Controller(container, game, opts);

/** Runs one game. The methods that ask the server return promises, which never reject. */
export class Controller {
  #opts;
  #renderOpts;
  /** The game as it stands. */
  #game;
  /** Its game is what the board shows, which in a replay is an earlier one. */
  #selection;
  /** @type {Place|null} */
  #cursor = null;
  /** @type {AbortController|undefined} */
  #thinking;
  #life = new AbortController();
  /** Requests run one after the other. */
  #queue = Promise.resolve();
  #waiting = 0;
  #area = html('div', { class: 'mce-area', tabindex: 0, role: 'application', 'aria-label': 'Board. Arrow keys go from square to square, and Enter selects or moves.' });
  #prompt = html('div', { class: 'mce-prompt' });
  #voice = html('div', { class: 'mce-spoken', 'aria-live': 'polite' });

  /** @param {HTMLElement} container @param {Game} game @param {ControllerOptions} opts */
  constructor(container, game, opts) {
    this.#opts = opts;
    this.#renderOpts = { animate: true, ...opts.renderOpts };
    this.#game = game;
    this.#selection = new Selection(game, []);
    container.append(this.#area, this.#voice);
    (opts.promptContainer ?? container).append(this.#prompt);

    const listener = {
      selected: () => this.#selection.place,
      press: (/** @type {Place|null} */ place) => this.#press(place),
      drop: (/** @type {Place|null} */ place) => this.#proceed(this.#selection.drop(place), place),
      cancel: () => this.#show(this.getShown()),
      point: (/** @type {Place|null} */ place) => this.#point(place),
    };
    const { signal } = this.#life;
    listenToPointer(this.#area, listener, signal);
    listenToKeys(this.#area, listener, signal);
    // A browser may keep a page that it has left, and its requests with it.
    addEventListener('pagehide', () => this.#setThinking(undefined), { signal });
    addEventListener('pageshow', (event) => event.persisted && this.#request(async () => this.#accept(await loadGame(game.id))), { signal });

    const level = opts.aiDifficulty ?? 'medium';
    const seats = Object.entries(opts.players ?? {}).map(([color, who]) => [color, who === 'ai' ? level : who]);
    /** Resolves once the seats are taken and the board is drawn. */
    this.ready = this.#request(async () => this.#accept(seats.length ? await act(game, 'seats', Object.fromEntries(seats)) : game));
  }

  /** Returns the game as it stands. */
  getGame() {
    return this.#game;
  }

  /** Returns the game as the board shows it, which differs after showPly. */
  getShown() {
    return this.#selection.game;
  }

  /** Reports whether the engine is choosing a move. */
  isThinking() {
    return this.#thinking !== undefined;
  }

  /** Plays a legal move, one that has the given fields, or text in SAN or coordinates. @param {Partial<Move>|string} move */
  play(move) {
    return this.#send(typeof move === 'string' ? move : matching(this.#selection.moves, move) ?? JSON.stringify(move));
  }

  /** Takes back a person's last move, with the engine's after it. */
  undo() {
    return this.#change('undo');
  }

  /** Plays again what undo took back. */
  redo() {
    return this.#change('redo');
  }

  /** Resigns for the person who is to move, or else for the first who is still playing. */
  forfeit() {
    return this.#change('resign');
  }

  /** Sets the level of every seat that the engine has. @param {string} level */
  setDifficulty(level) {
    const seat = oneOf('level', level, AI_DIFFICULTIES);
    return this.#change('seats', Object.fromEntries(this.#game.players.filter((p) => p.seat !== 'human').map((p) => [p.color, seat])));
  }

  /** Shows the game after so many moves, and leaves it as it is. @param {number|((ply: number) => number)} ply A function is given the ply on show. */
  showPly(ply) {
    return this.#request(async () => {
      const wanted = Math.max(0, typeof ply === 'function' ? ply(this.getShown().ply) : ply);
      this.#show(wanted >= this.#game.ply ? this.#game : await loadGame(this.#game.id, wanted));
    });
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    this.setRenderOpts({ flipped });
  }

  /** Merges options into those that the board is drawn with. @param {RenderOptions} opts */
  setRenderOpts(opts) {
    Object.assign(this.#renderOpts, opts);
    this.render();
  }

  /** Stops the engine and takes the board away. The game stays on the server. */
  destroy() {
    this.#life.abort();
    this.#thinking?.abort();
    this.#thinking = undefined;
    for (const element of [this.#area, this.#prompt, this.#voice]) element.remove();
  }

  /** Draws the board again. @param {RenderOptions} [once] Options for this drawing alone. */
  render(once) {
    if (this.#life.signal.aborted) return;
    const selection = this.#selection;
    const { game, moves, choices } = selection;
    const opts = {
      selected: selection.place, legalMoves: selection.marks, cursor: this.#cursor,
      highlights: game.roll && selection.place === null ? [...new Set(moves.flatMap((m) => m.from ?? []))] : [],
      ...this.#renderOpts, ...once,
    };
    const hadFocus = [this.#area, this.#prompt].some((part) => part.contains(document.activeElement));
    if (this.#opts.customRender) this.#opts.customRender(selection.preview, this.#state());
    else renderBoard(this.#area, selection.preview, opts);
    this.#prompt.replaceChildren(...promptFor(game, {
      moves, placingWall: selection.walls.length > 0, pass: (passes) => this.#proceed(selection.settle(passes)),
      handOver: () => this.#change('handover'), cancel: () => this.#show(game),
    }));
    if (hadFocus) this.#area.focus({ preventScroll: true });
    if (choices.length > 0 && !this.#callerChooses()) {
      this.#area.appendChild(choiceOf(game, choices, Boolean(opts.flipped), (move) => this.#choose(move))).querySelector('button')?.focus({ preventScroll: true });
    }
    this.#opts.onRender?.(game, opts);
  }

  /** @returns {ControllerState} */
  #state(game = this.getShown(), moves = this.#selection.moves) {
    return {
      selected: this.#selection.place, lastMove: game.lastMove, flipped: Boolean(this.#renderOpts.flipped),
      aiThinking: this.isThinking(), gameOver: Boolean(game.result), getLegalMoves: () => moves,
    };
  }

  /** @param {Game} game @param {RenderOptions} [once] */
  #show(game, once) {
    const legal = game.legalMoves;
    this.#selection = new Selection(game, (legal.length > 0 && this.#opts.getLegalMovesOverride?.(game, this.#state(game, legal))) || legal);
    this.render(once);
  }

  /** @param {Place|null} place */
  #point(place) {
    this.#cursor = place;
    if (place !== null) this.#voice.textContent = spoken(this.getShown(), place);
    this.render();
  }

  /** @param {Place|null} place */
  #press(place) {
    const selection = this.#selection;
    const api = { selected: selection.place, executeMove: this.play.bind(this), getLegalMoves: () => selection.moves, render: () => this.render() };
    if (typeof place === 'number' && this.#opts.onSquareClick?.(place, selection.game, api)) return;
    if (selection.moves.length === 0) return;
    const move = selection.press(place);
    const piece = typeof place === 'number' && selection.place === place && selection.game.board[place];
    if (piece && !move && selection.choices.length === 0) this.#opts.onSelect?.(place, piece, selection.marks);
    this.#proceed(move);
  }

  /** Sends a move that is complete, or shows what it still needs. @param {Move|undefined} move @param {Place|null} [draggedTo] */
  #proceed(move, draggedTo) {
    const once = { settled: typeof draggedTo === 'number' ? draggedTo : undefined };
    if (move) {
      this.#send(move, once);
      return;
    }
    this.render(once);
    const { choices, game } = this.#selection;
    if (this.#callerChooses()) {
      const charOf = (/** @type {Move} */ m) => (m.piece ?? game.board[m.from ?? -1])?.char.toLowerCase();
      this.#opts.onPromotionNeeded?.(choices, game.turn, (char) => this.#choose(choices.find((m) => charOf(m) === char?.toLowerCase())));
    }
  }

  #callerChooses() {
    return Boolean(this.#opts.onPromotionNeeded) && this.#selection.choices.some((m) => m.piece) && !this.#selection.choices.some((m) => m.label);
  }

  /** @param {Move|undefined} choice */
  #choose(choice) {
    if (choice) this.#proceed(this.#selection.choose(choice));
    else this.#show(this.getShown());
  }

  /** @param {Move|string} move @param {RenderOptions} [once] */
  #send(move, once) {
    const shown = this.getShown();
    this.#selection = new Selection(this.#selection.preview, []);
    return this.#request(async () => {
      try {
        if (typeof move !== 'string') await this.#announce(move);
        await this.#acceptMove(await makeMove(shown, move), shown, once);
      } catch (error) {
        this.#show(shown);
        throw error;
      }
    });
  }

  /** @param {string} action @param {object} [body] */
  #change(action, body) {
    return this.#request(async () => {
      this.#setThinking(undefined);
      this.#accept(await act(this.#game, action, body));
    });
  }

  /** Runs a task after those before it. Once none is left, the engine may think. @param {() => Promise<void>} task */
  #request(task) {
    this.#waiting++;
    this.#area.ariaBusy = 'true';
    this.#queue = this.#queue
      .then(() => (this.#life.signal.aborted ? undefined : task()))
      .catch((error) => this.#fail(error))
      .finally(() => {
        if (--this.#waiting === 0) this.#think();
        this.#area.ariaBusy = String(this.#waiting > 0 || this.isThinking());
      });
    return this.#queue;
  }

  /** @param {Error} error */
  #fail(error) {
    if (!this.#life.signal.aborted) (this.#opts.onError ?? console.error)(error);
  }

  /** @param {AbortController|undefined} thinking */
  #setThinking(thinking) {
    if (thinking === this.#thinking) return;
    this.#thinking?.abort();
    this.#thinking = thinking;
    this.#opts.onThinking?.(this.isThinking());
  }

  #think() {
    const before = this.#game;
    const { seat } = before.players.find((p) => p.color === before.turn) ?? {};
    if (before.result || seat === 'human' || this.#thinking || this.#life.signal.aborted) return;
    const thinking = new AbortController();
    this.#setThinking(thinking);
    const pause = new Promise((resolve) => { setTimeout(resolve, Math.max(SHORTEST_PAUSE, 1.5 * durationOf(this.#renderOpts))); });
    Promise.all([act(before, 'think', undefined, thinking.signal), pause]).then(([game]) => this.#request(async () => {
      if (this.#thinking !== thinking) return;
      this.#setThinking(undefined);
      if (game.lastMove) await this.#announce(game.lastMove);
      this.#acceptMove(game, before);
    }), (error) => {
      if (this.#thinking !== thinking) return;
      this.#setThinking(undefined);
      this.#area.ariaBusy = 'false';
      this.#fail(error);
    });
  }

  /** Lets onAnimateMove hold a move back. @param {Move} move */
  async #announce(move) {
    const { onAnimateMove } = this.#opts;
    if (onAnimateMove) await new Promise((resolve) => { onAnimateMove(move, this.#game, () => resolve(undefined)); });
  }

  /** @param {Game} game @param {Game} before @param {RenderOptions} [once] */
  #acceptMove(game, before, once) {
    // The engine's move leaves a replay where it is.
    const replaying = before === this.#game && this.getShown().ply < before.ply;
    this.#accept(game, once, replaying, () => {
      const move = game.lastMove, struck = move?.victim ?? move?.to;
      this.#voice.textContent = game.history.at(-1)?.san ?? '';
      this.#opts.onMove?.(move, before, game.casualties[0]);
      if (struck !== undefined) for (const piece of game.casualties) this.#opts.onCaptureEffect?.(struck, piece);
    });
  }

  /**
   * Makes a game the current one, and tells the callbacks what has changed.
   * @param {Game} game @param {RenderOptions} [once] @param {boolean} [keepShown] @param {() => void} [tellOfMove]
   */
  #accept(game, once, keepShown, tellOfMove) {
    if (this.#life.signal.aborted) return;
    const before = this.#game, opts = this.#opts;
    this.#game = game;
    this.#show(keepShown ? this.getShown() : game, once);
    tellOfMove?.();
    if (before.pending && !game.pending) opts.onPendingActionEnd?.();
    if (game.pending) opts.onPendingAction?.(game.pending, game.legalMoves);
    if (game.result && !before.result) opts.onGameEnd?.(game.result);
    if (!game.result && game.turn !== before.turn) opts.onTurnChange?.(game.turn, game.players.findIndex((p) => p.color === game.turn));
  }
}
