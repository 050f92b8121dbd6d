// A walk through a maze. Keys that come while a call is out go together in the next one.

import { isWon, plural, sentence } from "../api/values.js";
import { onSwipe } from "../ui/gestures.js";
import { lay, say, showFacts } from "../ui/stage.js";
import { directionPad, directions, MazeView } from "./maze-view.js";

/** @type {Record<string, string>} */
const letterOfKey = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", w: "U", s: "D", a: "L", d: "R" };

export class MazePlay {
  /** The moves that led somewhere, since the start. */
  steps = "";
  solving = false;
  /** @type {{moves: string} | undefined} The batch that still takes keys. */
  batch;

  /**
   * @param {import("../match.js").Match} match
   * @param {object} source the fields of a request that give the maze
   * @param {Answers["maze:judge"]} position with its board
   * @param {boolean} generated
   */
  constructor(match, source, position, generated) {
    this.match = match;
    this.source = source;
    this.position = position;
    this.start = position.current;
    /** The moves that one key makes: a generated maze's rooms are two tiles apart. */
    this.stride = generated ? 2 : 1;
    this.view = new MazeView(position, generated || position.rooms);
  }

  begin() {
    const step = (/** @type {string} */ letter) => this.step(letter);
    // A key that comes after a tool must not join a batch from before it.
    const after = (/** @type {() => Promise<void>} */ action) => () => {
      this.batch = undefined;
      this.match.act(action);
    };
    const moved = () => this.steps !== "";
    onSwipe(this.view.element, step);
    lay({
      viewport: this.view.viewport,
      pad: directionPad(step),
      tools: [
        { label: "Solution", key: "p", run: after(() => this.toggleSolution()), pressed: () => this.solving },
        { label: "Undo", key: "u", run: after(() => this.rewind(this.steps.slice(0, -this.stride))), enabled: moved },
        { label: "Restart", run: after(() => this.rewind("")), enabled: moved },
      ],
      onKey: (key) => {
        if (key in letterOfKey) step(letterOfKey[key]);
        return key in letterOfKey;
      },
    });
    this.show();
  }

  show() {
    const { position, view } = this;
    const count = plural(this.steps.length / this.stride, "step");
    view.drawWalk(this.start, this.steps, position.current);
    showFacts(`${view.size.rows}×${view.size.cols}`, count);
    const ways = [...position.legalMoves].map((letter) => directions[letter].name);
    if (isWon(position)) say(`Out in ${count}. Well done!`, "won");
    else if (ways.length === 0) say("The start is walled in.", "warning");
    else say(`You can go ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(ways)}.`);
  }

  /** @param {string} letter */
  step(letter) {
    if (!this.batch) {
      const batch = (this.batch = { moves: "" });
      this.match.act(() => {
        if (this.batch === batch) this.batch = undefined;
        return this.walk(batch.moves);
      });
    }
    this.batch.moves += letter.repeat(this.stride);
  }

  /** @param {string} moves */
  async walk(moves) {
    if (isWon(this.position)) return;
    const request = { ...this.source, start: this.position.current, moves, skipBlocked: true, includeSteps: true };
    this.position = await this.match.call("maze:judge", request);
    this.steps += this.position.steps;
    this.show();
    await this.showSolution();
  }

  /** @param {string} steps the part of the walk to keep */
  async rewind(steps) {
    this.position = await this.match.call("maze:judge", { ...this.source, moves: steps });
    this.steps = steps;
    this.show();
    await this.showSolution();
  }

  toggleSolution() {
    this.solving = !this.solving;
    return this.showSolution();
  }

  async showSolution() {
    const { current } = this.position;
    if (!this.solving || isWon(this.position)) return this.view.drawWay(current, "");
    const { reachable, moves, note } = await this.match.call("maze:solve", { ...this.source, start: current });
    this.view.drawWay(current, moves);
    if (reachable) say(`The goal is ${plural(moves.length / this.stride, "step")} away: go ${directions[moves[0]].name}.`);
    else say(sentence(note), "warning");
  }
}
