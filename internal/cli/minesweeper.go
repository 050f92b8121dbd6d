package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func minesweeperCommand(s *settings) *cobra.Command {
	return gameCommand("minesweeper", "Generate, referee, annotate and solve minesweeper",
		minesweeperGenerate.command(s),
		minesweeperGenerate.booklet(s),
		boardVerb[*pb.JudgeMinesweeperRequest, *pb.JudgeMinesweeperResponse]{
			name:    "judge",
			summary: "Play moves on a layout and print what the player sees",
			example: `  puzzled minesweeper judge layout.txt --moves "4,4 0,0=flag 1,1=chord"`,
			frame:   boardfile.Minesweeper,
			request: &pb.JudgeMinesweeperRequest{},
			call:    (*client.Client).JudgeMinesweeper,
			print:   printMinesweeperGame,
			picture: func(_ *run, _ *pb.JudgeMinesweeperRequest, game *pb.JudgeMinesweeperResponse) picture {
				return picture{&pb.MinesweeperPicture{View: game.GetView(), Highlights: game.GetExploded()}, verdictCaption(game.GetVerdict())}
			},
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
			picture:    minesweeperAnalysisPicture,
		}.command(s),
		minesweeperAnnotate(s),
		renderVerb(&pb.MinesweeperPicture{}, boardfile.Minesweeper, `  printf '???\n121\n' | puzzled minesweeper render --probabilities "1 0 1 0 0 0" --svg > odds.svg`).command(s),
	)
}

var minesweeperGenerate = generateVerb[*pb.GenerateMinesweeperResponse]{
	summary: "Print mine layouts that need no guess from the first click, which is the centre by default",
	example: "  puzzled minesweeper generate --seed 2026-12-25 --rows 16 --cols 30 --mine-count 170",
	game:    "minesweeper",
	print: func(r *run, puzzle *pb.GenerateMinesweeperResponse) {
		r.startParagraph()
		if row := puzzle.GetBoard(); !strings.Contains(row, "\n") && !r.drawn {
			// Without size lines, one-row boards would read back as one board with double spacing.
			r.printf("1 %d\n", len(row))
		}
		r.printBoard(puzzle.GetBoard())
	},
	picture: func(puzzle *pb.GenerateMinesweeperResponse) picture {
		return picture{game: &pb.MinesweeperPicture{Board: puzzle.GetBoard(), Highlights: []*pb.Cell{puzzle.GetFirstClick()}}}
	},
	task:     "Each number counts the mines around it. Find the covered cells that must be mines, and those that must be safe.",
	perPage:  2,
	exercise: minesweeperExercise,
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
			if titles && !r.drawn {
				r.startParagraph()
				r.printf("Field #%d:\n", r.boardNumber)
			}
			r.printBoard(annotated.GetBoard())
		},
		picture: func(_ *run, _ *pb.AnnotateMinesweeperRequest, annotated *pb.AnnotateMinesweeperResponse) picture {
			return picture{game: &pb.MinesweeperPicture{Board: annotated.GetBoard()}}
		},
	}.command(s)
	command.Flags().BoolVar(&titles, "titles", false, `put "Field #n:" above each board, and a blank line between boards`)
	return command
}

func printMinesweeperGame(r *run, game *pb.JudgeMinesweeperResponse) {
	r.startParagraph()
	r.printBoard(game.GetView())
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

func minesweeperAnalysisPicture(r *run, request *pb.SolveMinesweeperRequest, analysis *pb.SolveMinesweeperResponse) picture {
	drawn := &pb.MinesweeperPicture{View: request.GetView(), Probabilities: analysis.GetProbabilities()}
	if !analysis.GetConsistent() {
		drawn.Highlights = analysis.GetConflicts()
		return picture{drawn, "No layout fits"}
	}
	if !r.pictures.svg || !analysis.GetComplete() {
		drawn.Highlights = analysis.GetSafeCells() // No probabilities show them.
	}
	return picture{game: drawn}
}

// minesweeperExercise shows what the first click opens. Paper opens no more, so the
// answer shades the cells that can be proven from there.
func minesweeperExercise(r *run, _ *pb.GeneratePackRequest, puzzle *pb.GenerateMinesweeperResponse) (exercise, error) {
	click := []*pb.MinesweeperMove{{Cell: puzzle.GetFirstClick()}}
	opened, err := r.client.JudgeMinesweeper(r.command.Context(), &pb.JudgeMinesweeperRequest{Board: puzzle.GetBoard(), Moves: click})
	if err != nil {
		return exercise{}, err
	}
	proven, err := r.client.SolveMinesweeper(r.command.Context(), &pb.SolveMinesweeperRequest{View: opened.GetView(), MineCount: &puzzle.MineCount})
	return exercise{
		question: &pb.MinesweeperPicture{View: opened.GetView()},
		answer:   &pb.MinesweeperPicture{Board: puzzle.GetBoard(), Highlights: slices.Concat(proven.GetSafeCells(), proven.GetMineCells())},
		caption:  counted(puzzle.GetMineCount(), "mine"),
		note:     "the shaded cells can be proven",
	}, err
}
