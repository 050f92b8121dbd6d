package e2e

import (
	"testing"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func TestGomokuMoveByMoveEqualsAllAtOnce(t *testing.T) {
	var moves, line []*pb.Cell
	for i := range 5 {
		line = append(line, cell(5+i, 9-i))
		moves = append(moves, line[i], cell(0, i))
	}
	moves = moves[:9]
	forEachDeployment(t, func(t *testing.T, d *deployment) {
		whole := must(d.JudgeGomoku(t.Context(), &pb.JudgeGomokuRequest{Size: 10, Moves: moves}))(t)
		equal(t, whole.Verdict, won(9))
		equal(t, whole.Winner, pb.Stone_STONE_BLACK)
		equal(t, whole.WinningLine, line)

		position := must(d.JudgeGomoku(t.Context(), &pb.JudgeGomokuRequest{Size: 10}))(t)
		for _, move := range append(moves, cell(3, 3)) {
			position = must(d.JudgeGomoku(t.Context(), &pb.JudgeGomokuRequest{Board: position.Board, ToMove: position.ToMove, Moves: []*pb.Cell{move}}))(t)
		}
		equal(t, position.Verdict.Rejection.Reason, pb.RejectionReason_REJECTION_REASON_GAME_OVER)
		position.Verdict = whole.Verdict
		equal(t, position, whole)
	})
}
