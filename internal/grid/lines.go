package grid

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzled/puzzled/internal/fault"
)

// Line is one line of a board's text, after Clean.
type Line struct {
	Number int // counted from 1
	Text   string
}

// Lines yields the cleaned lines of text, which may end in LF, CRLF or CR.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		rest, number := text, 0
		// Most texts need no cleaning, and one look at the whole is quicker than one at each line.
		isPlain := isASCII(text) && !containsByteOf(text, "\r`\x1A")
		for rest != "" {
			var untilLF string
			untilLF, rest, _ = strings.Cut(rest, "\n")
			if isPlain {
				if number++; !yield(Line{number, untilLF}) {
					return
				}
				continue
			}
			// Trimming every CR also undoes CRLF that was converted twice.
			for line := range strings.SplitSeq(strings.TrimRight(untilLF, "\r"), "\r") {
				if number++; !yield(Line{number, Clean(line)}) {
					return
				}
			}
		}
	}
}

// Clean undoes what word processors, web pages and input methods do to typed
// text: it drops byte-order marks and other invisible characters, and turns odd
// spaces, dashes, ellipses and full-width forms back into ASCII. A Markdown
// code fence becomes an empty line.
func Clean(line string) string {
	if strings.HasPrefix(strings.TrimPrefix(line, "\uFEFF"), "```") {
		return ""
	}
	if isASCII(line) && strings.IndexByte(line, dosEndOfFile) < 0 {
		return line
	}
	return strings.Map(plainRune, strings.ReplaceAll(line, "…", "..."))
}

func isASCII(text string) bool {
	var all byte
	for ; len(text) >= 8; text = text[8:] {
		all |= text[0] | text[1] | text[2] | text[3] | text[4] | text[5] | text[6] | text[7]
	}
	for i := range len(text) {
		all |= text[i]
	}
	return all < utf8.RuneSelf
}

// containsByteOf is strings.ContainsAny, but far faster on a long text.
func containsByteOf(text, set string) bool {
	return strings.ContainsFunc(set, func(r rune) bool { return strings.IndexByte(text, byte(r)) >= 0 })
}

const dosEndOfFile = 0x1A

func plainRune(r rune) rune {
	switch {
	case r == dosEndOfFile || unicode.Is(unicode.Cf, r) || unicode.Is(unicode.Variation_Selector, r):
		return -1
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Pd, r) || r == '−':
		return '-'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	return r
}

const delimiters = ",;\t"

// IsDelimiter reports whether r splits the cells of a spreadsheet's row.
func IsDelimiter(r rune) bool { return r == ',' || r == ';' || r == '\t' }

// IsFiller reports whether r may stand around and between cells without being one.
func IsFiller(r rune) bool { return r == ' ' || r == '"' || IsDelimiter(r) }

// Blank reports whether the line has nothing but filler.
func (l Line) Blank() bool {
	return l.Text == "" || (IsFiller(rune(l.Text[0])) && strings.TrimLeftFunc(l.Text, IsFiller) == "")
}

// IsHeading reports whether the line is words and a colon, as in "Field #2:".
// No row ends in a colon, so this is a title whatever its width.
func (l Line) IsHeading() bool {
	return strings.HasSuffix(strings.TrimRightFunc(l.Text, IsFiller), ":") && strings.ContainsFunc(l.Text, unicode.IsLetter)
}

// BeginsWithWord reports whether the line begins with a word that cannot be
// cells, so that "Sudoku 2026-12-25" is a title for all its digits.
func (l Line) BeginsWithWord(isCell func(rune) bool) bool {
	text := strings.TrimLeftFunc(l.Text, IsFiller)
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError })
	strangers := 0
	for _, r := range text[:len(text)-len(rest)] {
		if !isCell(r) {
			strangers++
		}
	}
	return strangers >= 2 && strings.HasPrefix(strings.TrimLeft(rest, ".:"), " ")
}

// Column returns the column, counted in characters from 1, of a byte offset.
func (l Line) Column(offset int) int { return utf8.RuneCountInString(l.Text[:offset]) + 1 }

// Fault returns a MalformedBoard fault at a byte offset of the line.
func (l Line) Fault(offset int, format string, args ...any) *fault.Error {
	return fault.Malformed(l.Number, l.Column(offset), format, args...)
}

// Numbers returns the one or two whole numbers that make up the line, as in
// "8", "4 6", "4,6" or "4x6". It returns nil for any other line.
func (l Line) Numbers() []int {
	const maxDigits = 9
	if l.Text == "" || (!IsFiller(rune(l.Text[0])) && !unicode.IsDigit(rune(l.Text[0]))) {
		return nil
	}
	var numbers []int
	isSeparator := func(r rune) bool { return IsFiller(r) || r == 'x' || r == 'X' || r == '×' }
	if strings.TrimFunc(l.Text, isSeparator) != strings.TrimFunc(l.Text, IsFiller) {
		return nil
	}
	for field := range strings.FieldsFuncSeq(l.Text, isSeparator) {
		if len(numbers) == 2 || len(field) > maxDigits {
			return nil
		}
		number, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

// Size reads the line as a board's size: "N" for a square, or "R C". A number
// such as "0010" is a row of digits.
func (l Line) Size() (Size, bool) {
	numbers := l.Numbers()
	if numbers == nil || (numbers[0] > 0 && strings.TrimLeftFunc(l.Text, IsFiller)[0] == '0') {
		return Size{}, false
	}
	return Size{Rows: numbers[0], Cols: numbers[len(numbers)-1]}, true
}
