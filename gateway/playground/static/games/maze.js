import { enumValue } from "../api/values.js";
import { difficulty, named } from "./game.js";
import { MazePlay } from "./maze-play.js";

const algorithms = named("backtracker", "kruskal", "prim", "wilson", "eller", "hunt_and_kill", "recursive_division", "sidewinder", "binary_tree", "growing_tree");

/** @type {import("./game.js").Game} */
export const maze = {
  name: "maze",
  title: "Maze",
  options: [difficulty, { name: "algorithm", label: "Algorithm", choices: [["", "Automatic"], ...algorithms] }],
  pasteOptions: [{ name: "wall", label: "Wall character, if not #" }],
  example: "Tiles, 0 and 1, or a wall drawing:\n+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+",
  help: [
    "Walk from the blue dot to the green ring.",
    "Use the arrow keys or W, A, S and D, drag across the maze, or press the pad.",
    "P shows a shortest way from where you stand, and U takes back a step.",
  ],

  async start(match) {
    const { params } = match;
    const puzzle = params.board
      ? undefined
      : await match.call("maze:generate", {
          seed: params.seed,
          difficulty: enumValue("DIFFICULTY", params.difficulty),
          algorithm: enumValue("MAZE_ALGORITHM", params.algorithm),
        });
    if (puzzle) match.keepSeed(puzzle.seed);
    const source = puzzle ? { board: puzzle.board } : { board: params.board, wall: params.wall };
    const position = await match.call("maze:judge", { ...source, includeBoard: true });
    new MazePlay(match, source, position, puzzle !== undefined).begin();
  },
};
