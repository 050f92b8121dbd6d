// A sudoku in play.

import { isWon, plural, sentence } from "../api/values.js";
import { button } from "../ui/dom.js";
import { Grid } from "../ui/grid.js";
import { lay, refreshTools, say, showFacts, showNote } from "../ui/stage.js";
import { explain, marksAfter, titleOf } from "./sudoku-hint.js";
import { drawSudoku, numberPad, symbols } from "./sudoku-view.js";

/** @import { Sheet } from "./sudoku-view.js" */

export class SudokuPlay {
  pencil = false;
  /** @type {Sheet[]} */
  past = [];
  /** @type {Answers["sudoku:explain"] | undefined} */
  hint;

  /**
   * @param {import("../match.js").Match} match
   * @param {Answers["sudoku:judge"]} position
   * @param {number} [rating]
   */
  constructor(match, position, rating) {
    this.match = match;
    this.rating = rating;
    this.givens = position.entries;
    this.size = Math.sqrt(this.givens.length);
    /** @type {Sheet} */
    this.sheet = { position, marks: Array.from(this.givens, () => []) };
    // Sixteen pencil marks need a large cell.
    const roomy = this.size > 9 ? 48 : 32;
    this.grid = new Grid({ game: "sudoku", rows: this.size, cols: this.size, roomy, onCursor: () => this.draw() });
    this.pad = numberPad(this.size, (digit) => this.enter(digit));
  }

  begin() {
    const { match, grid } = this;
    const playing = () => !isWon(this.sheet.position);
    lay({
      viewport: grid.viewport,
      pad: this.pad,
      tools: [
        { label: "Notes", key: "n", run: () => this.togglePencil(), pressed: () => this.pencil },
        { label: "Erase", run: () => this.enter(0), enabled: playing },
        { label: "Undo", key: "u", run: match.queued(() => this.undo()), enabled: () => this.past.length > 0 },
        { label: "Hint", key: "h", run: match.queued(() => (this.hint?.steps.length ? this.takeHint() : this.showHint())), enabled: playing },
      ],
      onKey: (key) => {
        const digit = ["Backspace", "Delete", "0"].includes(key) ? 0 : [...symbols].indexOf(key.toUpperCase());
        if (digit < 0 || digit > this.size) return grid.onKey(key);
        this.enter(digit);
        return true;
      },
    });
    grid.moveTo(grid.cellAt(Math.max(this.givens.indexOf("."), 0)));
    this.show(this.sheet);
  }

  draw() {
    drawSudoku(this.grid, this.givens, this.sheet, { step: this.hint?.steps[0], mistakes: this.hint?.mistakes });
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    [this.sheet, this.hint] = [sheet, undefined];
    const { entries, conflicts } = sheet.position;
    this.draw();
    showNote();
    showFacts(this.rating ? `Rating ${this.rating.toFixed(1)}` : "Pasted", `${entries.split(".").length - 1} empty`);
    if (isWon(sheet.position)) say("Solved. Well done!", "won");
    else if (conflicts.length > 0) say(`${plural(conflicts.length, "cell")} in conflict.`, "warning");
    else say("Pick a cell, then a digit.");
  }

  /** @param {Sheet} sheet */
  advance(sheet) {
    this.past.push(this.sheet);
    this.show(sheet);
  }

  undo() {
    this.show(this.past.pop() ?? this.sheet);
  }

  togglePencil() {
    this.pencil = !this.pencil;
    this.pad.classList.toggle("pencil", this.pencil);
    refreshTools();
  }

  /** @param {number} digit 0 erases */
  enter(digit) {
    // The cursor and the mode may change before this move's turn comes.
    const [cell, pencil] = [this.grid.cursor, this.pencil];
    const index = this.grid.indexOf(cell);
    this.match.act(async () => {
      const { position, marks } = this.sheet;
      const [own, empty] = [marks[index], position.entries[index] === "."];
      const unchanged = position.entries[index] === symbols[digit] && (!empty || own.length === 0);
      if (isWon(position) || unchanged) return;
      if (digit === 0 ? !empty : !pencil) return this.write([{ cell, digit }], marks);
      if (!empty) return say("Only an empty cell takes pencil marks.", "warning");
      const toggled = own.includes(digit) ? own.filter((other) => other !== digit) : [...own, digit];
      this.advance({ position, marks: marks.with(index, digit === 0 ? [] : toggled) });
    });
  }

  /**
   * @param {SudokuStep["placements"]} moves
   * @param {number[][]} marks
   */
  async write(moves, marks) {
    const position = await this.match.call("sudoku:judge", { board: this.givens, entries: this.sheet.position.entries, moves });
    if (position.verdict.rejection) say(sentence(position.verdict.rejection.message), "warning");
    else this.advance({ position, marks });
  }

  async showHint() {
    if (isWon(this.sheet.position)) return;
    const hint = (this.hint = await explain(this.match, this.grid, this.givens, this.sheet));
    const [step] = hint.steps;
    this.draw();
    if (step) {
      this.grid.viewport.follow(this.grid.cells[this.grid.indexOf([...step.placements, ...step.eliminations][0].cell)]);
      const action = button("Apply", this.match.queued(() => this.takeHint()), { class: "primary" });
      showNote({ title: titleOf(step), text: step.description, action });
    } else if (hint.outcome === "SUDOKU_OUTCOME_MISTAKE") {
      showNote({ title: plural(hint.mistakes.length, "mistake"), text: "Erase what is marked in red, then ask again." });
    } else {
      showNote({ title: "No hint", text: `This board has ${hint.unsolvable ? "no solution" : "several solutions"}.` });
    }
  }

  async takeHint() {
    if (!this.hint?.steps.length) return;
    await this.write(this.hint.steps[0].placements, marksAfter(this.grid, this.sheet.marks, this.hint));
  }
}
