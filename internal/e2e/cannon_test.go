package e2e

import (
	"testing"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func TestSolvedTourIsWon(t *testing.T) {
	const board = "S#.\n..#\n..E"
	forEachDeployment(t, func(t *testing.T, d *deployment) {
		tour := must(d.SolveCannon(t.Context(), &pb.SolveCannonRequest{Board: board}))(t)
		equal(t, tour, &pb.SolveCannonResponse{Reachable: true, MoveCount: 2, Path: []*pb.Cell{cell(0, 0), cell(0, 2), cell(2, 2)}})

		half := must(d.JudgeCannon(t.Context(), &pb.JudgeCannonRequest{Board: board, Moves: tour.Path[1:2]}))(t)
		equal(t, half.LegalMoves, []*pb.Cell{cell(0, 0), cell(2, 2)})
		equal(t, must(d.JudgeCannon(t.Context(), &pb.JudgeCannonRequest{Board: half.Board, Moves: tour.Path[2:]}))(t),
			&pb.JudgeCannonResponse{Board: ".#.\n..#\n..S", Current: cell(2, 2), Goal: cell(2, 2), Verdict: won(1)})
	})
}
