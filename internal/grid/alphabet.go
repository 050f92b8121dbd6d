package grid

import (
	"unicode"
	"unicode/utf8"
)

// Alphabet maps the ways people write a cell to its canonical symbol.
type Alphabet struct {
	ascii [256]byte // by any byte, so that a lookup needs no check
	other map[rune]byte
}

// NewAlphabet returns the alphabet in which each canonical symbol is also
// written as any of its spellings, in either letter case.
func NewAlphabet(spellings map[byte]string) *Alphabet {
	a := &Alphabet{other: map[rune]byte{}}
	for symbol, others := range spellings {
		for _, r := range string(rune(symbol)) + others {
			if r < utf8.RuneSelf {
				a.ascii[unicode.ToLower(r)], a.ascii[unicode.ToUpper(r)] = symbol, symbol
			} else {
				a.other[r] = symbol
			}
		}
	}
	return a
}

// Symbol returns the canonical symbol for r, or 0 if r is not a cell.
func (a *Alphabet) Symbol(r rune) byte {
	if uint32(r) < utf8.RuneSelf {
		return a.ascii[r]
	}
	return a.other[r]
}

// Mostly reports whether cell symbols are over half of what a line holds
// beside filler. Such a line is a row, perhaps with a typo, and never a
// title, unless it begins with a word.
func (a *Alphabet) Mostly(line Line) bool {
	if line.BeginsWithWord(func(r rune) bool { return a.Symbol(r) != 0 }) {
		return false
	}
	lead := 0
	for _, r := range line.Text {
		switch {
		case a.Symbol(r) != 0:
			lead++
		case !IsFiller(r):
			lead--
		}
	}
	return lead > 0
}
