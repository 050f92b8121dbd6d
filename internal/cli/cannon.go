package cli

import (
	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func cannonCommand(s *settings) *cobra.Command {
	return gameCommand("cannon", "Generate, solve and referee a cannon's tour",
		generateVerb[*pb.GenerateCannonResponse]{
			summary: "Print new tours",
			example: "  puzzled cannon generate --seed 2026-12-25 --move-count 12",
			game:    "cannon",
			print: func(r *run, puzzle *pb.GenerateCannonResponse) {
				r.startParagraph()
				r.println(puzzle.GetBoard())
			},
		}.command(s),
		cannonSolve(s),
		boardVerb[*pb.JudgeCannonRequest, *pb.JudgeCannonResponse]{
			name:    "judge",
			summary: "Move the cannon",
			example: `  puzzled cannon judge tour.txt --moves "0,2 2,2"`,
			frame:   boardfile.Cannon,
			request: &pb.JudgeCannonRequest{},
			call:    (*client.Client).JudgeCannon,
			print:   printCannonGame,
		}.command(s),
	)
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
	}.command(s)
	command.Flags().BoolVar(&withPath, "path", false, "add the squares of a shortest tour, both ends included")
	return command
}

func printCannonGame(r *run, game *pb.JudgeCannonResponse) {
	r.startParagraph()
	r.println(game.GetBoard())
	r.printVerdict(game.GetVerdict())
	r.printCells("legal moves", game.GetLegalMoves())
}
