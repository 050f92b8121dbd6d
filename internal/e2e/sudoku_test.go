package e2e

import (
	"strings"
	"testing"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func TestGeneratedSudokuIsSolvedAndWon(t *testing.T) {
	forEachDeployment(t, func(t *testing.T, d *deployment) {
		puzzle := must(d.GenerateSudoku(t.Context(), &pb.GenerateSudokuRequest{}))(t)
		equal(t, must(d.GenerateSudoku(t.Context(), &pb.GenerateSudokuRequest{Seed: puzzle.Seed}))(t), puzzle)
		equal(t, must(d.SolveSudoku(t.Context(), &pb.SolveSudokuRequest{Board: puzzle.Board}))(t),
			&pb.SolveSudokuResponse{SolutionCount: 1, Solution: puzzle.Solution})

		moves := movesToSolve(puzzle.Board, puzzle.Solution, 9)
		equal(t, must(d.JudgeSudoku(t.Context(), &pb.JudgeSudokuRequest{Board: puzzle.Board, Moves: moves, CheckSolution: true}))(t),
			&pb.JudgeSudokuResponse{Entries: puzzle.Solution, Verdict: won(len(moves))})
	})
}

func movesToSolve(board, solution string, size int) (moves []*pb.SudokuMove) {
	for i := range board {
		if board[i] == '.' {
			digit := int32(strings.IndexByte(".123456789ABCDEFG", solution[i]))
			moves = append(moves, &pb.SudokuMove{Cell: cell(i/size, i%size), Digit: &digit})
		}
	}
	return moves
}

func TestSudokuEntriesAreChecked(t *testing.T) {
	forEachDeployment(t, func(t *testing.T, d *deployment) {
		got := must(d.JudgeSudoku(t.Context(), &pb.JudgeSudokuRequest{
			Board:         ".234341221434321",
			Moves:         []*pb.SudokuMove{{Cell: cell(0, 0), Digit: new(int32(4))}, {Cell: cell(0, 1), Digit: new(int32(0))}},
			CheckSolution: true,
		}))(t)
		equal(t, got.Conflicts, []*pb.Cell{cell(0, 0), cell(0, 3), cell(1, 1), cell(3, 0)})
		equal(t, got.Mistakes, []*pb.Cell{cell(0, 0)})
		equal(t, got.Verdict.Rejection.Reason, pb.RejectionReason_REJECTION_REASON_GIVEN)
	})
}
