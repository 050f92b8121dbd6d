// Asks for the easiest next step, and works out what it does to the pencil marks.

import { enumWords, hasCell } from "../api/values.js";

/** @import { Sheet } from "./sudoku-view.js" */
/** @import { Grid } from "../ui/grid.js" */

/**
 * @param {import("../match.js").Match} match
 * @param {Grid} grid
 * @param {string} board
 * @param {Sheet} sheet
 */
export async function explain(match, grid, board, { position: { entries }, marks }) {
  const ask = (/** @type {object[]} */ candidates) => match.call("sudoku:explain", { board, entries, candidates, maxSteps: 1 });
  const pencilled = marks.flatMap((digits, index) => (digits.length > 0 && entries[index] === "." ? [{ cell: grid.cellAt(index), digits }] : []));
  const answer = await ask(pencilled);
  // Marks that lack the right digit are more often unfinished than wrong.
  const sound = pencilled.filter(({ cell }) => !hasCell(answer.mistakes, cell));
  return sound.length < pencilled.length ? ask(sound) : answer;
}

/**
 * An elimination needs every cell's marks to show, where a placement only thins the player's own.
 * @param {Grid} grid
 * @param {number[][]} marks
 * @param {Answers["sudoku:explain"]} hint
 */
export function marksAfter(grid, marks, { steps: [step], candidates }) {
  const possible = new Map(candidates.map(({ cell, digits }) => [grid.indexOf(cell), digits]));
  return marks.map((own, index) => {
    const digits = possible.get(index) ?? [];
    return step.placements.length > 0 ? own.filter((digit) => digits.includes(digit)) : digits;
  });
}

/** @param {SudokuStep} step */
export const titleOf = ({ technique, rating }) => `${enumWords("SUDOKU_TECHNIQUE", technique)} · ${rating.toFixed(1)}`;
