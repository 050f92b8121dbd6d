package cli

import (
	"cmp"
	"os"

	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// terminalWidth is 0 for a stream that is no terminal.
func terminalWidth(stream any) int {
	const usual = 80
	if file, ok := stream.(*os.File); ok && isTerminal(file) {
		width, _, _ := term.GetSize(int(file.Fd()))
		return cmp.Or(max(width, 0), usual)
	}
	return 0
}
