package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/api"
	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func gomokuCommand(s *settings) *cobra.Command {
	return gameCommand("gomoku", "Referee five in a row",
		orEmptyBoard(boardVerb[*pb.JudgeGomokuRequest, *pb.JudgeGomokuResponse]{
			name:    "judge",
			summary: "Play moves on a board, or with --size on an empty one",
			example: `  puzzled gomoku judge --size 10 --moves "4,4 5,5 4,5"`,
			frame:   boardfile.Gomoku,
			request: &pb.JudgeGomokuRequest{},
			call:    (*client.Client).JudgeGomoku,
			print:   printGomokuGame,
		}.command(s)),
	)
}

// orEmptyBoard keeps a command from waiting for a board when --size asks for an
// empty one, or when moves come with no file and nothing is piped in.
func orEmptyBoard(command *cobra.Command) *cobra.Command {
	command.PreRun = func(command *cobra.Command, _ []string) {
		if command.Flags().Changed("size") || (command.Flags().Changed("moves") && isTerminal(command.InOrStdin())) {
			command.SetIn(strings.NewReader(""))
		}
	}
	return command
}

func printGomokuGame(r *run, game *pb.JudgeGomokuResponse) {
	r.startParagraph()
	r.println(game.GetBoard())
	r.printVerdict(game.GetVerdict())
	if game.GetWinner() != pb.Stone_STONE_UNSPECIFIED {
		r.printf("winner: %s\n", api.ShortName(game.GetWinner()))
		r.printCells("line", game.GetWinningLine())
	} else if game.GetVerdict().GetStatus() == pb.GameStatus_GAME_STATUS_IN_PROGRESS {
		r.printf("to move: %s\n", api.ShortName(game.GetToMove()))
	}
}
