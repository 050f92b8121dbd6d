package solver

import (
	"context"
	"errors"

	"github.com/puzzled/puzzled/internal/work"
)

// plan says how the routes of a batch are answered.
type plan struct {
	newEngine func() engine
	// maxEngines is how many engines fit in memory at once.
	maxEngines int
}

const (
	// A batch may take so many bytes a tile, or minBytes if that is more.
	bytesPerTile = 20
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
func choosePlan(ctx context.Context, b *batch) (plan, error) {
	c := findCorners(&b.terrain)
	pays, err := b.preparationPays(ctx, c.count)
	if err != nil {
		return plan{}, err
	}
	if pays {
		h, err := buildHierarchy(work.NewMeter(ctx, work.Unlimited), c, len(b.solvable), b.maxBytes())
		if err != nil {
			return plan{}, err
		}
		if h != nil {
			return climbingPlan(h), nil
		}
	}
	return b.jumpingPlan(c.count), nil
}

// preparationPays reports whether jumping takes more work, on some routes spread
// over the batch, than their share of a prepared batch.
func (b *batch) preparationPays(ctx context.Context, corners int) (bool, error) {
	routes := len(b.solvable)
	sample := min(maxSample, routes/sampleShare)
	if sample == 0 {
		return false, nil
	}
	prepared := int64(corners)*cornerEffort + int64(routes*climbEffort+len(b.floor.rows.words))
	meter, sampler := work.NewMeter(ctx, prepared*int64(sample)/int64(routes)), jumper{terrain: &b.terrain}
	for i := range sample {
		_, err := sampler.route(meter, b.routes[b.solvable[(2*i+1)*routes/(2*sample)]])
		if errors.Is(err, work.ErrExhausted) {
			return true, nil
		}
		if err != nil {
			return false, err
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
