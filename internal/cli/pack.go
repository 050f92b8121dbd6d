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

// generated is a generator's response.
type generated interface {
	proto.Message
	GetSeed() string
}

// pack is the puzzles that a command's flags ask for.
type pack[Puzzle generated] struct {
	request pb.GeneratePackRequest
	game    protoreflect.Name
	count   int
}

// newPack adds a generator's flags to a command.
func newPack[Puzzle generated](command *cobra.Command, game protoreflect.Name, defaultCount int) *pack[Puzzle] {
	p := &pack[Puzzle]{game: game}
	request := p.request.ProtoReflect()
	addFieldFlags(command.Flags(), request.Mutable(request.Descriptor().Fields().ByName(game)).Message())
	command.Flags().IntVar(&p.count, "count", defaultCount, "How many puzzles to make.")
	command.Flags().Int32Var(&p.request.Offset, "offset", 0, "How many of the seed's puzzles to skip.")
	return p
}

// each hands the puzzles to take in order, and warns of any that could not be made.
func (p *pack[Puzzle]) each(r *run, take func(index int, puzzle Puzzle) error) error {
	if p.count < 1 {
		return errors.New("--count must be at least 1")
	}
	r.startProgress(int64(p.count))
	for left := p.count; left > 0; {
		p.request.Count = int32(min(left, api.MaxItems)) // A larger count takes several calls.
		read, err := p.read(r, take)
		// A long pack outlasts the server's deadline, and goes on where it stopped.
		if err != nil && (read == 0 || status.Code(err) != codes.DeadlineExceeded) {
			return err
		}
		left, p.request.Offset = left-read, p.request.GetOffset()+int32(read)
	}
	return nil
}

func (p *pack[Puzzle]) read(r *run, take func(int, Puzzle) error) (read int, err error) {
	stream, err := r.client.GeneratePack(r.command.Context(), &p.request)
	if err != nil {
		return 0, err
	}
	for ; read < int(p.request.GetCount()); read++ {
		item, err := stream.Recv()
		switch {
		case errors.Is(err, io.EOF):
			err = io.ErrUnexpectedEOF
		case err != nil:
		case item.GetError() != nil:
			r.warn("puzzle %d: %s", item.GetIndex(), item.GetError().GetMessage())
			err = r.printFailure(item.GetError(), "")
		default:
			message := item.ProtoReflect()
			puzzle, _ := message.Get(message.Descriptor().Fields().ByName(p.game)).Message().Interface().(Puzzle)
			err = take(int(item.GetIndex()), puzzle)
		}
		if err != nil {
			return read, err
		}
		r.advance(1, 1)
	}
	return read, nil
}
