import { enumValue, numeric } from "../api/values.js";
import { difficulty, named, squares } from "./game.js";
import { SudokuPlay } from "./sudoku-play.js";

/** @import { Game, Params } from "./game.js" */

const hasLevels = (/** @type {Params} */ { size }) => size !== "4";

/** @type {Game} */
export const sudoku = {
  name: "sudoku",
  title: "Sudoku",
  options: [
    { ...difficulty, when: hasLevels },
    { name: "size", label: "Size", choices: squares(4, 6, 9, 12, 16), initial: "9" },
    { name: "symmetry", label: "Symmetry", choices: [...named("none"), ["rotate_180", "Half turn"], ["mirror_both", "Mirrors"]], initial: "none" },
  ],
  example: "One line or a grid, such as\n.21.\n3.2.\n....\n13..",
  help: [
    "Fill the grid so that no digit repeats in a row, a column or a box.",
    "Pick a cell with a click or the arrow keys, then type a digit or use the pad. Backspace erases.",
    "N switches to pencil marks, and U undoes. H explains the easiest next step, and H again takes it.",
  ],

  async start(match) {
    const { params } = match;
    const puzzle = params.board
      ? undefined
      : await match.call("sudoku:generate", {
          seed: params.seed,
          size: numeric(params.size),
          difficulty: hasLevels(params) ? enumValue("DIFFICULTY", params.difficulty) : undefined,
          symmetry: params.symmetry === "none" ? undefined : enumValue("SUDOKU_SYMMETRY", params.symmetry),
        });
    if (puzzle) match.keepSeed(puzzle.seed);
    // Before any move, the entries are the givens in canonical form.
    const position = await match.call("sudoku:judge", { board: puzzle?.board ?? params.board });
    new SudokuPlay(match, position, puzzle?.rating).begin();
  },
};
