package cli

import (
	"github.com/spf13/cobra"
	"google.golang.org/protobuf/reflect/protoreflect"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// generateVerb is a game's generate and booklet commands.
type generateVerb[Puzzle generated] struct {
	summary, example string
	// game names the pack's field.
	game    protoreflect.Name
	print   func(*run, Puzzle)
	picture func(Puzzle) picture

	// task tells a booklet's reader what to do.
	task     string
	perPage  int
	exercise func(*run, *pb.GeneratePackRequest, Puzzle) (exercise, error)
}

func (v generateVerb[Puzzle]) command(s *settings) *cobra.Command {
	command := &cobra.Command{Use: "generate", Short: v.summary, Example: v.example, Args: cobra.NoArgs}
	pack := newPack[Puzzle](command, v.game, 1)
	s.pictures.add(command)
	command.RunE = s.run(func(r *run, _ []string) error {
		if r.pictures.svg && pack.count > 1 {
			return errManyPictures
		}
		return pack.each(r, func(_ int, puzzle Puzzle) error {
			return r.answer(puzzle, func() picture { return v.picture(puzzle) }, func() { v.print(r, puzzle) })
		})
	})
	return command
}
