// A cannon's tour in play.

import { cellName, hasCell, isOver, isWon, plural, sameCell, sentence } from "../api/values.js";
import { classes, set, svg } from "../ui/dom.js";
import { Grid } from "../ui/grid.js";
import { lay, say, showFacts } from "../ui/stage.js";

/** @typedef {Answers["cannon:judge"]} Position */

/**
 * Returns the arcs that join squares, in units of a square.
 * @param {Cell[]} squares
 */
function arcs(squares) {
  const bow = 0.7;
  const arc = (/** @type {Cell} */ to, /** @type {number} */ i) => {
    const from = squares[i];
    const x = (from.col + to.col) / 2 + bow * Math.sign(to.row - from.row);
    const y = (from.row + to.row) / 2 - bow * Math.sign(to.col - from.col);
    return `M${from.col} ${from.row}Q${x} ${y} ${to.col} ${to.row}`;
  };
  return squares.slice(1).map(arc).join("") || undefined;
}

export class CannonPlay {
  solving = false;
  /** @type {Position[]} */
  past = [];
  trail = svg("path", { class: "trail" });
  way = svg("path", { class: "way" });

  /**
   * @param {import("../match.js").Match} match
   * @param {Position} position
   * @param {number} [fewest] the jumps of a shortest tour
   */
  constructor(match, position, fewest) {
    this.match = match;
    this.position = position;
    this.fewest = fewest;
    const rows = position.board.split("\n");
    this.grid = new Grid({ game: "cannon", rows: rows.length, cols: rows[0].length, onPress: (cell) => match.act(() => this.jump(cell)) });
  }

  begin() {
    const { match, grid } = this;
    const moved = () => this.past.length > 0;
    grid.element.append(svg("svg", { viewBox: `-0.5 -0.5 ${grid.cols} ${grid.rows}`, "aria-hidden": "true" }, this.trail, this.way));
    lay({
      viewport: grid.viewport,
      tools: [
        { label: "Shortest path", key: "p", run: match.queued(() => this.toggleSolution()), pressed: () => this.solving },
        { label: "Undo", key: "u", run: match.queued(() => this.update(this.past.pop() ?? this.position)), enabled: moved },
        { label: "Restart", run: match.queued(() => this.update(this.past.splice(0)[0] ?? this.position)), enabled: moved },
      ],
      onKey: (key) => grid.onKey(key),
    });
    grid.moveTo(this.position.current);
    this.show();
  }

  /** The fields of a request that give the present position. */
  get request() {
    const { board, current, goal } = this.position;
    return { board, start: current, goal: goal ?? undefined };
  }

  /** @param {Cell[]} path a solution to number, from the cannon's square */
  draw(path = []) {
    const { board, current, goal, legalMoves } = this.position;
    const rows = board.split("\n");
    this.grid.draw((cell) => {
      const states = classes({
        gun: sameCell(cell, current),
        piece: rows[cell.row][cell.col] === "#",
        goal: sameCell(cell, goal),
        legal: hasCell(legalMoves, cell),
      });
      const jump = path.findIndex((square) => sameCell(cell, square));
      const label = states.replace("gun", "cannon") || "empty";
      return jump > 0 ? { classes: `${states} stop`, label: `${label}, jump ${jump}`, text: String(jump) } : { classes: states, label };
    });
    set(this.trail, { d: arcs([...this.past, this.position].map((position) => position.current)) });
    set(this.way, { d: arcs(path) });
  }

  show() {
    const { position, fewest } = this;
    const jumps = plural(this.past.length, "jump");
    this.draw();
    showFacts(jumps, fewest ? `Best ${fewest}` : "Pasted");
    if (isWon(position)) say(this.past.length === fewest ? `There in ${jumps}, the fewest possible!` : `There in ${jumps}. Well done!`, "won");
    else if (position.legalMoves.length === 0) say("The cannon has no jump from here.", "lost");
    else say(position.goal ? "Jump to a dot, and reach the ring." : "Jump to a dot. This board has no goal.");
  }

  /** @param {Position} position */
  async update(position) {
    this.position = position;
    this.show();
    if (!this.solving || isOver(position)) return;
    const { reachable, moveCount, path, note } = await this.match.call("cannon:solve", this.request);
    this.draw(path);
    if (reachable) say(`${plural(moveCount, "jump")} to go, first to ${cellName(path[1])}.`);
    else say(sentence(note), "warning");
  }

  toggleSolution() {
    this.solving = !this.solving;
    return this.update(this.position);
  }

  /** @param {Cell} cell */
  async jump(cell) {
    if (isOver(this.position) || sameCell(cell, this.position.current)) return;
    const position = await this.match.call("cannon:judge", { ...this.request, moves: [cell] });
    if (position.verdict.rejection) return say(sentence(position.verdict.rejection.message), "warning");
    this.past.push(this.position);
    await this.update(position);
  }
}
