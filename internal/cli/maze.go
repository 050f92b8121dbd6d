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
		mazeGenerate.command(s),
		mazeGenerate.booklet(s),
		mazeSolve(s),
		boardVerb[*pb.JudgeMazeRequest, *pb.JudgeMazeResponse]{
			name:    "judge",
			summary: "Walk through a maze",
			example: "  puzzled maze judge maze.txt --moves RRDD",
			frame:   boardfile.Maze,
			request: &pb.JudgeMazeRequest{},
			call:    (*client.Client).JudgeMaze,
			print:   printMazeGame,
			picture: func(_ *run, request *pb.JudgeMazeRequest, game *pb.JudgeMazeResponse) picture {
				drawn := mazePicture(request)
				drawn.Highlights = []*pb.Cell{game.GetCurrent()}
				return picture{drawn, verdictCaption(game.GetVerdict())}
			},
		}.command(s),
		renderVerb(&pb.MazePicture{}, boardfile.Maze, "  puzzled maze generate --rows 8 --cols 12 | puzzled maze render").command(s),
	)
}

var mazeGenerate = generateVerb[*pb.GenerateMazeResponse]{
	summary: "Print new mazes",
	example: "  puzzled maze generate --seed 2026-12-25 --rows 8 --cols 30",
	game:    "maze",
	print: func(r *run, puzzle *pb.GenerateMazeResponse) {
		r.startParagraph()
		r.printBoard(puzzle.GetBoard())
	},
	picture: func(puzzle *pb.GenerateMazeResponse) picture {
		return picture{game: &pb.MazePicture{Board: puzzle.GetBoard()}}
	},
	task:    "Find the way from S to E.",
	perPage: 2,
	exercise: func(_ *run, _ *pb.GeneratePackRequest, puzzle *pb.GenerateMazeResponse) (exercise, error) {
		return exercise{
			question: &pb.MazePicture{Board: puzzle.GetBoard()},
			answer:   &pb.MazePicture{Board: puzzle.GetBoard(), Moves: puzzle.GetMoves()},
		}, nil
	},
}

func mazeSolve(s *settings) *cobra.Command {
	request := &pb.SolveMazeRequest{}
	command := boardVerb[*pb.SolveMazeRequest, *pb.SolveMazeResponse]{
		name:    "solve",
		summary: `Print a line per maze: the length and the moves of a shortest way, "none" or "error"`,
		example: "  puzzled maze solve maze.txt --start 1,1\n  puzzled maze solve arena.map --scenario arena.map.scen",
		frame:   boardfile.Maze,
		request: request,
		call:    (*client.Client).SolveMaze,
		print: func(r *run, way *pb.SolveMazeResponse) {
			r.println(strings.TrimSpace(lengthText(way) + " " + way.GetMoves()))
			r.remark(way.GetNote())
		},
		picture: func(_ *run, request *pb.SolveMazeRequest, way *pb.SolveMazeResponse) picture {
			drawn := mazePicture(request)
			if !way.GetReachable() {
				return picture{drawn, "No way"}
			}
			// Moves take a tenth of the bytes, so the longest way still fits in a request.
			if drawn.Moves = way.GetMoves(); drawn.GetMoves() == "" {
				drawn.Path = way.GetPath()
			}
			return picture{game: drawn}
		},
		placeholder: "error",
	}.command(s)

	scenario := command.Flags().String("scenario", "", "print a length for each query of a Moving AI .scen `file`; implies --diagonal")
	for _, other := range [...]string{"start", "goal", "svg"} {
		command.MarkFlagsMutuallyExclusive("scenario", other)
	}
	solveEach := command.RunE
	command.RunE = func(command *cobra.Command, files []string) error {
		if *scenario == "" {
			return solveEach(command, files)
		}
		batch := &pb.SolveMazeBatchRequest{Wall: request.GetWall(), Diagonal: request.GetDiagonal() || !command.Flags().Changed("diagonal")}
		return s.run(func(r *run, maps []string) error { return r.solveScenario(*scenario, maps, batch) })(command, files)
	}
	return command
}

// lengthText gives a way's length to the eight decimals of a scenario file, without trailing zeros.
func lengthText(way interface {
	GetReachable() bool
	GetLength() float64
}) string {
	if !way.GetReachable() {
		return "none"
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(way.GetLength(), 'f', 8, 64), "0"), ".")
}

func printMazeGame(r *run, game *pb.JudgeMazeResponse) {
	r.startParagraph()
	r.printf("at: %s\n", cellsText(game.GetCurrent()))
	r.printVerdict(game.GetVerdict())
	if moves := game.GetLegalMoves(); moves != "" {
		r.printf("legal moves: %s\n", moves)
	}
}

func mazePicture(request interface {
	GetBoard() string
	GetStart() *pb.Cell
	GetGoal() *pb.Cell
	GetWall() string
}) *pb.MazePicture {
	return &pb.MazePicture{Board: request.GetBoard(), Start: request.GetStart(), Goal: request.GetGoal(), Wall: request.GetWall()}
}
