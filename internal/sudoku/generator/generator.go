// Package generator makes sudoku puzzles from seeds.
package generator

import (
	"context"

	"github.com/puzzled/puzzled/internal/random"
	"github.com/puzzled/puzzled/internal/sudoku"
	"github.com/puzzled/puzzled/internal/sudoku/solver"
)

const size = 9

// Puzzle is a board and its only solution.
type Puzzle struct{ Board, Solution *sudoku.Board }

// Generate returns the seed's 9×9 puzzle, in which every given is needed. It
// asks the solver only for counts, so the solver's order of search cannot change
// a puzzle. It fails only when ctx ends.
func Generate(ctx context.Context, seed string) (Puzzle, error) {
	source := random.New("sudoku", seed)
	digits, err := fill(ctx, source)
	if err != nil {
		return Puzzle{}, err
	}
	solution, err := sudoku.New(digits)
	if err != nil {
		return Puzzle{}, err
	}
	for _, cell := range shuffled(source, len(digits)) {
		digits[cell] = 0
		count, err := countSolutions(ctx, digits, 2)
		if err != nil {
			return Puzzle{}, err
		}
		if count > 1 {
			digits[cell] = solution.Digits()[cell]
		}
	}
	board, err := sudoku.New(digits)
	return Puzzle{board, solution}, err
}

// fill returns a full grid. Each cell in turn takes a random digit that leaves
// the rest solvable, so any grid can come out.
func fill(ctx context.Context, source *random.Source) ([]uint8, error) {
	digits := make([]uint8, size*size)
	for cell := range digits {
		for _, choice := range shuffled(source, size) {
			digits[cell] = uint8(choice + 1)
			count, err := countSolutions(ctx, digits, 1)
			if err != nil {
				return nil, err
			}
			if count > 0 {
				break
			}
		}
	}
	return digits, nil
}

func countSolutions(ctx context.Context, digits []uint8, limit int) (int, error) {
	board, err := sudoku.New(digits)
	if err != nil {
		return 0, err
	}
	result, err := solver.Solve(ctx, board, limit)
	return result.Count, err
}

// shuffled returns the numbers below n in random order.
func shuffled(source *random.Source, n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	random.Shuffle(source, numbers)
	return numbers
}
