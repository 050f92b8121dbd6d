// A game of gomoku in play: between two people, against the opponent, or as a puzzle.

import { cellName, enumValue, isOver, isWon, plural, sentence } from "../api/values.js";
import { Grid } from "../ui/grid.js";
import { lay, say, showFacts } from "../ui/stage.js";
import { drawGomoku, sideName } from "./gomoku-view.js";

/**
 * @typedef {object} Turn
 * @property {Cell[]} moves all of them since the opening
 * @property {Answers["gomoku:judge"]} position
 * @property {boolean} [spoilt] whether a puzzle can no longer be won in time
 */

export class GomokuPlay {
  /** @type {Turn[]} The positions in which a person moved. */
  past = [];

  /**
   * @param {import("../match.js").Match} match
   * @param {object} opening the fields of a request that give the first position
   * @param {Answers["gomoku:judge"]} position
   * @param {number} [winIn] makes the game a puzzle
   */
  constructor(match, opening, position, winIn) {
    const { mode } = match.params;
    this.match = match;
    this.opening = opening;
    this.winIn = winIn;
    /** The player's side; none when people play both. */
    this.side = winIn ? position.toMove : mode === "two" ? undefined : mode === "white" ? "STONE_WHITE" : "STONE_BLACK";
    /** @type {Turn} */
    this.turn = { moves: [], position };
    const size = position.board.indexOf("\n");
    this.grid = new Grid({ game: "gomoku", rows: size, cols: size, onPress: (cell) => match.act(() => this.play(cell)) });
  }

  async begin() {
    const { match, grid } = this;
    lay({
      viewport: grid.viewport,
      tools: [
        { label: "Undo", key: "u", run: match.queued(() => this.show(this.past.pop() ?? this.turn)), enabled: () => this.past.length > 0 },
        { label: "Hint", key: "h", run: match.queued(() => this.showHint()), enabled: () => this.playing },
        { label: "Restart", run: match.queued(() => this.show(this.past.splice(0)[0] ?? this.turn)), enabled: () => this.past.length > 0 },
      ],
      onKey: (key) => grid.onKey(key),
    });
    grid.moveTo({ row: grid.rows >> 1, col: grid.cols >> 1 });
    this.show(this.turn);
    await this.reply();
  }

  get playing() {
    return !isOver(this.turn.position) && !this.turn.spoilt;
  }

  get opponentToMove() {
    return this.side !== undefined && this.turn.position.toMove !== this.side && this.playing;
  }

  get movesLeft() {
    return (this.winIn ?? 0) - this.past.length;
  }

  /** @param {Cell[]} moves */
  request(moves = this.turn.moves) {
    return { ...this.opening, moves };
  }

  /** @param {Turn} turn */
  show(turn) {
    this.turn = turn;
    const { position, moves, spoilt } = turn;
    const [mover, winner, last] = [sideName(position.toMove), sideName(position.winner), moves.at(-1)];
    drawGomoku(this.grid, position, { last });
    this.grid.element.classList.toggle("open", this.playing && !this.opponentToMove);
    showFacts(this.winIn ? `Win in ${this.winIn}` : plural(moves.length, "move"), last && `Last ${cellName(last)}`);
    if (isWon(position)) {
      if (!this.side) say(`${winner} wins.`, "won");
      else if (position.winner !== this.side) say(`${winner} wins. Undo, or try again.`, "lost");
      else say(this.winIn ? "Puzzle solved. Well done!" : "You win. Well done!", "won");
    } else if (isOver(position)) say("A draw: no move is left.", "warning");
    else if (spoilt) say("That lets the win slip. Undo, and try another move.", "lost");
    else if (this.opponentToMove) say(`${mover} is thinking…`);
    else if (this.winIn) say(`${mover} to play and win in ${this.movesLeft}.`);
    else say(this.side ? `Your move, as ${mover}.` : `${mover} to move.`);
  }

  /** @param {Cell} cell */
  async play(cell) {
    // If the opponent's last try failed, the move is still its own.
    if (this.opponentToMove) return this.reply();
    if (!this.playing) return;
    const moves = [...this.turn.moves, cell];
    const position = await this.match.call("gomoku:judge", this.request(moves));
    if (position.verdict.rejection) return say(sentence(position.verdict.rejection.message), "warning");
    this.past.push(this.turn);
    this.show({ moves, position });
    await this.reply();
  }

  /** @param {string} level */
  suggest(level) {
    const request = { ...this.request(), difficulty: enumValue("DIFFICULTY", level), seed: this.match.params.seed };
    return this.match.call("gomoku:suggest", request);
  }

  async reply() {
    if (!this.opponentToMove) return;
    const { move, seed } = await this.suggest(this.winIn ? "hard" : this.match.params.difficulty);
    this.match.keepSeed(seed);
    if (!move) return;
    const moves = [...this.turn.moves, move];
    const position = await this.match.call("gomoku:judge", this.request(moves));
    const proof = this.winIn && !isOver(position) ? await this.match.call("gomoku:solve", this.request(moves)) : undefined;
    const spoilt = proof && (proof.outcome === "SEARCH_OUTCOME_NO_WIN" || Math.max(proof.winIn, 1) > this.movesLeft);
    this.show({ moves, position, spoilt });
  }

  async showHint() {
    if (!this.playing) return;
    const hint = this.winIn ? (await this.match.call("gomoku:solve", this.request())).line.at(0) : (await this.suggest("hard")).move;
    if (!hint) return say("The solver finds no move to suggest.", "warning");
    drawGomoku(this.grid, this.turn.position, { last: this.turn.moves.at(-1), hint });
    this.grid.moveTo(hint);
    say(`Try ${cellName(hint)}.`);
  }
}
