package generator_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/puzzled/puzzled/internal/sudoku/generator"
	"github.com/puzzled/puzzled/internal/sudoku/solver"
)

func TestPuzzlesHaveOneSolution(t *testing.T) {
	seen := map[string]bool{}
	for seed := range 30 {
		puzzle, err := generator.Generate(t.Context(), fmt.Sprint(seed))
		if err != nil {
			t.Fatal(err)
		}
		solution := puzzle.Solution.String()
		result, err := solver.Solve(t.Context(), puzzle.Board, 2)
		if err != nil || result.Count != 1 || result.Solution.String() != solution || seen[solution] {
			t.Errorf("seed %d: %v gives %+v, %v", seed, puzzle.Board, result, err)
		}
		seen[solution] = true
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generator.Generate(ctx, "seed"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func ExampleGenerate() {
	puzzle, _ := generator.Generate(context.Background(), "2026-12-25")
	fmt.Println(puzzle.Board)
	// Output: .4.......6.1.5...2.5...1.9....7.932..7.3.....3...1....1.....83...4....7...9.6..4.
}
