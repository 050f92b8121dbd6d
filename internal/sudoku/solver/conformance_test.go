package solver

import (
	"strconv"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/conformance"
	"github.com/puzzled/puzzled/internal/sudoku"
)

func TestConformanceCounts(t *testing.T) {
	for file, separator := range map[string]string{"tdoku-test_puzzles.txt": ":", "serg-multi-counts.txt": " "} {
		for _, line := range conformance.Lines(t, "sudoku/"+file) {
			fields := strings.Split(line, separator)
			result, err := Solve(t.Context(), parse(t, fields[0]), 1_000_000)
			if err != nil || strconv.Itoa(result.Count) != fields[1] {
				t.Errorf("%s: %d solutions, %v", line, result.Count, err)
			}
		}
	}
}

func TestConformanceStandardSets(t *testing.T) {
	var s Solver
	shape, solution := sudoku.ShapeOf(9), make([]uint8, nineArea)
	for _, name := range standardSets {
		for _, digits := range standardSet(t, name) {
			if count, err := s.Count(t.Context(), shape, digits, 2, solution); count != 1 || !solves(shape, digits, solution) {
				t.Errorf("%v: %d solutions, %v, %v", digits, count, solution, err)
			}
		}
	}
}
