package opponent

import (
	"math/bits"

	"github.com/puzzled/puzzled/internal/gomoku"
)

// Depth is counted in fractions of a ply, since a forced move costs less than a free one.
const (
	onePly      = 8
	defenceCost = onePly / 2
)

const (
	// futility is how far a ply of search is expected to move an estimate, at most.
	futility = 70
	// killerBonus is the promise of a move that refuted a sibling position.
	killerBonus = promiseUnit
	maxHistory  = 2 * promiseUnit
)

// node is the progress of the search of one position.
type node struct {
	depth, alpha, beta int
	principal          bool // the window is open
	cost               int  // of a move, in depth
	tried              int
	best               int
	bestMove           gomoku.Point
}

// search is a principal variation search. Its score means nothing once the searcher has stopped.
func (s *searcher) search(depth, alpha, beta int) int {
	f := &s.frames[s.ply]
	f.line = f.line[:0]
	if move, score := s.plainWin(); move != gomoku.NoPoint {
		f.line = append(f.line, move)
		return score
	}
	switch {
	case s.position.StoneCount() == s.area:
		return 0
	case s.ply >= maxPly:
		return s.estimate()
	case alpha >= s.winIn(3):
		return alpha
	}
	n := node{depth: depth, alpha: alpha, beta: beta, principal: beta-alpha > 1, best: -infinity}
	if s.facesFour() {
		return s.tryAll(&n, s.generate(gomoku.NoPoint), s.winIn(2))
	}
	sureFour := s.first(s.side.Opponent(), gomoku.MakesSureFour)
	if depth <= 0 {
		return s.leaf(beta)
	}
	key := s.key()
	known := s.table.load(key, s.ply)
	if !n.principal && known.settles(depth, beta) {
		return int(known.score)
	}
	n.cost = defenceCost
	if sureFour == gomoku.NoPoint {
		n.cost = onePly
		if score, pruned := s.prune(&n); pruned {
			return score
		}
	}
	if known.move == gomoku.NoPoint && depth >= 4*onePly {
		n.depth -= onePly // it is cheaper to find a good move first, and come back
	}
	moves := s.generate(sureFour)
	for i := range moves {
		switch moves[i].point {
		case known.move:
			moves[i].promise += 100 * promiseUnit
		case f.killer:
			moves[i].promise += killerBonus
		}
	}
	loss := 0
	if sureFour != gomoku.NoPoint || s.position.Count(s.side.Opponent(), gomoku.MakesFourThree) > 0 {
		loss = s.winIn(4)
	}
	score := s.tryAll(&n, moves, loss)
	if !s.stopped {
		s.remember(&n, key, alpha, score, known.move)
	}
	return score
}

// leaf scores a position without trying any quiet move.
func (s *searcher) leaf(beta int) int {
	estimate := s.estimate()
	if estimate < beta {
		if score := s.winByFours(gomoku.NoPoint, maxFours); score != 0 {
			return score
		}
	}
	return estimate
}

// prune settles a quiet position whose estimate lies far from the window.
func (s *searcher) prune(n *node) (score int, pruned bool) {
	if n.principal || isDecided(n.beta) {
		return 0, false
	}
	estimate, margin := s.estimate(), futility*n.depth/onePly
	switch {
	case estimate-margin >= n.beta && s.position.Count(s.side.Opponent(), gomoku.MakesFourThree) == 0:
		return estimate, true
	case estimate+2*margin+futility < n.alpha:
		return s.leaf(n.beta), true
	case estimate < n.beta || n.depth < 3*onePly || s.frames[s.ply-1].move == gomoku.NoPoint:
		return 0, false
	}
	// A move is never worse than a pass.
	s.play(gomoku.NoPoint)
	score = -s.search(n.depth*3/4-3*onePly, -n.beta, 1-n.beta)
	s.undo()
	return min(score, MaxEstimate), score >= n.beta
}

// tryAll searches moves in order of promise. If none is legal, the opponent scores loss.
func (s *searcher) tryAll(n *node, moves []candidate, loss int) int {
	plies := n.depth / onePly
	// Late moves are left out, unless all the others lose.
	enough := 4 + plies*(plies+3)/2
	for len(moves) > 0 && (n.tried < enough || n.best < -MaxEstimate) {
		var move candidate
		move, moves = takeBest(moves)
		if s.isLegal(move.point, s.side) && s.try(n, move.point) {
			break
		}
	}
	if n.tried == 0 {
		return -loss
	}
	return n.best
}

// try searches one move, and reports whether the node is finished.
func (s *searcher) try(n *node, move gomoku.Point) bool {
	depth, reduction := n.depth-n.cost, s.reduction(n, move)
	s.play(move)
	var score int
	if n.tried > 0 {
		score = -s.search(depth-reduction, -n.alpha-1, -n.alpha)
		if score > n.alpha && reduction > 0 {
			score = -s.search(depth, -n.alpha-1, -n.alpha)
		}
	}
	if n.tried == 0 || (n.alpha < score && score < n.beta) {
		score = -s.search(depth, -n.beta, -n.alpha)
	}
	s.undo()
	if n.tried++; s.stopped {
		return true
	}
	n.best = max(n.best, score)
	if score > n.alpha {
		n.alpha, n.bestMove = score, move
		if f := &s.frames[s.ply]; n.principal {
			f.line = append(append(f.line[:0], move), s.frames[s.ply+1].line...)
		}
	}
	if score < n.beta && n.cost == onePly && n.tried <= 3 {
		s.learn(move, -n.depth)
	}
	return score >= n.beta
}

// reduction is the depth that a move must do without until it looks best.
func (s *searcher) reduction(n *node, move gomoku.Point) int {
	if n.tried == 0 || n.depth < 2*onePly || n.cost == 0 {
		return 0
	}
	reduction := bits.Len(uint(n.tried)) * bits.Len(uint(n.depth/onePly)) * onePly / 4
	if n.principal {
		reduction -= onePly / 2
	}
	if n.cost == defenceCost && s.position.Threat(move, s.side) >= gomoku.MakesFour {
		reduction += onePly // most such fours only put off the defence
	}
	return min(reduction, n.depth-n.cost-1)
}

// remember stores the result of a node that began with a given alpha.
func (s *searcher) remember(n *node, key uint64, alpha, score int, oldMove gomoku.Point) {
	bound, move := atLeast|atMost, n.bestMove
	switch {
	case score >= n.beta:
		bound = atLeast
		if n.cost == onePly {
			s.frames[s.ply].killer = move
			s.learn(move, 2*n.depth)
		}
	case score <= alpha:
		bound, move = atMost, oldMove
	}
	s.table.store(key, s.ply, n.depth, score, bound, move)
}

// learn shifts a move's promise, by less as that nears maxHistory.
func (s *searcher) learn(move gomoku.Point, depth int) {
	history, bonus := &s.history[s.side][move], 4*depth
	*history += int16(bonus - int(*history)*max(bonus, -bonus)/maxHistory)
}
