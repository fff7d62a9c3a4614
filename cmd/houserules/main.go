// Command houserules referees a dealer's-choice poker night and keeps its ledger.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	_ "time/tzdata" // a binary copied to a bare machine still knows the club's time zone

	"github.com/alecthomas/kong"
)

// commands is the command line. Each command has a file of its own, and a
// method Run(context.Context, *Console) error.
type commands struct {
	Serve    serveCommand    `cmd:"" help:"Run the app, and print its address and a QR code."`
	HostLink hostLinkCommand `cmd:"" help:"Print a one-time link that makes a device the host."`
	Games    gamesCommand    `cmd:"" help:"List the games and twists, or print a game's rules file."`
	Judge    judgeCommand    `cmd:"" help:"Rule on showdowns: a JSON object a line in, and one a line out."`
	Replay   replayCommand   `cmd:"" help:"Referee written hands, in PHH or our own notation."`
	Simulate simulateCommand `cmd:"" help:"Play random legal games, and fail if money or a card is made or lost."`

	Standings standingsCommand `cmd:"" help:"Print who is ahead: of all time, or in a month or a year."`
	Publish   publishCommand   `cmd:"" help:"Write the club to standard output as one HTML file, for the group chat."`
	Import    importCommand    `cmd:"" help:"Take in past results from a CSV file."`
	Demo      demoCommand      `cmd:"" help:"Fill an empty database with simulated nights."`

	Backup  backupCommand  `cmd:"" help:"Write the whole log to standard output, as JSON lines."`
	Restore restoreCommand `cmd:"" help:"Restore a backup, into a club that has no night and no player."`
	Verify  verifyCommand  `cmd:"" help:"Check the chain, the zero sum and the projections, and judge every showdown again."`
	Rebuild rebuildCommand `cmd:"" help:"Rebuild every projection from the log."`

	Version kong.VersionFlag `help:"Print the version."`
}

// Console is all that a command sees of its process. Results go to Out, and
// progress to Err.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(name string) string
}

// withInput runs work on a file, or for "-" on standard input.
func (c *Console) withInput(name string, work func(io.Reader) error) error {
	if name == "-" {
		return work(c.In)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	return errors.Join(work(file), file.Close())
}

// readInput stops one byte past a limit, which is enough to refuse the input as too large.
func (c *Console) readInput(name string, limit int64) (content []byte, err error) {
	err = c.withInput(name, func(in io.Reader) error {
		content, err = io.ReadAll(io.LimitReader(in, limit+1))
		return err
	})
	return content, err
}

// The exit statuses.
const (
	exitOK     = 0
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// The first signal asks for a clean stop; a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	status := Main(ctx, os.Args[1:], &Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv})
	if status != exitOK && len(os.Args) == 1 && runtime.GOOS == "windows" && isTerminal(os.Stdin) {
		// The window of a double click would close before the reason could be read.
		fmt.Fprint(os.Stderr, "Press Enter to close this window.")
		_, _ = interruptible{ctx, os.Stdin}.Read(make([]byte, 1)) // whatever comes, or fails to
	}
	os.Exit(status)
}

// Main runs one command line and returns its exit status.
func Main(ctx context.Context, args []string, console *Console) int {
	console = &Console{In: interruptible{ctx, console.In}, Out: console.Out, Err: console.Err, Getenv: console.Getenv}
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("houserules"),
		kong.Description("Referee and ledger for a dealer's-choice poker night. With no command, it does \"serve --open\"."),
		kong.Vars{"version": "houserules " + version()},
		kong.Writers(console.Out, console.Err),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(console),
	)
	if len(args) == 0 {
		args = []string{"serve", "--open"}
	}
	command, err := parser.Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		fmt.Fprintf(console.Err, "houserules: %v\nRun \"houserules --help\" for usage.\n", err)
		return exitUsage
	}
	if err := command.Run(); err != nil {
		if errors.Is(err, context.Canceled) {
			err = orStopped(ctx, err)
		}
		fmt.Fprintf(console.Err, "houserules: %v\n", err)
		return exitFailed
	}
	return exitOK
}
