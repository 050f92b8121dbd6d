package minesweeper_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/internal/fuzztest"
	"github.com/puzzled/puzzled/internal/minesweeper"
)

func ExampleLayout_Annotated() {
	layout, _ := minesweeper.ParseLayout("*..\n...\n.**")
	fmt.Println(layout.Annotated())
	// Output:
	// *10
	// 232
	// 1**
}

func TestAnnotated(t *testing.T) {
	for text, want := range map[string]string{
		".":             "0",
		"*":             "*",
		"***\n*.*\n***": "***\n*8*\n***",
		"..*\n...":      "01*\n011",
		"3 1\n.\n*\n.":  "1\n*\n1",
		" * \n":         "1*1",
		"01*\n011":      "01*\n011",
	} {
		layout, err := minesweeper.ParseLayout(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := layout.Annotated(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAWrongCountIsRefused(t *testing.T) {
	_, err := minesweeper.ParseLayout("000\n010")
	if want := "line 2, column 2: this cell says 1 but touches 0 mines"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

// FuzzParse reads one text as a layout and as a view.
func FuzzParse(f *testing.F) {
	for _, text := range fuzztest.Corpus("2 2\n*.\n..", " * \n\n*", "1F?\n12?\n01*", "1\n?") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if view, err := minesweeper.ParseView(text); err == nil {
			if again, err := minesweeper.ParseView(view.String()); err != nil || again.String() != view.String() {
				t.Fatalf("%q reads back as %v, %v", view, again, err)
			}
		}
		layout, err := minesweeper.ParseLayout(text)
		if err != nil {
			return
		}
		for _, printed := range []string{layout.String(), layout.Size.String() + "\n" + layout.Annotated()} {
			if again, err := minesweeper.ParseLayout(printed); err != nil || again.String() != layout.String() {
				t.Fatalf("%q reads back as %v, %v", printed, again, err)
			}
		}
	})
}
