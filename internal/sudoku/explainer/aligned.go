package explainer

const alignedPairRating Rating = 62

// alignedPair finds two cells and a candidate of one that fits with no candidate of
// the other, because each such pair would empty a cell that sees both.
func (p *position) alignedPair() {
	area := p.size * p.size
	for a := range area {
		near := p.sees[a].and(p.bivalue)
		if p.candidates[a] == 0 || near.count() < 2 {
			continue
		}
		for b := a + 1; b < area; b++ {
			if p.candidates[b] == 0 {
				continue
			}
			witnesses := near.and(p.sees[b])
			if witnesses.count() < 2 {
				continue
			}
			pair := only[a].or(only[b])
			used := p.strikeUnmatched(uint8(a), uint8(b), witnesses).or(p.strikeUnmatched(uint8(b), uint8(a), witnesses))
			if !p.propose(AlignedPairExclusion, alignedPairRating, 0) {
				continue
			}
			if p.narrating {
				p.narrate(pair.or(used), "%s must not take both candidates of %s, which they both see. Some of their candidates are in no pair that is still possible",
					p.cellList(pair, "and"), p.cellList(used, "or"))
			}
			return
		}
	}
}

// strikeUnmatched strikes the candidates of cell that go with none of partner's,
// and returns the witnesses that show it.
func (p *position) strikeUnmatched(cell, partner uint8, witnesses cellSet) (used cellSet) {
	for digit := range members(p.candidates[cell]) {
		matches := p.candidates[partner]
		if p.sees[cell].meets(only[partner]) {
			matches &^= bit(digit)
		}
		var against cellSet
		for witness := range witnesses.and(p.holders[digit]).all() {
			if other := p.candidates[witness] &^ bit(digit); matches&other != 0 {
				matches &^= other
				against = against.or(only[witness])
			}
		}
		if matches == 0 {
			p.strike(bit(digit), only[cell])
			used = used.or(against)
		}
	}
	return used
}
