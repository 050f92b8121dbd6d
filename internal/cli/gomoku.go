package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/puzzled/puzzled/internal/api"
	"github.com/puzzled/puzzled/internal/boardfile"
	"github.com/puzzled/puzzled/internal/client"
	"github.com/puzzled/puzzled/internal/gomocup"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func gomokuCommand(s *settings) *cobra.Command {
	return gameCommand("gomoku", "Generate, referee, solve and play five in a row",
		gomokuGenerate.command(s),
		gomokuGenerate.booklet(s),
		gomokuVerb(s, boardVerb[*pb.JudgeGomokuRequest, *pb.JudgeGomokuResponse]{
			name:    "judge",
			summary: "Referee boards, or games written as h8i9…",
			example: "  puzzled gomoku judge --size 15 --rule renju --moves h8i9h9\n  puzzled gomoku judge games.txt",
			request: &pb.JudgeGomokuRequest{},
			call:    (*client.Client).JudgeGomoku,
			picture: gomokuGamePicture,
		}, printGomokuGame),
		gomokuVerb(s, boardVerb[*pb.SolveGomokuRequest, *pb.SolveGomokuResponse]{
			name:        "solve",
			summary:     `Print a line per position: "win in N" and the moves, "no win", "unknown" or "error"`,
			example:     "  puzzled gomoku solve position.txt --search threats --time-limit 10s",
			request:     &pb.SolveGomokuRequest{},
			call:        (*client.Client).SolveGomoku,
			picture:     gomokuSolutionPicture,
			placeholder: "error",
		}, printGomokuSolution),
		gomokuVerb(s, boardVerb[*pb.SuggestGomokuMoveRequest, *pb.SuggestGomokuMoveResponse]{
			name:        "suggest",
			summary:     `Print a line per position: the move to play, "none" or "error"`,
			example:     "  puzzled gomoku suggest --size 15 --moves h8i9 --difficulty expert --time-limit 1s",
			request:     &pb.SuggestGomokuMoveRequest{},
			call:        (*client.Client).SuggestGomokuMove,
			picture:     gomokuSuggestionPicture,
			placeholder: "error",
		}, printGomokuSuggestion),
		gomokuVerb(s, renderVerb(&pb.GomokuPicture{}, boardfile.Gomoku, "  puzzled gomoku render --size 15 --moves h8i9h9 --svg > game.svg"), nil),
		gomokuBrain(s),
	)
}

var gomokuGenerate = generateVerb[*pb.GenerateGomokuResponse]{
	summary: "Print positions in which the side to move has a forced win",
	example: "  puzzled gomoku generate --seed 2026-12-25 --rule renju --win-in 5",
	game:    "gomoku",
	print: func(r *run, puzzle *pb.GenerateGomokuResponse) {
		r.startParagraph()
		if r.drawn {
			r.println(gomokuTask(puzzle))
		} else {
			r.printf("%s:\n%s\n", gomokuTask(puzzle), puzzle.GetBoard())
		}
	},
	picture: func(puzzle *pb.GenerateGomokuResponse) picture {
		return picture{&pb.GomokuPicture{Board: puzzle.GetBoard()}, gomokuTask(puzzle)}
	},
	task:    "Make five in a row. Every move before the five must make a four, so that the reply is forced.",
	perPage: 4,
	exercise: func(_ *run, pack *pb.GeneratePackRequest, puzzle *pb.GenerateGomokuResponse) (exercise, error) {
		return exercise{
			question: &pb.GomokuPicture{Board: puzzle.GetBoard()},
			answer:   &pb.GomokuPicture{Board: puzzle.GetBoard(), Rule: pack.GetGomoku().GetRule(), ToMove: puzzle.GetToMove(), Moves: puzzle.GetSolution()},
			caption:  gomokuTask(puzzle),
		}, nil
	},
}

func gomokuBrain(s *settings) *cobra.Command {
	options := &pb.SuggestGomokuMoveRequest{Difficulty: pb.Difficulty_DIFFICULTY_EXPERT}
	command := &cobra.Command{
		Use:     "brain",
		Short:   "Play by the Gomocup protocol on standard input and output, as an expert by default",
		Example: `  printf 'START 15\nINFO timeout_turn 200\nTURN 7,7\nEND\n' | puzzled gomoku brain`,
		Args:    cobra.NoArgs,
	}
	addFieldFlags(command.Flags(), options.ProtoReflect(), "size", "board", "to_move", "moves", "time_limit")
	command.RunE = s.run(func(r *run, _ []string) error {
		return gomocup.Serve(command.Context(), command.InOrStdin(), r, func(ctx context.Context, request *pb.SuggestGomokuMoveRequest) (*pb.Cell, error) {
			// --rule wins over INFO rule, which has no value for omok.
			request.Rule, request.Difficulty, request.Seed = cmp.Or(options.GetRule(), request.GetRule()), options.GetDifficulty(), options.GetSeed()
			response, err := r.client.SuggestGomokuMove(ctx, request)
			if err != nil {
				return nil, r.plainError(err)
			}
			return response.GetMove(), nil
		})
	})
	return command
}

func printGomokuGame(r *run, size int, game *pb.JudgeGomokuResponse) {
	r.startParagraph()
	r.printBoard(game.GetBoard())
	r.printVerdict(game.GetVerdict())
	if game.GetWinner() != pb.Stone_STONE_UNSPECIFIED {
		r.printf("winner: %s\n", api.ShortName(game.GetWinner()))
		r.printPoints("line", size, game.GetWinningLine()...)
	} else if game.GetVerdict().GetStatus() == pb.GameStatus_GAME_STATUS_IN_PROGRESS {
		r.printf("to move: %s\n", api.ShortName(game.GetToMove()))
	}
	for _, point := range game.GetForbidden() {
		r.printf("forbidden: %s (%s)\n", notationText(size, point.GetCell()), enumText(point.GetReason()))
	}
}

func printGomokuSolution(r *run, size int, solved *pb.SolveGomokuResponse) {
	if solved.GetOutcome() == pb.SearchOutcome_SEARCH_OUTCOME_WIN {
		r.printf("win in %d: %s\n", solved.GetWinIn(), notationText(size, solved.GetLine()...))
	} else {
		r.println(enumText(solved.GetOutcome()))
	}
}

func printGomokuSuggestion(r *run, size int, suggestion *pb.SuggestGomokuMoveResponse) {
	if suggestion.GetMove() == nil {
		r.println("none")
	} else {
		r.println(notationText(size, suggestion.GetMove()))
	}
}
