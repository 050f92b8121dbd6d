package solver

import "github.com/puzzled/puzzled/internal/work"

// plan says how the routes of a batch are answered.
type plan struct {
	newEngine func() engine
	// maxEngines is how many engines fit in memory at once.
	maxEngines int
}

const (
	// A batch may take so many bytes a tile, or minBytes if that is more.
	bytesPerTile = 22
	minBytes     = 192 << 20

	// The routes are judged by a sample of at most maxSample, and of no more
	// than one in sampleShare.
	maxSample, sampleShare = 12, 4
	// cornerEffort is about the work of preparing a corner, and climbEffort that
	// of answering a route afterward, in the units of a jumper.
	cornerEffort, climbEffort = 60, 100
)

func (b *batch) maxBytes() int { return max(minBytes, bytesPerTile*b.board.Floor().Area()) }

// choosePlan builds a hierarchy if that saves work and fits in memory.
func choosePlan(meter *work.Meter, b *batch) (plan, error) {
	c := findCorners(&b.terrain)
	sampler := &jumper{terrain: &b.terrain}
	pays, err := b.preparationPays(meter, sampler, c.count)
	if err != nil {
		return plan{}, err
	}
	if pays {
		h, err := buildHierarchy(meter, c, len(b.solvable), b.maxBytes())
		if err != nil {
			return plan{}, err
		}
		if h != nil {
			return climbingPlan(h), nil
		}
	}
	return b.jumpingPlan(c.count), nil
}

// preparationPays estimates the work of jumping from some routes spread over the batch.
func (b *batch) preparationPays(meter *work.Meter, sampler *jumper, corners int) (bool, error) {
	routes := len(b.solvable)
	sample := min(maxSample, routes/sampleShare)
	prepared := int64(corners*cornerEffort + routes*climbEffort + len(b.floor.rows.words))
	before := meter.Spent()
	for i := range sample {
		if _, err := sampler.route(meter, b.routes[b.solvable[(2*i+1)*routes/(2*sample)]]); err != nil {
			return false, err
		}
		if (meter.Spent()-before)*int64(routes) > prepared*int64(sample) {
			return true, nil
		}
	}
	return false, nil
}

func (b *batch) jumpingPlan(corners int) plan {
	// A jumper visits only corners and the ends of routes.
	const pointerBytes = 8
	patches := patchesAlong(b.board.Rows) * patchesAlong(b.board.Cols)
	bytes := patches*pointerBytes + min(patches, corners+2*len(b.solvable))*patchBytes
	return plan{func() engine { return &jumper{terrain: &b.terrain} }, max(1, b.maxBytes()/bytes)}
}

func climbingPlan(h *hierarchy) plan {
	return plan{func() engine { return newClimber(h) }, 1 + max(h.spareBytes, 0)/h.climberBytes()}
}
