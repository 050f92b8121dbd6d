package generator

import (
	"fmt"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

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
