package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/conformance"
	"github.com/puzzled/puzzled/internal/play"
	"github.com/puzzled/puzzled/internal/sudoku"
	"github.com/puzzled/puzzled/internal/sudoku/solver"
)

// count solves a board, and has the referee check the solution.
func count(t *testing.T, text string, limit int) int {
	t.Helper()
	board, err := sudoku.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	result, err := solver.Solve(t.Context(), board, limit)
	if err != nil || (result.Solution == nil) != (result.Count == 0) {
		t.Fatalf("%s: %+v, %v", text, result, err)
	}
	if result.Solution != nil {
		if game, err := sudoku.NewGame(board, result.Solution.String()); err != nil || game.Status() != play.Won {
			t.Errorf("%v does not solve %s: %v", result.Solution, text, err)
		}
	}
	return result.Count
}

func TestCounts(t *testing.T) {
	for text, want := range map[string]int{
		strings.Repeat(".", 16):  288,
		strings.Repeat(".", 36):  300,
		strings.Repeat(".", 81):  300,
		strings.Repeat(".", 144): 300,
		strings.Repeat(".", 256): 300,
		"1234341221434321":       1,
		"11..............":       0,
		"123....4........":       0,
	} {
		if got := count(t, text, 300); got != want {
			t.Errorf("%s has %d solutions, want %d", text, got, want)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	board, _ := sudoku.New(make([]uint8, 256))
	if _, err := solver.Solve(ctx, board, math.MaxInt); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestConformanceTdoku(t *testing.T) {
	for _, line := range conformance.Lines(t, "sudoku/tdoku-test_puzzles.txt") {
		if got, want := strconv.Itoa(count(t, line, math.MaxInt)), strings.Split(line, ":")[1]; got != want {
			t.Errorf("%s: %s solutions", line, got)
		}
	}
}

func ExampleSolve() {
	board, _ := sudoku.Parse("1.3. .4.2 2.4. .3.1")
	result, _ := solver.Solve(context.Background(), board, 2)
	fmt.Println(result.Count, result.Solution)
	// Output: 1 1234341221434321
}
