package wire

import (
	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/maze"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// MazeRequest is any request that holds a maze and its ends.
type MazeRequest interface {
	GetBoard() string
	GetStart() *pb.Cell
	GetGoal() *pb.Cell
	GetWall() string
}

// ToMaze parses a request's maze.
func ToMaze(request MazeRequest) (*maze.Maze, error) {
	m, err := maze.Parse(request.GetBoard(), maze.Options{
		Start: toOptionalCell(request.GetStart()),
		Goal:  toOptionalCell(request.GetGoal()),
		Wall:  request.GetWall(),
	})
	return m, fault.In("board", err)
}

// ToMazeMoves parses a request's moves.
func ToMazeMoves(letters string) ([]maze.Move, error) {
	moves, err := maze.ParseMoves(letters)
	return moves, fault.In("moves", err)
}
