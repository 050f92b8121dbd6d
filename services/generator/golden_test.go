package generator

import (
	"fmt"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/puzzled/puzzled/internal/golden"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// boardOf generates the puzzle of a pack request's oneof, written in JSON.
func boardOf(t *testing.T, text string) string {
	t.Helper()
	pack := new(pb.GeneratePackRequest)
	if err := protojson.Unmarshal([]byte(text), pack); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	var request proto.Message
	for _, value := range pack.ProtoReflect().Range {
		request = value.Message().Interface()
	}
	response, err := service{}.generate(t.Context(), request)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return response.(interface{ GetBoard() string }).GetBoard()
}

func requestFor(game, fields string) string {
	return fmt.Sprintf(`{%q: {"seed": "2026-12-25"%s}}`, game, fields)
}

// The games pin what their options give. This pins the way from each field and
// each enum value of a request to those options.
func TestSeedsAreForever(t *testing.T) {
	cases := map[string][]string{
		"sudoku": {
			``, `, "size": 6, "difficulty": 3`, `, "minGivens": 40`,
			`, "minRating": 2.55, "maxRating": 3.45`, `, "minRating": 2.5999999046, "maxRating": 3.2000000477`,
		},
		"gomoku": {``, `, "size": 11, "difficulty": 1`, `, "winIn": 3`},
		"minesweeper": {
			``, `, "difficulty": 4`, `, "allowGuessing": true`,
			`, "rows": 7, "cols": 12, "mineCount": 15, "firstClick": {"row": 1, "col": 9}`,
		},
		"maze":   {``, `, "difficulty": 3, "rows": 7, "cols": 12, "braidPercent": 40`, `, "mask": "S...#\n.....\n#...E"`},
		"cannon": {``, `, "difficulty": 1`, `, "rows": 9, "cols": 14, "moveCount": 6`},
	}
	for _, enum := range []struct {
		game, field string
		last        int
	}{
		{"sudoku", "symmetry", int(pb.SudokuSymmetry_SUDOKU_SYMMETRY_ANTI_DIAGONAL)},
		{"gomoku", "rule", int(pb.GomokuRule_GOMOKU_RULE_CARO)},
		{"maze", "algorithm", int(pb.MazeAlgorithm_MAZE_ALGORITHM_GROWING_TREE)},
	} {
		for number := 1; number <= enum.last; number++ {
			cases[enum.game] = append(cases[enum.game], fmt.Sprintf(`, %q: %d`, enum.field, number))
		}
	}
	outputs := map[string]string{}
	for game, list := range cases {
		for _, fields := range list {
			outputs[game+fields] = boardOf(t, requestFor(game, fields))
		}
	}
	golden.Check(t, outputs)
}

func TestOmittedFieldsEqualTheirDefaults(t *testing.T) {
	const medium = `, "difficulty": "DIFFICULTY_MEDIUM"`
	for game, defaults := range map[string]string{
		"sudoku":      `, "size": 9, "symmetry": "SUDOKU_SYMMETRY_NONE"`,
		"gomoku":      `, "size": 15, "rule": "GOMOKU_RULE_FREESTYLE"`,
		"minesweeper": `, "firstClick": {"row": 8, "col": 8}`,
		"maze":        `, "rows": 15, "cols": 15, "algorithm": "MAZE_ALGORITHM_GROWING_TREE", "braidPercent": 0`,
		"cannon":      `, "rows": 10, "cols": 10`,
	} {
		if boardOf(t, requestFor(game, "")) != boardOf(t, requestFor(game, medium+defaults)) {
			t.Errorf("%s gives another puzzle with %s", game, medium+defaults)
		}
	}
}
