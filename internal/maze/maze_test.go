package maze_test

import (
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/maze/generator"
	"github.com/puzzled/puzzled/internal/maze/solver"
	"github.com/puzzled/puzzled/internal/play"
)

func TestParse(t *testing.T) {
	for _, test := range []struct {
		text    string
		options maze.Options
		want    string
	}{
		{"s #\n# g", maze.Options{}, "S.#\n#.E"},
		{"..#\n#..", maze.Options{}, "S.#\n#.E"},
		{"110\n011", maze.Options{}, "S.#\n#.E"},
		{"2 3\n0 0 1\n1 0 0", maze.Options{}, "S.#\n#.E"},
		{"S01\n10E", maze.Options{Wall: "1"}, "S.#\n#.E"},
		{"S.x\nX.E", maze.Options{Wall: "X"}, "S.#\n#.E"},
		{"S.#\n#.E", maze.Options{Start: &grid.Cell{Col: 1}, Goal: &grid.Cell{}}, "ES#\n#.."},
		{"S01\n10E", maze.Options{}, "line 1, column 2: either digit could be the wall"},
		{"001\n101", maze.Options{}, "line 1, column 1: either digit could be the wall"},
		{"S.#\n#0E", maze.Options{}, "line 2, column 2: the board mixes digits"},
		{"S.S\n#.E", maze.Options{}, `line 1, column 3: there is more than one "S"`},
		{"S.E", maze.Options{Goal: &grid.Cell{Row: 1}}, "goal: (1, 0) is off the 1×3 board"},
		{"S.E", maze.Options{Wall: "."}, `wall: "." already means something else`},
	} {
		m, err := maze.Parse(test.text, test.options)
		if (err == nil && m.String() != test.want) || (err != nil && !strings.HasPrefix(err.Error(), test.want)) {
			t.Errorf("%q: got %v, %v; want %s", test.text, m, err, test.want)
		}
	}
}

func TestWalk(t *testing.T) {
	m, _ := maze.Parse("S.#\n#.E", maze.Options{})
	for _, test := range []struct {
		moves       string
		skipBlocked bool
		current     grid.Cell
		legal       string
		reason      play.Reason
	}{
		{"r", false, grid.Cell{Col: 1}, "DL", 0},
		{"RR", false, grid.Cell{Col: 1}, "DL", play.Wall},
		{"U", false, grid.Cell{}, "R", play.OffBoard},
		{"U, R, R, D", true, grid.Cell{Row: 1, Col: 1}, "UR", 0},
		{"RDRL", false, grid.Cell{Row: 1, Col: 2}, "", play.GameOver},
	} {
		moves, _ := maze.ParseMoves(test.moves)
		game, _ := maze.NewGame(m, test.skipBlocked)
		verdict, _ := play.Replay(t.Context(), game, moves)
		var reason play.Reason
		if verdict.Rejection != nil {
			reason = verdict.Rejection.Reason
		}
		if game.Current() != test.current || maze.FormatMoves(game.LegalMoves()) != test.legal || reason != test.reason {
			t.Errorf("%s: at %v with %v, reason %v", test.moves, game.Current(), game.LegalMoves(), reason)
		}
	}
}

func TestSolve(t *testing.T) {
	for text, want := range map[string]string{
		"S..\n.#.\n.E.": "DDR",
		"E..S.E":        "RR",
		"S#E":           "walls cut the start off from the goal",
		"S.#":           "the goal (0, 2) is a wall",
		"#.E":           "the start (0, 0) is a wall",
	} {
		m, _ := maze.Parse(text, maze.Options{})
		if way, err := solver.Solve(t.Context(), m); err != nil || maze.FormatMoves(way.Moves)+way.Note != want {
			t.Errorf("%q: got %+v, %v; want %s", text, way, err, want)
		}
	}
}

func TestCarvedMazesAreTreesThatCanBeWalked(t *testing.T) {
	for _, rooms := range []grid.Size{{Rows: 1, Cols: 2}, {Rows: 7, Cols: 1}, {Rows: 9, Cols: 14}} {
		m, _ := generator.Generate(t.Context(), "tree", rooms)
		way, _ := solver.Solve(t.Context(), m)
		game, _ := maze.NewGame(m, false)
		verdict, _ := play.Replay(t.Context(), game, way.Moves)
		if floor := m.Area() - strings.Count(m.String(), "#"); floor != 2*rooms.Area()-1 || verdict.Status != play.Won {
			t.Errorf("%v rooms: %d floor tiles, verdict %+v", rooms, floor, verdict)
		}
	}
}
