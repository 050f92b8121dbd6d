// How a sudoku's cells and number pad look.

import { hasCell, sameCell } from "../api/values.js";
import { button, classes, html } from "../ui/dom.js";

/** The symbol of each digit, from 0 for none. */
export const symbols = ".123456789ABCDEFG";

/**
 * @typedef {object} Sheet
 * @property {Answers["sudoku:judge"]} position
 * @property {number[][]} marks the pencil marks of each cell
 */

/**
 * @param {import("../ui/grid.js").Grid} grid
 * @param {string} givens
 * @param {Sheet} sheet
 * @param {{step?: SudokuStep, mistakes?: Cell[]}} advice
 */
export function drawSudoku(grid, givens, { position, marks }, { step, mistakes }) {
  const { rows: size, cursor } = grid;
  const boxRows = Math.floor(Math.sqrt(size));
  const boxCols = size / boxRows;
  const chosen = position.entries[grid.indexOf(cursor)];
  grid.element.style.setProperty("--marks", String(boxCols));

  grid.draw((cell, index) => {
    const symbol = position.entries[index];
    const filled = symbol !== ".";
    const digitsOf = (/** @type {SudokuStep["placements"]} */ list = []) => list.filter((item) => sameCell(cell, item.cell)).map(({ digit }) => digit);
    const [placed] = digitsOf(step?.placements);
    const struck = digitsOf(step?.eliminations);
    const pencilled = filled ? [] : [...new Set([...marks[index], ...struck])].sort((a, b) => a - b);
    const states = { given: givens[index] !== ".", conflict: hasCell(position.conflicts, cell), mistake: hasCell(mistakes, cell) };
    const spell = (/** @type {string} */ what, /** @type {number[]} */ digits) => digits.length > 0 && `${what} ${digits.map((digit) => symbols[digit]).join(" ")}`;
    const mark = (/** @type {unknown} */ _, /** @type {number} */ i) =>
      html("span", { class: struck.includes(i + 1) && "struck" }, pencilled.includes(i + 1) ? symbols[i + 1] : "");
    return {
      classes: classes({
        ...states,
        "box-top": cell.row > 0 && cell.row % boxRows === 0,
        "box-left": cell.col > 0 && cell.col % boxCols === 0,
        aligned: cell.row === cursor.row || cell.col === cursor.col,
        alike: filled && symbol === chosen,
        pattern: hasCell(step?.cells, cell),
        placed,
      }),
      label: [filled ? symbol : "empty", classes(states), spell("marks", pencilled), spell("ruled out", struck)].filter(Boolean).join(", "),
      text: filled ? symbol : placed ? symbols[placed] : "",
      children: pencilled.length > 0 && !placed ? [html("div", { class: "marks" }, ...Array.from({ length: size }, mark))] : undefined,
    };
  });
}

/**
 * @param {number} size
 * @param {(digit: number) => void} write
 */
export function numberPad(size, write) {
  const keys = Array.from({ length: size }, (_, i) => button(symbols[i + 1], () => write(i + 1)));
  const pad = html("div", { class: "numbers", role: "group", "aria-label": "Digits" }, ...keys);
  pad.style.setProperty("--keys", String(size > 9 ? size / 2 : size));
  return pad;
}
