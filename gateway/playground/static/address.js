// A game's place in the URL: #maze?difficulty=hard&seed=hello. A fragment never
// reaches a server's log, where a seed would give the puzzle away.

/** @import { Params } from "./games/game.js" */

export function readAddress() {
  const [game, ...query] = location.hash.slice(1).split("?");
  /** @type {Params} */
  const params = Object.fromEntries([...new URLSearchParams(query.join("?"))].filter(([, value]) => value));
  return { game, params };
}

/**
 * @param {string} game
 * @param {Params} params
 */
export function addressOf(game, params = {}) {
  const query = String(new URLSearchParams(Object.entries(params).filter(([, value]) => value)));
  return query ? `#${game}?${query}` : `#${game}`;
}
