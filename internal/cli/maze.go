package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func mazeCommand(s *settings) *cobra.Command {
	return gameCommand("maze", "Carve, solve and walk mazes",
		generateVerb[*pb.GenerateMazeResponse]{
			summary: "Print new mazes",
			example: "  puzzled maze generate --seed 2026-12-25 --rows 8 --cols 30",
			game:    "maze",
			print: func(r *run, puzzle *pb.GenerateMazeResponse) {
				r.startParagraph()
				r.println(puzzle.GetBoard())
			},
		}.command(s),
		boardVerb[*pb.SolveMazeRequest, *pb.SolveMazeResponse]{
			name:        "solve",
			summary:     `Print a line per maze: the length and the moves of a shortest way, "none" or "error"`,
			example:     "  puzzled maze solve maze.txt --start 1,1",
			frame:       boardfile.Maze,
			request:     &pb.SolveMazeRequest{},
			call:        (*client.Client).SolveMaze,
			print:       printMazeWay,
			placeholder: "error",
		}.command(s),
		boardVerb[*pb.JudgeMazeRequest, *pb.JudgeMazeResponse]{
			name:    "judge",
			summary: "Walk through a maze",
			example: "  puzzled maze judge maze.txt --moves RRDD",
			frame:   boardfile.Maze,
			request: &pb.JudgeMazeRequest{},
			call:    (*client.Client).JudgeMaze,
			print:   printMazeGame,
		}.command(s),
	)
}

func printMazeWay(r *run, way *pb.SolveMazeResponse) {
	if !way.GetReachable() {
		r.println("none")
		return
	}
	r.println(strings.TrimSpace(strconv.FormatFloat(way.GetLength(), 'f', -1, 64) + " " + way.GetMoves()))
}

func printMazeGame(r *run, game *pb.JudgeMazeResponse) {
	r.startParagraph()
	r.printf("at: %s\n", cellsText(game.GetCurrent()))
	r.printVerdict(game.GetVerdict())
	if moves := game.GetLegalMoves(); moves != "" {
		r.printf("legal moves: %s\n", moves)
	}
}
