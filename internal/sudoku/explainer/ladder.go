package explainer

// rung is one search. It finds no step rated below floor.
type rung struct {
	floor  Rating
	search func(*position)
}

// sized makes the rung of a search that takes the size of its pattern.
func sized(search func(*position, int, Technique, Rating), n int, technique Technique, rating Rating) rung {
	return rung{rating, func(p *position) { search(p, n, technique, rating) }}
}

// ladder lists the searches between hidden singles and chains. The first that finds
// anything gives the step, even where a later one has a step rated a little lower.
// That is how the scale is defined, and seeds depend on it: never reorder these.
var ladder = []rung{
	{directPointingRating, (*position).directLocked},
	sized((*position).directHiddenSubset, 2, DirectHiddenPair, 20),
	{nakedSingleRating, (*position).nakedSingle},
	sized((*position).directHiddenSubset, 3, DirectHiddenTriple, 25),
	{pointingRating, (*position).locked},
	sized((*position).nakedSubset, 2, NakedPair, 30),
	sized((*position).fish, 2, XWing, 32),
	sized((*position).hiddenSubset, 2, HiddenPair, 34),
	sized((*position).nakedSubset, 3, NakedTriple, 36),
	sized((*position).fish, 3, Swordfish, 38),
	sized((*position).hiddenSubset, 3, HiddenTriple, 40),
	sized((*position).nakedSubset, 4, NakedQuad, 50),
	sized((*position).fish, 4, Jellyfish, 52),
	sized((*position).hiddenSubset, 4, HiddenQuad, 54),
}
