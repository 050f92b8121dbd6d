package cli

import (
	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func sudokuCommand(s *settings) *cobra.Command {
	return gameCommand("sudoku", "Generate, solve and check sudokus",
		generateVerb[*pb.GenerateSudokuRequest, *pb.GenerateSudokuResponse]{
			summary: "Print a puzzle that has exactly one solution",
			example: "  puzzled sudoku generate --seed 2026-12-25",
			request: &pb.GenerateSudokuRequest{},
			call:    (*client.Client).GenerateSudoku,
			print:   func(r *run, puzzle *pb.GenerateSudokuResponse) { r.println(puzzle.GetBoard()) },
		}.command(s),
		boardVerb[*pb.SolveSudokuRequest, *pb.SolveSudokuResponse]{
			name:        "solve",
			summary:     `Print a line per puzzle: its solution, "none", "multiple" or "error"`,
			example:     "  puzzled sudoku solve puzzles.txt",
			frame:       boardfile.Sudoku,
			request:     &pb.SolveSudokuRequest{},
			call:        (*client.Client).SolveSudoku,
			print:       printSudokuSolution,
			placeholder: "error",
		}.command(s),
		boardVerb[*pb.JudgeSudokuRequest, *pb.JudgeSudokuResponse]{
			name:    "judge",
			summary: "Write a player's digits into a puzzle and check them",
			example: `  puzzled sudoku judge puzzle.txt --moves "0,2=4 0,3=6" --check-solution`,
			frame:   boardfile.Sudoku,
			request: &pb.JudgeSudokuRequest{},
			call:    (*client.Client).JudgeSudoku,
			print:   printSudokuGame,
		}.command(s),
	)
}

func printSudokuSolution(r *run, solved *pb.SolveSudokuResponse) {
	switch solved.GetSolutionCount() {
	case 0:
		r.println("none")
	case 1:
		r.println(solved.GetSolution())
	default:
		r.println("multiple")
	}
}

func printSudokuGame(r *run, game *pb.JudgeSudokuResponse) {
	r.startParagraph()
	r.println(game.GetEntries())
	r.printVerdict(game.GetVerdict())
	r.printCells("conflicts", game.GetConflicts())
	r.printCells("mistakes", game.GetMistakes())
}
