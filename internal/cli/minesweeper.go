package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func minesweeperCommand(s *settings) *cobra.Command {
	return gameCommand("minesweeper", "Generate, referee, annotate and solve minesweeper",
		generateVerb[*pb.GenerateMinesweeperResponse]{
			summary: "Print mine layouts that need no guess from the first click, which is the centre by default",
			example: "  puzzled minesweeper generate --seed 2026-12-25 --rows 16 --cols 30 --mine-count 170",
			game:    "minesweeper",
			print: func(r *run, puzzle *pb.GenerateMinesweeperResponse) {
				r.startParagraph()
				if row := puzzle.GetBoard(); !strings.Contains(row, "\n") {
					// Without size lines, one-row boards would read back as one board with double spacing.
					r.printf("1 %d\n", len(row))
				}
				r.println(puzzle.GetBoard())
			},
		}.command(s),
		boardVerb[*pb.JudgeMinesweeperRequest, *pb.JudgeMinesweeperResponse]{
			name:    "judge",
			summary: "Play moves on a layout and print what the player sees",
			example: `  puzzled minesweeper judge layout.txt --moves "4,4 0,0=flag 1,1=chord"`,
			frame:   boardfile.Minesweeper,
			request: &pb.JudgeMinesweeperRequest{},
			call:    (*client.Client).JudgeMinesweeper,
			print:   printMinesweeperGame,
		}.command(s),
		boardVerb[*pb.SolveMinesweeperRequest, *pb.SolveMinesweeperResponse]{
			name:       "solve",
			summary:    "Print a view's safe cells, its mines, the best move and a hint",
			example:    `  printf '???\n121\n' | puzzled minesweeper solve --mine-count 2`,
			frame:      boardfile.Minesweeper,
			request:    &pb.SolveMinesweeperRequest{},
			boardField: "view",
			call:       (*client.Client).SolveMinesweeper,
			print:      printMinesweeperAnalysis,
		}.command(s),
		minesweeperAnnotate(s),
	)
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

func printMinesweeperGame(r *run, game *pb.JudgeMinesweeperResponse) {
	r.startParagraph()
	r.println(game.GetView())
	r.printVerdict(game.GetVerdict())
	r.printf("mines left: %d\n", game.GetMinesLeft())
	r.printCells("exploded", game.GetExploded())
}

func printMinesweeperAnalysis(r *run, analysis *pb.SolveMinesweeperResponse) {
	r.startParagraph()
	switch {
	case !analysis.GetConsistent():
		r.println("inconsistent: no layout fits the numbers and the mine count")
	case !analysis.GetComplete():
		r.println("incomplete: the work budget ran out, so more cells may be provable")
	case analysis.GetBestMove() == nil:
		r.println("cleared: every safe cell is open")
	}
	r.printCells("conflicts", analysis.GetConflicts())
	r.printCells("safe", analysis.GetSafeCells())
	r.printCells("mines", analysis.GetMineCells())
	if move := analysis.GetBestMove(); move != nil {
		r.printf("best move: %s\n", cellsText(move))
	}
	if hint := analysis.GetHint(); hint != nil {
		r.printf("hint: %s\n", hint.GetDescription())
	}
}
