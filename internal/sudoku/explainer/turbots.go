package explainer

import "fmt"

const maxStrongLinks = 4

// linkPath is a search for strong links on one digit, each of which ends in sight
// of the next one's start. The digit then goes at one end of the path or the other.
type linkPath struct {
	*position
	digit     int
	length    int
	technique Technique
	floor     Rating
	hops      [maxStrongLinks]hop
}

// hop is a link with a direction.
type hop struct {
	*link
	from, to int // indexes of ends
}

// strongLinks finds the lowest-rated path of n strong links, and among those the
// one that eliminates most.
func (p *position) strongLinks(n int, technique Technique, floor Rating) {
	path := linkPath{position: p, length: n, technique: technique, floor: floor}
	for path.digit = 0; path.digit < p.size; path.digit++ {
		if p.holders[path.digit].count() <= 2*n {
			continue
		}
		p.collectLinks(path.digit)
		path.extend(0, cellSet{})
	}
}

// extend tries each link that avoids the used cells as the path's next hop.
func (s *linkPath) extend(depth int, used cellSet) {
	if depth == s.length {
		s.conclude(used)
		return
	}
	reach := s.holders[s.digit]
	if depth > 0 {
		last := s.hops[depth-1]
		reach = last.seenBy[last.to].minus(used)
	}
	for i := range s.links {
		l := &s.links[i]
		for from := range l.ends {
			if l.ends[from].within(reach) && !l.ends[1-from].meets(used) {
				s.hops[depth] = hop{l, from, 1 - from}
				s.extend(depth+1, used.or(l.cells()))
			}
		}
	}
}

func (s *linkPath) conclude(used cellSet) {
	hops := s.hops[:s.length]
	first, last := hops[0], hops[s.length-1]
	if first.unit > last.unit {
		return // the same path is also met from its other end
	}
	victims := first.seenBy[first.from].and(last.seenBy[last.to])
	ring := first.ends[first.from].within(last.seenBy[last.to])
	if ring {
		for i, next := range hops[1:] {
			victims = victims.or(hops[i].seenBy[hops[i].to].and(next.seenBy[next.from]))
		}
	}
	if victims = victims.minus(used); victims.empty() {
		return
	}
	s.strike(bit(s.digit), victims)
	technique, rating := s.classify()
	if s.propose(technique, rating, victims.count()) && s.narrating {
		s.narrate(used, "%s", s.describe(ring))
	}
}

// classify names and rates the path by the kinds of unit that its links lie in.
func (s *linkPath) classify() (Technique, Rating) {
	var kinds mask
	grouped := false
	for _, h := range s.hops[:s.length] {
		kinds |= bit(s.kindOf(h.unit))
		grouped = grouped || h.grouped
	}
	technique, extra := TurbotFish, Rating(1)
	switch {
	case grouped:
		technique, extra = GroupedTurbotFish, 3
	case kinds == bit(row) || kinds == bit(column):
		technique, extra = Skyscraper, 0
	case kinds == bit(row)|bit(column):
		technique = TwoStringKite
	case count(kinds) == unitKinds:
		extra = 2
	}
	if s.length > 2 {
		technique = s.technique
	}
	return technique, s.floor + extra
}

func (s *linkPath) describe(ring bool) string {
	end := func(cells cellSet) string {
		if cells.count() > 1 {
			return "(" + s.cellList(cells, "or") + ")"
		}
		return s.cellName(cells.first())
	}
	hops := s.hops[:s.length]
	var choices, clashes []string
	for i, h := range hops {
		choices = append(choices, fmt.Sprintf("%s or %s in %s", end(h.ends[h.from]), end(h.ends[h.to]), s.unitName(h.unit)))
		if next := hops[(i+1)%s.length]; ring || i+1 < s.length {
			clashes = append(clashes, end(h.ends[h.to])+" sees "+end(next.ends[next.from]))
		}
	}
	first, last := hops[0], hops[s.length-1]
	result := fmt.Sprintf("%s or %s must be %s", end(first.ends[first.from]), end(last.ends[last.to]), digitName(s.digit))
	if ring {
		result = "one side of each of those pairs must be " + digitName(s.digit)
	}
	return fmt.Sprintf("%s must go in %s. Since %s, %s, and no cell that sees both can be",
		digitName(s.digit), list(choices, "and"), list(clashes, "and"), result)
}
