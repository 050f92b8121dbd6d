// A game of minesweeper in play. The layout goes to the judge, and only the view is ever drawn.

import { cellName, enumValue, isOver, isWon, plural } from "../api/values.js";
import { Grid } from "../ui/grid.js";
import { lay, refreshTools, say, showFacts, showNote } from "../ui/stage.js";
import { drawMinefield, percent } from "./minesweeper-view.js";

/** @typedef {Answers["minesweeper:judge"]} Position */

export class MinesweeperPlay {
  flagging = false;
  overlay = false;
  /** @type {Position[]} */
  past = [];
  /** @type {Answers["minesweeper:solve"] | undefined} What the solver says of the present view. */
  analysis;

  /**
   * @param {import("../match.js").Match} match
   * @param {string} board
   * @param {Position} position with no flag yet
   */
  constructor(match, board, position) {
    this.match = match;
    this.board = board;
    this.position = position;
    this.mineCount = position.minesLeft;
    const rows = position.view.split("\n");
    this.grid = new Grid({
      game: "minesweeper",
      rows: rows.length,
      cols: rows[0].length,
      onPress: (cell) => this.press(cell, this.flagging),
      onSecondary: (cell) => this.press(cell, !this.flagging),
    });
  }

  /** @param {Cell} cursor */
  begin(cursor = { row: 0, col: 0 }) {
    const { match, grid } = this;
    lay({
      viewport: grid.viewport,
      tools: [
        { label: "Flag mode", key: "m", run: () => this.toggleFlagging(), pressed: () => this.flagging },
        { label: "Odds", key: "o", run: match.queued(() => this.toggleOverlay()), pressed: () => this.overlay },
        { label: "Undo", key: "u", run: match.queued(() => this.update(this.past.pop() ?? this.position)), enabled: () => this.past.length > 0 },
        { label: "Hint", key: "h", run: match.queued(() => this.showHint()), enabled: () => !isOver(this.position) },
      ],
      onKey: (key) => {
        if (key === "f") this.press(grid.cursor, true);
        return key === "f" || grid.onKey(key);
      },
    });
    grid.moveTo(cursor, Infinity);
    this.show();
  }

  /** @param {Cell} cell */
  symbolAt({ row, col }) {
    return this.position.view[row * (this.grid.cols + 1) + col];
  }

  /** @param {import("./minesweeper-view.js").Advice} advice */
  draw(advice = {}) {
    const odds = this.overlay && !isOver(this.position) ? this.analysis?.probabilities : undefined;
    drawMinefield(this.grid, this.position, odds ?? [], advice);
  }

  show() {
    this.draw();
    showNote();
    showFacts(`${this.grid.rows}×${this.grid.cols}`, isWon(this.position) ? plural(this.mineCount, "mine") : `${plural(this.position.minesLeft, "mine")} left`);
    if (isWon(this.position)) say("Cleared. Well done!", "won");
    else if (isOver(this.position)) say("That was a mine.", "lost");
    else say("Open the safe cells.");
  }

  /** @param {Position} position */
  async update(position) {
    this.position = position;
    // The old odds stay up until the new ones come, or the whole board would flicker.
    this.show();
    this.analysis = undefined;
    if (!this.overlay || isOver(position)) return;
    const { probabilities } = await this.analyse();
    this.draw();
    if (probabilities.length === 0) say("This view is too tangled for exact odds.", "warning");
  }

  async analyse() {
    return (this.analysis ??= await this.match.call("minesweeper:solve", { view: this.position.view, mineCount: this.mineCount }));
  }

  toggleFlagging() {
    this.flagging = !this.flagging;
    refreshTools();
  }

  toggleOverlay() {
    this.overlay = !this.overlay;
    return this.update(this.position);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} flag
   */
  press(cell, flag) {
    // Only a number that the player could see is a chord, not one that an earlier click is about to open.
    const chord = /\d/.test(this.symbolAt(cell));
    this.match.act(async () => {
      if (isOver(this.position)) return;
      const action = chord ? "chord" : !flag ? "reveal" : this.symbolAt(cell) === "F" ? "unflag" : "flag";
      const moves = [{ cell, action: enumValue("MINESWEEPER_ACTION", action) }];
      const position = await this.match.call("minesweeper:judge", { board: this.board, view: this.position.view, moves });
      if (position.view === this.position.view) return;
      this.past.push(this.position);
      await this.update(position);
    });
  }

  async showHint() {
    if (isOver(this.position)) return;
    const { hint, bestMove, probabilities } = await this.analyse();
    if (hint) {
      this.draw(hint);
      this.grid.moveTo([...hint.safeCells, ...hint.mineCells][0]);
      showNote({ title: "Hint", text: hint.description });
    } else if (bestMove) {
      const risk = probabilities.at(this.grid.indexOf(bestMove));
      this.draw({ guess: [bestMove] });
      this.grid.moveTo(bestMove);
      const odds = risk === undefined ? "" : `, with a ${percent(risk)}% chance of a mine`;
      showNote({ title: "No sure move", text: `The best guess is ${cellName(bestMove)}${odds}.` });
    }
  }
}
