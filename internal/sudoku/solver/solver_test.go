package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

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
	for _, area := range []int{81, 256} {
		ctx, cancel := context.WithCancel(t.Context())
		go cancel()
		board, _ := sudoku.New(make([]uint8, area))
		if _, err := solver.Solve(ctx, board, math.MaxInt); !errors.Is(err, context.Canceled) {
			t.Errorf("%d cells: got %v", area, err)
		}
	}
}

func ExampleSolve() {
	board, _ := sudoku.Parse("1.3. .4.2 2.4. .3.1")
	result, _ := solver.Solve(context.Background(), board, 2)
	fmt.Println(result.Count, result.Solution)
	// Output: 1 1234341221434321
}

func ExampleSolver_Count() {
	var s solver.Solver
	count, _ := s.Count(context.Background(), sudoku.ShapeOf(4), make([]uint8, 16), 1000, nil)
	fmt.Println(count)
	// Output: 288
}

func ExampleSolver_HasSolutionWithout() {
	board, _ := sudoku.Parse("..3. .4.2 2.4. .3.1")
	var s solver.Solver
	needed, _ := s.HasSolutionWithout(context.Background(), board.Shape(), board.Digits(), 0, 1)
	fmt.Println("the first cell needs its given 1:", needed)
	// Output: the first cell needs its given 1: false
}
