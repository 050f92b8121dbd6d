package cli

import (
	"bytes"
	"cmp"
	"errors"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// picture is what to draw of an answer.
type picture struct {
	// game is a game's own message, such as a MazePicture.
	game proto.Message
	// caption says in an SVG what the text of the answer would have said.
	caption string
}

// pictureFlags are the flags of a command that can draw.
type pictureFlags struct {
	svg, draw bool
	// options holds the title and the cell size.
	options pb.RenderBoardRequest
}

func (f *pictureFlags) addSVG(command *cobra.Command) {
	command.Flags().BoolVar(&f.svg, "svg", false, "print one board as an SVG picture, and nothing else")
	addFieldFlags(command.Flags(), f.options.ProtoReflect(), append(gameFields(), "format")...)
}

func (f *pictureFlags) add(command *cobra.Command) {
	f.addSVG(command)
	command.Flags().BoolVar(&f.draw, "draw", false, "draw boards for people to read; the default on a terminal, which --draw=false turns off")
}

func renderGames() protoreflect.FieldDescriptors {
	return (*pb.RenderBoardRequest)(nil).ProtoReflect().Descriptor().Oneofs().ByName("game").Fields()
}

func gameFields() (names []protoreflect.Name) {
	for i, games := 0, renderGames(); i < games.Len(); i++ {
		names = append(names, games.Get(i).Name())
	}
	return names
}

// choosePictures settles from the flags whether the run draws its boards.
func (r *run) choosePictures() error {
	flags := r.command.Flags()
	switch {
	case r.pictures.svg && (r.json || r.pictures.draw):
		return errors.New("--svg goes with neither --json nor --draw")
	case flags.Lookup("draw") != nil && !flags.Changed("draw"):
		r.drawWithin = terminalWidth(r.command.OutOrStdout())
	}
	return nil
}

func (r *run) render(game proto.Message, title string, format pb.PictureFormat) (*pb.RenderBoardResponse, error) {
	request := &pb.RenderBoardRequest{Title: title, CellSize: r.pictures.options.GetCellSize(), Format: format}
	for i, games := 0, renderGames(); i < games.Len(); i++ {
		if games.Get(i).Message() == game.ProtoReflect().Descriptor() {
			request.ProtoReflect().Set(games.Get(i), protoreflect.ValueOfMessage(game.ProtoReflect()))
		}
	}
	return r.client.RenderBoard(r.command.Context(), request)
}

var errManyPictures = errors.New("--svg draws one board, and there are more; the booklet command draws many")

// printSVG prints the run's one picture: a file that held two would not open.
func (r *run) printSVG(p picture) error {
	if r.hasParagraph {
		return errManyPictures
	}
	response, err := r.render(p.game, cmp.Or(r.pictures.options.GetTitle(), p.caption), pb.PictureFormat_PICTURE_FORMAT_SVG)
	if err != nil {
		return err
	}
	r.startParagraph()
	r.out.WriteString(string(response.GetImage().GetData()))
	return nil
}

// draw prints a picture as text, and reports whether it did. One that nobody
// asked for gives way to plain text if it fails or is wider than the terminal.
func (r *run) draw(p picture) (bool, error) {
	const largestUnasked = 1 << 20
	if !r.pictures.draw && proto.Size(p.game) > largestUnasked {
		return false, nil
	}
	response, err := r.render(p.game, r.pictures.options.GetTitle(), pb.PictureFormat_PICTURE_FORMAT_TEXT)
	text := response.GetImage().GetData()
	if !r.pictures.draw && (err != nil || widthOf(text) > r.drawWithin) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	r.startParagraph()
	r.out.WriteString(string(text))
	return true, nil
}

func widthOf(text []byte) (width int) {
	for line := range bytes.Lines(text) {
		width = max(width, utf8.RuneCount(line)-1)
	}
	return width
}

// renderVerb is a game's render command, whose flags are the overlays of its picture.
func renderVerb[Picture proto.Message](overlays Picture, frame framer, example string) boardVerb[Picture, *pb.RenderBoardResponse] {
	return boardVerb[Picture, *pb.RenderBoardResponse]{
		name:    "render",
		summary: "Draw boards as text, or one as SVG",
		example: example,
		frame:   frame,
		request: overlays,
		render: func(r *run, request Picture) error {
			if r.pictures.svg {
				return r.printSVG(picture{game: request})
			}
			response, err := r.render(request, r.pictures.options.GetTitle(), pb.PictureFormat_PICTURE_FORMAT_TEXT)
			if err != nil {
				return err
			}
			return r.answer(response, nil, func() {
				r.startParagraph()
				r.out.WriteString(string(response.GetImage().GetData()))
			})
		},
	}
}
