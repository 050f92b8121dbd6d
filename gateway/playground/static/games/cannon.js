import { enumValue } from "../api/values.js";
import { CannonPlay } from "./cannon-play.js";
import { difficulty } from "./game.js";

/** @type {import("./game.js").Game} */
export const cannon = {
  name: "cannon",
  title: "Cannon",
  options: [difficulty],
  example: "A tour. S cannon, E goal, # piece:\nS#..\n..#.\n..E.",
  help: [
    "Bring the red cannon to the green ring in as few jumps as you can.",
    "It jumps along a row or a column over exactly one piece. Dots mark where it can land.",
    "Click a dot, or use the arrow keys and Enter. P shows a shortest path from where it stands, and U undoes.",
  ],

  async start(match) {
    const { params } = match;
    const puzzle = params.board
      ? undefined
      : await match.call("cannon:generate", { seed: params.seed, difficulty: enumValue("DIFFICULTY", params.difficulty) });
    if (puzzle) match.keepSeed(puzzle.seed);
    const position = await match.call("cannon:judge", { board: puzzle?.board ?? params.board });
    new CannonPlay(match, position, puzzle?.moveCount).begin();
  },
};
