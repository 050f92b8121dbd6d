package cli

import (
	"fmt"
	"slices"

	"github.com/puzzled/puzzled/internal/api"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func gomokuTask(puzzle *pb.GenerateGomokuResponse) string {
	return fmt.Sprintf("Win in %d for %s", puzzle.GetWinIn(), api.ShortName(puzzle.GetToMove()))
}

func gomokuPicture(request gomokuRequest, moves []*pb.Cell) *pb.GomokuPicture {
	return &pb.GomokuPicture{Size: request.GetSize(), Board: request.GetBoard(), Rule: request.GetRule(), ToMove: request.GetToMove(), Moves: moves}
}

func gomokuGamePicture(r *run, request *pb.JudgeGomokuRequest, game *pb.JudgeGomokuResponse) picture {
	// Numbers would crowd the stones of a whole game on a terminal.
	drawn := &pb.GomokuPicture{Board: game.GetBoard()}
	if r.pictures.svg {
		drawn = gomokuPicture(request, request.GetMoves()[:game.GetVerdict().GetAcceptedMoves()])
	}
	drawn.Highlights = game.GetWinningLine()
	return picture{drawn, verdictCaption(game.GetVerdict())}
}

func gomokuSolutionPicture(_ *run, request *pb.SolveGomokuRequest, solved *pb.SolveGomokuResponse) picture {
	caption := capitalized(enumText(solved.GetOutcome()))
	if solved.GetWinIn() > 0 {
		caption = fmt.Sprintf("Win in %d", solved.GetWinIn())
	}
	return picture{gomokuPicture(request, slices.Concat(request.GetMoves(), solved.GetLine())), caption}
}

func gomokuSuggestionPicture(_ *run, request *pb.SuggestGomokuMoveRequest, suggestion *pb.SuggestGomokuMoveResponse) picture {
	drawn := gomokuPicture(request, request.GetMoves())
	if move := suggestion.GetMove(); move != nil {
		drawn.Highlights = []*pb.Cell{move}
	}
	return picture{game: drawn}
}
