package wire

import (
	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/sudoku"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// ToSudoku parses a request's board.
func ToSudoku(board string) (*sudoku.Board, error) {
	parsed, err := sudoku.Parse(board)
	return parsed, fault.In("board", err)
}

// ToSudokuMoves converts a list of moves.
func ToSudokuMoves(moves []*pb.SudokuMove) []sudoku.Move {
	return convert(moves, func(move *pb.SudokuMove) sudoku.Move {
		return sudoku.Move{Cell: ToCell(move.GetCell()), Digit: int(move.GetDigit())}
	})
}

// FromSudoku returns a board's text, which is empty for no board.
func FromSudoku(board *sudoku.Board) string {
	if board == nil {
		return ""
	}
	return board.String()
}
