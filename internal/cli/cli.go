// Package cli is the command line: puzzled <game> <verb> [FILE…]. It is a gRPC
// client and knows no game's rules.
package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"google.golang.org/grpc"

	"github.com/puzzled/puzzled/internal/client"
)

// Local starts the services inside this process. It returns a client of them
// and a function that stops both.
type Local func() (*client.Client, func(), error)

// settings are the flags that every game's commands share.
type settings struct {
	local  Local
	addr   string
	remote client.Config
	json   bool
	// pictures belongs to the commands that can draw.
	pictures pictureFlags
}

// New returns the root command, with a command for each game.
func New(local Local) *cobra.Command {
	root := &cobra.Command{
		Use:   "puzzled",
		Short: "Generate, judge and solve grid puzzles",
		Long: `Generate, judge and solve grid puzzles.

Commands read the files given, or standard input, and a file may hold many boards.
They run the services in this process, unless --addr names a running "puzzled serve".
Every flag is also an environment variable: PUZZLED_ADDR for --addr, and so on.`,
	}
	s := &settings{local: local}
	for _, game := range []*cobra.Command{sudokuCommand(s), gomokuCommand(s), minesweeperCommand(s), mazeCommand(s), cannonCommand(s)} {
		s.addFlags(game.PersistentFlags())
		root.AddCommand(game)
	}
	describeFlagsInHelp(root)
	return root
}

func gameCommand(name, summary string, verbs ...*cobra.Command) *cobra.Command {
	game := &cobra.Command{
		Use:   name,
		Short: summary,
		// Cobra refuses an unknown verb only if the game itself can be run.
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	game.AddCommand(verbs...)
	return game
}

func (s *settings) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&s.addr, "addr", "", "gRPC `host:port` of a running puzzled serve")
	s.remote.AddFlags(flags)
	flags.StringVar(&s.remote.APIKey, "api-key", "", "the `key` to send; PUZZLED_API_KEY keeps it out of the process list")
	flags.BoolVar(&s.json, "json", false, "print each response as a line of JSON")
}

// connect reaches each service where a flag says, or else where it listens by
// default. With no address at all, it starts them in this process.
func (s *settings) connect() (*client.Client, func(), error) {
	if s.addr == "" && s.remote.Addrs == (client.Addrs{}) {
		return s.local()
	}
	config := s.remote
	config.Generator = cmp.Or(config.Generator, s.addr, client.DefaultAddrs.Generator)
	config.Judge = cmp.Or(config.Judge, s.addr, client.DefaultAddrs.Judge)
	config.Solver = cmp.Or(config.Solver, s.addr, client.DefaultAddrs.Solver)
	c, err := client.New(config, slog.New(slog.DiscardHandler), grpc.WithChainUnaryInterceptor(waitWhenTold))
	return c, func() { c.Close() }, err
}

// run turns a job into a command's RunE.
func (s *settings) run(job func(r *run, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		c, stop, err := s.connect()
		if err != nil {
			return err
		}
		defer stop()
		r := &run{command: command, client: c, json: s.json, pictures: &s.pictures}
		if err := r.choosePictures(); err != nil {
			return err
		}
		r.out = bufio.NewWriterSize(r, 64<<10)
		defer r.progress.clear()
		if err := cmp.Or(job(r, args), r.out.Flush()); err != nil {
			return r.plainError(err)
		}
		if r.failures > 0 {
			return fmt.Errorf("%d of the inputs failed", r.failures)
		}
		return nil
	}
}
