package wire

import (
	"cmp"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/gomoku"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

var gomokuRules = map[pb.GomokuRule]gomoku.Rule{
	pb.GomokuRule_GOMOKU_RULE_UNSPECIFIED: gomoku.Freestyle,
	pb.GomokuRule_GOMOKU_RULE_FREESTYLE:   gomoku.Freestyle,
	pb.GomokuRule_GOMOKU_RULE_STANDARD:    gomoku.Standard,
}

var toStone = map[pb.Stone]gomoku.Stone{pb.Stone_STONE_BLACK: gomoku.Black, pb.Stone_STONE_WHITE: gomoku.White}

var fromStone = inverse(toStone)

// ToGomokuGame returns the position that a request's moves start from.
func ToGomokuGame(request *pb.JudgeGomokuRequest) (*gomoku.Game, error) {
	board, err := toGomokuBoard(int(request.GetSize()), request.GetBoard())
	if err != nil {
		return nil, err
	}
	return gomoku.NewGame(board, gomokuRules[request.GetRule()], toStone[request.GetToMove()])
}

func toGomokuBoard(size int, text string) (*gomoku.Board, error) {
	if text == "" {
		board, err := gomoku.NewBoard(cmp.Or(size, gomoku.DefaultSize))
		return board, fault.In("size", err)
	}
	if size != 0 {
		return nil, bothSent("size", "board")
	}
	board, err := gomoku.Parse(text)
	return board, fault.In("board", err)
}

// FromStone converts a side.
func FromStone(stone gomoku.Stone) pb.Stone { return fromStone[stone] }
