package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/puzzled/puzzled/internal/client"
)

// rpc is a method of the client, such as (*client.Client).SolveMaze.
type rpc[Request, Response proto.Message] func(*client.Client, context.Context, Request, ...grpc.CallOption) (Response, error)

// boardVerb is a command that sends each board of its input in a request of its own.
type boardVerb[Request, Response proto.Message] struct {
	name, summary, example string
	frame                  framer
	// request holds the flags' values.
	request Request
	// boardField names the field that takes the board, if not "board".
	boardField protoreflect.Name
	// fill, if set, puts a board into a request in some other way than into that field.
	fill  func(r *run, request Request, text string) error
	call  rpc[Request, Response]
	print func(*run, Response)
	// picture, if set, lets the command draw its answers.
	picture func(*run, Request, Response) picture
	// render, if set, answers a request in place of call and print.
	render func(*run, Request) error
	// placeholder is printed for a board that was refused.
	placeholder string
}

func (v boardVerb[Request, Response]) command(s *settings) *cobra.Command {
	options := v.request.ProtoReflect()
	boardField := options.Descriptor().Fields().ByName(cmp.Or(v.boardField, "board"))
	if v.fill == nil {
		v.fill = func(_ *run, request Request, text string) error {
			request.ProtoReflect().Set(boardField, protoreflect.ValueOfString(text))
			return nil
		}
	}
	command := &cobra.Command{Use: v.name + " [FILE…]", Short: v.summary, Example: v.example}
	addFieldFlags(command.Flags(), options, boardField.Name())
	if v.picture != nil {
		s.pictures.add(command)
	} else if v.render != nil {
		s.pictures.addSVG(command)
	}
	command.RunE = s.run(func(r *run, files []string) error {
		for b, err := range r.boards(files, v.frame) {
			if err != nil {
				r.warn("%v", err)
				continue
			}
			r.boardNumber++
			if err := v.answer(r, b); err != nil {
				return err
			}
		}
		return nil
	})
	return command
}

func (v boardVerb[Request, Response]) answer(r *run, b board) error {
	request := proto.CloneOf(v.request)
	err := v.fill(r, request, b.Text)
	if err == nil {
		err = v.send(r, request)
	}
	if err != nil {
		return r.reject(b, err, v.placeholder)
	}
	return r.out.Flush()
}

func (v boardVerb[Request, Response]) send(r *run, request Request) error {
	if v.render != nil {
		return v.render(r, request)
	}
	response, err := v.call(r.client, r.command.Context(), request)
	if err != nil {
		return err
	}
	var draw func() picture
	if v.picture != nil {
		draw = func() picture { return v.picture(r, request, response) }
	}
	return r.answer(response, draw, func() { v.print(r, response) })
}
