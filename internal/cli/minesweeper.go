package cli

import (
	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func minesweeperCommand(s *settings) *cobra.Command {
	return gameCommand("minesweeper", "Write the numbers into mine layouts", minesweeperAnnotate(s))
}

func minesweeperAnnotate(s *settings) *cobra.Command {
	var titles bool
	command := boardVerb[*pb.AnnotateMinesweeperRequest, *pb.AnnotateMinesweeperResponse]{
		name:    "annotate",
		summary: "Print each layout with its counts of neighbouring mines",
		example: `  printf '2 3\n*..\n..*\n0 0\n' | puzzled minesweeper annotate`,
		frame:   boardfile.Minesweeper,
		request: &pb.AnnotateMinesweeperRequest{},
		call:    (*client.Client).AnnotateMinesweeper,
		print: func(r *run, annotated *pb.AnnotateMinesweeperResponse) {
			if titles {
				r.startParagraph()
				r.printf("Field #%d:\n", r.boardNumber)
			}
			r.println(annotated.GetBoard())
		},
	}.command(s)
	command.Flags().BoolVar(&titles, "titles", false, `put "Field #n:" above each board, and a blank line between boards`)
	return command
}
