package cli

import (
	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func cannonCommand(s *settings) *cobra.Command {
	return gameCommand("cannon", "Generate, solve and referee a cannon's tour",
		cannonGenerate.command(s),
		cannonGenerate.booklet(s),
		cannonSolve(s),
		boardVerb[*pb.JudgeCannonRequest, *pb.JudgeCannonResponse]{
			name:    "judge",
			summary: "Move the cannon",
			example: `  puzzled cannon judge tour.txt --moves "0,2 2,2"`,
			frame:   boardfile.Cannon,
			request: &pb.JudgeCannonRequest{},
			call:    (*client.Client).JudgeCannon,
			print:   printCannonGame,
			picture: func(_ *run, request *pb.JudgeCannonRequest, game *pb.JudgeCannonResponse) picture {
				return picture{&pb.CannonPicture{
					Board: game.GetBoard(), Start: game.GetCurrent(), Goal: game.GetGoal(), Rule: request.GetRule(), Highlights: game.GetLegalMoves(),
				}, verdictCaption(game.GetVerdict())}
			},
		}.command(s),
		renderVerb(&pb.CannonPicture{}, boardfile.Cannon, `  printf 'S#.\n..#\n..E\n' | puzzled cannon render --path "0,0 0,2 2,2" --svg > tour.svg`).command(s),
	)
}

var cannonGenerate = generateVerb[*pb.GenerateCannonResponse]{
	summary: "Print new tours",
	example: "  puzzled cannon generate --seed 2026-12-25 --move-count 12",
	game:    "cannon",
	print: func(r *run, puzzle *pb.GenerateCannonResponse) {
		r.startParagraph()
		r.printBoard(puzzle.GetBoard())
	},
	picture: func(puzzle *pb.GenerateCannonResponse) picture {
		return picture{game: &pb.CannonPicture{Board: puzzle.GetBoard()}}
	},
	task:    "Take the cannon from S to E. Each move runs along a row or column, over exactly one piece, to any empty square before the next.",
	perPage: 4,
	exercise: func(_ *run, _ *pb.GeneratePackRequest, puzzle *pb.GenerateCannonResponse) (exercise, error) {
		return exercise{
			question: &pb.CannonPicture{Board: puzzle.GetBoard()},
			answer:   &pb.CannonPicture{Board: puzzle.GetBoard(), Path: puzzle.GetPath()},
			caption:  counted(puzzle.GetMoveCount(), "move"),
		}, nil
	},
}

func cannonSolve(s *settings) *cobra.Command {
	var withPath bool
	command := boardVerb[*pb.SolveCannonRequest, *pb.SolveCannonResponse]{
		name:    "solve",
		summary: `Print "Yes" if the cannon can reach its goal, and "No" if not`,
		example: `  printf 'S#.\n..#\n..E\n' | puzzled cannon solve --path`,
		frame:   boardfile.Cannon,
		request: &pb.SolveCannonRequest{},
		call:    (*client.Client).SolveCannon,
		print: func(r *run, tour *pb.SolveCannonResponse) {
			switch {
			case !tour.GetReachable():
				r.println("No")
				r.remark(tour.GetNote())
			case withPath:
				r.println("Yes " + cellsText(tour.GetPath()...))
			default:
				r.println("Yes")
			}
		},
		picture: func(_ *run, request *pb.SolveCannonRequest, tour *pb.SolveCannonResponse) picture {
			drawn := &pb.CannonPicture{Board: request.GetBoard(), Start: request.GetStart(), Goal: request.GetGoal(), Rule: request.GetRule(), Path: tour.GetPath()}
			if !tour.GetReachable() {
				return picture{drawn, "No way"}
			}
			return picture{game: drawn}
		},
	}.command(s)
	command.Flags().BoolVar(&withPath, "path", false, "add the squares of a shortest tour, both ends included")
	return command
}

func printCannonGame(r *run, game *pb.JudgeCannonResponse) {
	r.startParagraph()
	r.printBoard(game.GetBoard())
	r.printVerdict(game.GetVerdict())
	r.printCells("legal moves", game.GetLegalMoves())
}
