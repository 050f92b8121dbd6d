package judge

import (
	"strings"
	"testing"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func BenchmarkJudgeGomoku(b *testing.B) {
	const middle = "-------W-------\n------BB-W-----\n-----WBBW------\n------WBB------\n-----B-W-W-----\n"
	margin := strings.Repeat("---------------\n", 5)
	request := &pb.JudgeGomokuRequest{Board: margin + middle + margin, Moves: []*pb.Cell{{Row: 5, Col: 5}}}
	for b.Loop() {
		if _, err := (service{}).JudgeGomoku(b.Context(), request); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkJudgeMaze(b *testing.B) {
	request := &pb.JudgeMazeRequest{Board: "S" + strings.Repeat(".", 30) + strings.Repeat("\n"+strings.Repeat("#.", 15)+"#", 30), Moves: "RRRDDUURRD"}
	for b.Loop() {
		if _, err := (service{}).JudgeMaze(b.Context(), request); err != nil {
			b.Fatal(err)
		}
	}
}
