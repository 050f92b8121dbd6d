package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/puzzled/puzzled/internal/admission"
	"github.com/puzzled/puzzled/internal/api"
	"github.com/puzzled/puzzled/internal/parallel"
	"github.com/puzzled/puzzled/internal/random"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

const itemsOnTrial = 8

func (s service) GeneratePack(request *pb.GeneratePackRequest, stream grpc.ServerStreamingServer[pb.GeneratePackResponse]) error {
	message := request.ProtoReflect()
	kind := message.WhichOneof(message.Descriptor().Oneofs().ByName("puzzle"))
	template := message.Get(kind).Message()
	seedField := template.Descriptor().Fields().ByName("seed")
	packSeed := random.SeedOrNew(template.Get(seedField).String())

	ticket := admission.TicketOf(stream.Context())
	produce := func(ctx context.Context, i int) (*pb.GeneratePackResponse, error) {
		item := &pb.GeneratePackResponse{Index: request.GetOffset() + int32(i)}
		single := proto.Clone(template.Interface())
		single.ProtoReflect().Set(seedField, protoreflect.ValueOfString(random.ItemSeed(packSeed, int(item.GetIndex()))))
		// A short pack is a cheap call. The rest of a long one takes turns with the costly calls.
		var puzzle proto.Message
		err := ticket.Scheduler.Run(ctx, admission.Job{Costly: i >= itemsOnTrial, Patient: true}, func(ctx context.Context) (err error) {
			puzzle, err = s.generate(ctx, single)
			return err
		})
		switch {
		case status.Code(err) == codes.FailedPrecondition:
			// Only this seed was unlucky. Any other error would repeat, and ends the pack.
			item.Puzzle = &pb.GeneratePackResponse_Error{Error: status.Convert(err).Proto()}
		case err != nil:
			if problem, ok := errors.AsType[*api.Problem](err); ok && problem.Field != "" {
				problem.Field = string(kind.Name()) + "." + problem.Field
			}
			return nil, err
		default:
			field := item.ProtoReflect().Descriptor().Fields().ByName(kind.Name())
			item.ProtoReflect().Set(field, protoreflect.ValueOfMessage(puzzle.ProtoReflect()))
		}
		return item, ticket.Responses.Add(proto.Size(item))
	}
	send := func(item *pb.GeneratePackResponse) error {
		ticket.Responses.Remove(proto.Size(item))
		return stream.Send(item)
	}
	return parallel.InOrder(stream.Context(), int(cmp.Or(request.GetCount(), 1)), produce, send)
}

func (s service) generate(ctx context.Context, request proto.Message) (proto.Message, error) {
	switch request := request.(type) {
	case *pb.GenerateSudokuRequest:
		return s.GenerateSudoku(ctx, request)
	case *pb.GenerateMazeRequest:
		return s.GenerateMaze(ctx, request)
	case *pb.GenerateCannonRequest:
		return s.GenerateCannon(ctx, request)
	case *pb.GenerateMinesweeperRequest:
		return s.GenerateMinesweeper(ctx, request)
	case *pb.GenerateGomokuRequest:
		return s.GenerateGomoku(ctx, request)
	default:
		return nil, fmt.Errorf("no generator for %T", request)
	}
}
