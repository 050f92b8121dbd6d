package e2e

import (
	"testing"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func TestGeneratedMazeIsSolvedAndWon(t *testing.T) {
	forEachDeployment(t, func(t *testing.T, d *deployment) {
		puzzle := must(d.GenerateMaze(t.Context(), &pb.GenerateMazeRequest{Seed: "loop", Rows: 4, Cols: 7}))(t)
		way := must(d.SolveMaze(t.Context(), &pb.SolveMazeRequest{Board: puzzle.Board}))(t)
		equal(t, way.Length, float64(len(puzzle.Moves)))
		equal(t, must(d.JudgeMaze(t.Context(), &pb.JudgeMazeRequest{Board: puzzle.Board, Moves: puzzle.Moves}))(t),
			&pb.JudgeMazeResponse{Current: puzzle.Goal, Verdict: won(len(puzzle.Moves))})

		for i, move := range way.Moves {
			step := must(d.JudgeMaze(t.Context(), &pb.JudgeMazeRequest{Board: puzzle.Board, Start: way.Path[i], Moves: string(move)}))(t)
			equal(t, step.Current, way.Path[i+1])
		}
	})
}
