// The fields of puzzled.v1 that the playground reads, as JSON carries them.

interface Cell { row: number; col: number }

interface Verdict {
  status: `GAME_STATUS_${"IN_PROGRESS" | "WON" | "LOST" | "DRAW"}`;
  acceptedMoves: number;
  rejection?: { reason: string; message: string; cells: Cell[] } | null;
}

type Stone = `STONE_${"UNSPECIFIED" | "BLACK" | "WHITE"}`;

interface SudokuStep {
  technique: string;
  rating: number;
  description: string;
  placements: { cell: Cell; digit: number }[];
  eliminations: { cell: Cell; digit: number }[];
  cells: Cell[];
}

/** Each route's response. */
interface Answers {
  "sudoku:generate": { board: string; rating: number; seed: string };
  "sudoku:judge": { entries: string; verdict: Verdict; conflicts: Cell[]; mistakes: Cell[] };
  "sudoku:explain": {
    outcome: `SUDOKU_OUTCOME_${"SOLVED" | "STEP_LIMIT" | "MISTAKE" | "NOT_UNIQUE"}`;
    steps: SudokuStep[];
    candidates: { cell: Cell; digits: number[] }[];
    mistakes: Cell[];
    unsolvable: boolean;
  };
  "gomoku:generate": { board: string; toMove: Stone; winIn: number; seed: string };
  "gomoku:judge": {
    board: string;
    verdict: Verdict;
    toMove: Stone;
    winner: Stone;
    winningLine: Cell[];
    forbidden: { cell: Cell; reason: string }[];
  };
  "gomoku:solve": { outcome: `SEARCH_OUTCOME_${"WIN" | "NO_WIN" | "UNKNOWN"}`; line: Cell[]; winIn: number };
  "gomoku:suggest": { move?: Cell | null; seed: string };
  "minesweeper:generate": { board: string; firstClick: Cell; seed: string };
  "minesweeper:judge": { view: string; verdict: Verdict; minesLeft: number; exploded: Cell[] };
  "minesweeper:solve": {
    probabilities: number[];
    bestMove?: Cell | null;
    hint?: { description: string; cells: Cell[]; safeCells: Cell[]; mineCells: Cell[] } | null;
  };
  "maze:generate": { board: string; seed: string };
  "maze:judge": { current: Cell; verdict: Verdict; legalMoves: string; board: string; rooms: boolean; steps: string };
  "maze:solve": { reachable: boolean; moves: string; note: string };
  "cannon:generate": { board: string; moveCount: number; seed: string };
  "cannon:judge": { board: string; current: Cell; goal?: Cell | null; verdict: Verdict; legalMoves: Cell[] };
  "cannon:solve": { reachable: boolean; moveCount: number; path: Cell[]; note: string };
}

type Route = keyof Answers;

/** The body of an error. */
interface RpcStatus { message?: string; details?: { metadata?: Record<string, string> }[] }
