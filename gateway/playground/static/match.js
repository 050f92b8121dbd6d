// One game, from its first call until another takes its place.

import { addressOf } from "./address.js";
import { call } from "./api/client.js";
import { showSeed } from "./ui/setup.js";
import { refreshTools, say, showBusy } from "./ui/stage.js";

export class Match {
  #ending = new AbortController();
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {string} game
   * @param {import("./games/game.js").Params} params
   */
  constructor(game, params) {
    this.game = game;
    this.params = params;
  }

  /** Drops the calls and the actions that are under way, so that none touches the next game. */
  end() {
    this.#ending.abort();
  }

  /**
   * @template {Route} R
   * @param {R} route
   * @param {object} request
   */
  call(route, request) {
    return call(route, request, this.#ending.signal);
  }

  /**
   * Runs an action after all the earlier ones, so that each starts from the position that they left.
   * @param {() => void | Promise<void>} action
   * @param {(error: Error) => void} onError
   */
  act(action, onError = (error) => say(error.message, "warning")) {
    const { signal } = this.#ending;
    this.#waiting++;
    showBusy(true);
    this.#queue = this.#queue.then(async () => {
      try {
        if (!signal.aborted) await action();
      } catch (error) {
        if (error instanceof TypeError) reportError(error); // A fault in the page, not in what was sent.
        if (!signal.aborted) onError(/** @type {Error} */ (error));
      }
      if (signal.aborted) return;
      refreshTools();
      showBusy(--this.#waiting > 0);
    });
  }

  /**
   * Returns a handler that queues an action.
   * @param {() => void | Promise<void>} action
   */
  queued(action) {
    return () => this.act(action);
  }

  /**
   * Puts the seed that the server drew in the address.
   * @param {string} seed
   */
  keepSeed(seed) {
    if (seed === this.params.seed) return;
    this.params.seed = seed;
    history.replaceState(null, "", addressOf(this.game, this.params));
    showSeed(seed);
  }
}
