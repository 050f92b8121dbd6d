package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	statuspb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/puzzled/puzzled/internal/api"
	"github.com/puzzled/puzzled/internal/client"
)

// run is one command at work.
type run struct {
	command *cobra.Command
	client  *client.Client
	// out keeps its first error until it is flushed, so prints need no check.
	out  *bufio.Writer
	json bool

	progress progress
	// beforeWaiting, if set, is called before a read that may have to wait for input.
	beforeWaiting func()

	boardNumber  int // of the board being answered, from 1
	failures     int
	hasParagraph bool
}

// Write takes out's bytes to standard output, which may share a terminal with the progress bar.
func (r *run) Write(text []byte) (int, error) {
	r.progress.clear()
	return r.command.OutOrStdout().Write(text)
}

// answer prints a response: as JSON with --json, and otherwise by calling text.
func (r *run) answer(response proto.Message, text func()) error {
	if r.json {
		return r.printJSON("%s\n", response)
	}
	text()
	return nil
}

// startParagraph puts a blank line between answers that take several lines.
func (r *run) startParagraph() {
	if r.hasParagraph {
		r.println("")
	}
	r.hasParagraph = true
}

func (r *run) println(line string) {
	r.out.WriteString(line)
	r.out.WriteByte('\n')
}

func (r *run) printf(format string, args ...any) { fmt.Fprintf(r.out, format, args...) }

func (r *run) printJSON(format string, message proto.Message) error {
	loose, err := protojson.MarshalOptions{EmitUnpopulated: true}.Marshal(message)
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
	if !ok {
		return err
	}
	r.warn("%s", b.describe(problem))
	return r.printFailure(status.Convert(err).Proto(), placeholder)
}

func (r *run) printFailure(failure *statuspb.Status, placeholder string) error {
	switch {
	case r.json:
		return r.printJSON("{\"error\":%s}\n", failure)
	case placeholder != "":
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

// plainError drops gRPC's "rpc error: code = … desc =".
func plainError(err error) error {
	var remote interface{ GRPCStatus() *status.Status }
	if errors.As(err, &remote) {
		return errors.New(remote.GRPCStatus().Message())
	}
	return err
}
