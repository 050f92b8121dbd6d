// Starts the game that the address names, and again whenever the address changes.

import { addressOf, readAddress } from "./address.js";
import { cannon } from "./games/cannon.js";
import { gomoku } from "./games/gomoku.js";
import { maze } from "./games/maze.js";
import { minesweeper } from "./games/minesweeper.js";
import { sudoku } from "./games/sudoku.js";
import { Match } from "./match.js";
import { byID, html, set } from "./ui/dom.js";
import { showSetup } from "./ui/setup.js";
import { clear, showFailure } from "./ui/stage.js";

const games = [sudoku, gomoku, minesweeper, maze, cannon];
const links = new Map(games.map((game) => [game, html("a", { href: addressOf(game.name) }, game.title)]));

/** @type {Match | undefined} */
let match;

function start() {
  const address = readAddress();
  const game = games.find(({ name }) => name === address.game) ?? games[0];
  const params = { ...Object.fromEntries(game.options.map(({ name, initial = "" }) => [name, initial])), ...address.params };

  document.title = `${game.title} · puzzled`;
  for (const [other, link] of links) set(link, { "aria-current": other === game && "page" });
  showSetup(game, params, (chosen) => {
    const next = addressOf(game.name, chosen);
    if (next !== location.hash) history.pushState(null, "", next);
    start();
  });
  clear(game.name);

  match?.end();
  const started = (match = new Match(game.name, params));
  started.act(() => game.start(started), (error) => showFailure(error, params.board));
}

for (const link of links.values()) {
  // The open game's own tab must not throw that game away.
  link.addEventListener("click", (event) => link.hasAttribute("aria-current") && event.preventDefault());
}
byID("games").append(...links.values());
addEventListener("popstate", start);
start();
