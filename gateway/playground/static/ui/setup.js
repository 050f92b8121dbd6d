// The panel that chooses a game: options, a seed or a pasted board.

import { byID, html } from "./dom.js";

/** @import { Game, Option, Params } from "../games/game.js" */

const seed = /** @type {HTMLInputElement} */ (byID("seed"));
const boardText = /** @type {HTMLTextAreaElement} */ (byID("board-text"));

/**
 * @param {Option} option
 * @param {string} value
 */
function field({ name, label, choices }, value) {
  // The address may hold a value that the API takes and the list leaves out.
  const all = choices && (choices.some(([choice]) => choice === value) ? choices : [...choices, [value, value]]);
  const control = all
    ? html("select", { name }, ...all.map(([choice, words]) => html("option", { value: choice, selected: choice === value }, words)))
    : html("input", { name, value, autocomplete: "off", autocapitalize: "off" });
  return html("label", {}, label, control);
}

/** @param {string} id of an element with fields in it */
function valuesIn(id) {
  const controls = /** @type {NodeListOf<HTMLInputElement>} */ (byID(id).querySelectorAll("[name]"));
  return Object.fromEntries([...controls].map(({ name, value }) => [name, value]));
}

/** @param {string} text */
export function showSeed(text) {
  seed.value = text;
}

/**
 * @param {Game} game
 * @param {Params} params
 * @param {(params: Params) => void} play
 */
export function showSetup(game, params, play) {
  const fields = (/** @type {Option[]} */ options) =>
    options.filter(({ when }) => when?.(params) ?? true).map((option) => field(option, params[option.name] ?? ""));
  const focused = byID("options").querySelector(":focus")?.getAttribute("name");
  byID("options").replaceChildren(...fields(game.options));
  byID("options").querySelector(/** @type {"select"} */ (`[name="${focused}"]`))?.focus();
  byID("paste-options").replaceChildren(...fields(game.pasteOptions ?? []));
  byID("help").replaceChildren(...game.help.map((line) => html("li", {}, line)));
  if (params.board || byID("title").textContent !== game.title) boardText.value = params.board ?? "";
  if (params.board) byID("paste").setAttribute("open", "");
  boardText.placeholder = game.example;
  byID("title").textContent = game.title;
  showSeed(params.seed ?? "");

  /** @param {Params} chosen */
  const start = (chosen) => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    play({ ...valuesIn("options"), ...chosen });
    byID("stage").scrollIntoView({ block: "nearest" });
  };
  /** @param {() => Params} chosen */
  const submit = (chosen) => (/** @type {Event} */ event) => {
    event.preventDefault();
    start(chosen());
  };
  byID("new-game").onclick = () => start({});
  byID("seed-form").onsubmit = submit(() => ({ seed: seed.value }));
  byID("paste-form").onsubmit = submit(() => ({ ...valuesIn("paste-options"), board: boardText.value }));
  byID("options").onchange = ({ target }) => {
    const changed = game.options.find(({ name }) => name === /** @type {HTMLSelectElement} */ (target).name);
    play({ ...(changed?.keepsBoard && params), ...valuesIn("options"), seed: seed.value });
  };
}
