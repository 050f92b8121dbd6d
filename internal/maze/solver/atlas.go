package solver

import "github.com/puzzled/puzzled/internal/grid"

// atlas holds a set of cells by rows and by columns, so that a scan in any
// straight direction takes 64 cells at a time.
type atlas struct {
	rows, cols plane
	// The columns from filledFrom up to filledTo have been derived from the rows.
	// A short search needs few, but an atlas that is shared must have them all.
	filledFrom, filledTo int
}

// run counts the cells of the set that follow a cell without a gap.
func (a *atlas) run(from, step grid.Cell) int {
	if step.Row == 0 {
		return a.rows.run(from.Row, from.Col, step.Col)
	}
	return a.cols.run(from.Col, from.Row, step.Row)
}

// setWithout makes a the cells of one plane that are not in another.
func (a *atlas) setWithout(cells, removed *plane) {
	a.rows = cells.blank()
	for i, word := range cells.words {
		a.rows.words[i] = word &^ removed.words[i]
	}
	a.dropColumns()
	a.fillColumns()
}

// dropColumns must follow a change to the rows.
func (a *atlas) dropColumns() {
	a.cols.resize(64*(a.rows.stride-1), a.rows.lines)
	a.filledFrom, a.filledTo = 0, 0
}

func (a *atlas) fillColumns() {
	a.fillAround(0)
	a.fillAround(a.cols.lines)
}

// needColumn makes sure of a column, of those on either side, and of all between
// it and those needed before.
func (a *atlas) needColumn(col int) {
	if col <= a.filledFrom || col+1 >= a.filledTo {
		a.fillAround(col)
	}
}

func (a *atlas) fillAround(col int) {
	if a.filledTo == 0 {
		a.filledFrom, a.filledTo = col&^63, col&^63
	}
	for a.filledFrom >= max(col, 1) {
		a.filledFrom -= 64
		a.fillStrip(a.filledFrom)
	}
	for a.filledTo < min(col+2, a.cols.lines) {
		a.fillStrip(a.filledTo)
		a.filledTo += 64
	}
}

// fillStrip derives 64 columns, a square at a time.
func (a *atlas) fillStrip(first int) {
	rows, cols := &a.rows, &a.cols
	for top := 0; top < rows.lines; top += 64 {
		var square [64]uint64
		gather(square[:min(64, rows.lines-top)], rows.words[rows.index(top, first):], rows.stride)
		transpose(&square)
		scatter(square[:], cols.words[cols.index(first, top):], cols.stride)
	}
}

func gather(square, words []uint64, stride int) {
	for i := range square {
		square[i] = words[i*stride]
	}
}

func scatter(square, words []uint64, stride int) {
	for i, word := range square {
		words[i*stride] = word
	}
}

// transpose mirrors a square of bits by swapping ever smaller blocks. Each loop
// does three sizes of block on eight words, which fit in registers.
func transpose(square *[64]uint64) {
	const (
		low32, low16, low8 = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
		low4, low2, low1   = 0x0f0f0f0f0f0f0f0f, 0x3333333333333333, 0x5555555555555555
	)
	for i := range 8 {
		a, e := swapBlocks(square[i], square[i+32], 32, low32)
		b, f := swapBlocks(square[i+8], square[i+40], 32, low32)
		c, g := swapBlocks(square[i+16], square[i+48], 32, low32)
		d, h := swapBlocks(square[i+24], square[i+56], 32, low32)
		a, c = swapBlocks(a, c, 16, low16)
		b, d = swapBlocks(b, d, 16, low16)
		square[i], square[i+8] = swapBlocks(a, b, 8, low8)
		square[i+16], square[i+24] = swapBlocks(c, d, 8, low8)
		e, g = swapBlocks(e, g, 16, low16)
		f, h = swapBlocks(f, h, 16, low16)
		square[i+32], square[i+40] = swapBlocks(e, f, 8, low8)
		square[i+48], square[i+56] = swapBlocks(g, h, 8, low8)
	}
	for i := range 8 {
		words := (*[8]uint64)(square[8*i:])
		a, e := swapBlocks(words[0], words[4], 4, low4)
		b, f := swapBlocks(words[1], words[5], 4, low4)
		c, g := swapBlocks(words[2], words[6], 4, low4)
		d, h := swapBlocks(words[3], words[7], 4, low4)
		a, c = swapBlocks(a, c, 2, low2)
		b, d = swapBlocks(b, d, 2, low2)
		words[0], words[1] = swapBlocks(a, b, 1, low1)
		words[2], words[3] = swapBlocks(c, d, 1, low1)
		e, g = swapBlocks(e, g, 2, low2)
		f, h = swapBlocks(f, h, 2, low2)
		words[4], words[5] = swapBlocks(e, f, 1, low1)
		words[6], words[7] = swapBlocks(g, h, 1, low1)
	}
}

// swapBlocks trades the high blocks of bits in upper for the low ones in lower.
func swapBlocks(upper, lower uint64, width uint, low uint64) (uint64, uint64) {
	change := (upper>>width ^ lower) & low
	return upper ^ change<<width, lower ^ change
}
