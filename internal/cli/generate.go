package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/puzzled/puzzled/internal/api"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// generateVerb is a game's generate command, which reads a pack.
type generateVerb[Puzzle proto.Message] struct {
	summary, example string
	// game names the pack's field.
	game  protoreflect.Name
	print func(*run, Puzzle)
}

func (v generateVerb[Puzzle]) command(s *settings) *cobra.Command {
	var count int
	pack := &pb.GeneratePackRequest{}
	options := pack.ProtoReflect().Mutable(pack.ProtoReflect().Descriptor().Fields().ByName(v.game)).Message()
	command := &cobra.Command{Use: "generate", Short: v.summary, Example: v.example, Args: cobra.NoArgs}
	addFieldFlags(command.Flags(), options)
	command.Flags().IntVar(&count, "count", 1, "How many puzzles to make.")
	command.Flags().Int32Var(&pack.Offset, "offset", 0, "How many of the seed's puzzles to skip.")
	command.RunE = s.run(func(r *run, _ []string) error {
		if count < 1 {
			return errors.New("--count must be at least 1")
		}
		r.startProgress(int64(count))
		for count > 0 {
			pack.Count = int32(min(count, api.MaxItems)) // A larger count takes several calls.
			read, err := v.readPack(r, pack)
			// A long pack outlasts the server's deadline, and goes on where it stopped.
			if err != nil && (read == 0 || status.Code(err) != codes.DeadlineExceeded) {
				return err
			}
			count, pack.Offset = count-read, pack.GetOffset()+int32(read)
		}
		return nil
	})
	return command
}

func (v generateVerb[Puzzle]) readPack(r *run, pack *pb.GeneratePackRequest) (read int, err error) {
	stream, err := r.client.GeneratePack(r.command.Context(), pack)
	if err != nil {
		return 0, err
	}
	for ; read < int(pack.GetCount()); read++ {
		item, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err == nil {
			err = v.printItem(r, item)
		}
		if err != nil {
			return read, err
		}
		r.advance(1, 1)
	}
	return read, nil
}

func (v generateVerb[Puzzle]) printItem(r *run, item *pb.GeneratePackResponse) error {
	if failure := item.GetError(); failure != nil {
		r.warn("puzzle %d: %s", item.GetIndex(), failure.GetMessage())
		return r.printFailure(failure, "")
	}
	message := item.ProtoReflect()
	puzzle, _ := message.Get(message.Descriptor().Fields().ByName(v.game)).Message().Interface().(Puzzle)
	return r.answer(puzzle, func() { v.print(r, puzzle) })
}
