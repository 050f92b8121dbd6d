package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	statuspb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/puzzled/puzzled/internal/api"
	"github.com/puzzled/puzzled/internal/client"
)

// run is one command at work.
type run struct {
	command *cobra.Command
	client  *client.Client
	// out keeps its first error until it is flushed, so prints need no check.
	out      *bufio.Writer
	writeErr error
	json     bool

	pictures *pictureFlags
	// drawWithin is the width of the terminal, if boards are drawn because there is one.
	drawWithin int
	// drawn says that the answer being printed began with a picture of its board.
	drawn bool

	progress progress
	// beforeWaiting, if set, is called before a read that may have to wait for input.
	beforeWaiting func()

	boardNumber  int // of the board being answered, from 1
	failures     int
	hasParagraph bool
}

// Write takes out's bytes to standard output, which may share a terminal with the progress bar.
func (r *run) Write(text []byte) (written int, err error) {
	r.progress.clear()
	written, r.writeErr = r.command.OutOrStdout().Write(text)
	return written, r.writeErr
}

// answer prints a response as the flags say: as JSON, as its picture, if it has
// one, or by calling text. It fails once the output has, so that a full disk ends the run.
func (r *run) answer(response proto.Message, picture func() picture, text func()) (err error) {
	switch {
	case r.json:
		return cmp.Or(r.printJSON("%s\n", response), r.writeErr)
	case picture == nil:
	case r.pictures.svg:
		return cmp.Or(r.printSVG(picture()), r.writeErr)
	case r.pictures.draw || r.drawWithin > 0:
		if r.drawn, err = r.draw(picture()); err != nil {
			return err
		}
	}
	text()
	r.drawn = false
	return r.writeErr
}

// startParagraph puts a blank line between answers that take several lines.
func (r *run) startParagraph() {
	if r.hasParagraph && !r.drawn {
		r.println("")
	}
	r.hasParagraph = true
}

// printBoard prints a board's text, unless its picture stands above.
func (r *run) printBoard(board string) {
	if !r.drawn {
		r.println(board)
	}
}

func (r *run) println(line string) {
	r.out.WriteString(line)
	r.out.WriteByte('\n')
}

func (r *run) printf(format string, args ...any) { fmt.Fprintf(r.out, format, args...) }

func (r *run) printJSON(format string, message proto.Message) error {
	loose, err := api.JSON.Marshal(message)
	if err != nil {
		return err
	}
	// Protojson varies its spacing from build to build, and scripts compare lines.
	var compact bytes.Buffer
	if err := json.Compact(&compact, loose); err != nil {
		return err
	}
	r.printf(format, compact.Bytes())
	return nil
}

// reject reports a board that a service refused, so that the run can go on.
// Placeholder, unless empty, takes its line in the output. An error that is not
// the board's fault, such as a lost connection, is returned.
func (r *run) reject(b board, err error, placeholder string) error {
	problem, ok := api.AsProblem(err)
	if code := status.Code(err); !ok || code == codes.Unauthenticated || code == codes.ResourceExhausted {
		return err
	}
	r.warn("%s", b.describe(r.inFlagTerms(problem)))
	return r.printFailure(status.Convert(err).Proto(), placeholder)
}

func (r *run) printFailure(failure *statuspb.Status, placeholder string) error {
	switch {
	case r.json:
		return r.printJSON("{\"error\":%s}\n", failure)
	case placeholder != "" && !r.pictures.svg:
		r.println(placeholder)
	}
	return nil
}

// warn counts a failure and tells of it, after the answers that came before it.
func (r *run) warn(format string, args ...any) {
	r.failures++
	r.out.Flush()
	r.progress.clear()
	r.command.PrintErrf(format+"\n", args...)
}

// remark adds a service's note for a person at a terminal. Scripts get it from --json.
func (r *run) remark(note string) {
	if note != "" && isTerminal(r.command.ErrOrStderr()) {
		r.out.Flush()
		r.command.PrintErrf("(%s)\n", note)
	}
}

// inFlagTerms names a problem's field as the user did: --max-steps, not max_steps.
func (r *run) inFlagTerms(problem *api.Problem) *api.Problem {
	problem.Field = strings.TrimPrefix(problem.Field, r.command.Parent().Name()+".")
	if flag := strings.ReplaceAll(problem.Field, "_", "-"); r.command.Flags().Lookup(flag) != nil {
		problem.Field = "--" + flag
	}
	return problem
}

// plainError puts a call's error in the user's terms.
func (r *run) plainError(err error) error {
	if problem, ok := api.AsProblem(err); ok {
		return r.inFlagTerms(problem)
	}
	switch st, isStatus := status.FromError(err); {
	case !isStatus:
		return err
	case st.Code() == codes.Unavailable || st.Code() == codes.Unimplemented:
		return fmt.Errorf("the service did not answer; is the address that of its gRPC port? (%s)", st.Message())
	default:
		return errors.New(st.Message())
	}
}
