package admission

import (
	"context"
	"sync/atomic"
	"time"
)

// Scheduler keeps cheap calls from waiting behind costly ones, though nothing
// tells them apart in advance: two sudokus of 81 characters can differ a
// hundred thousand times in cost.
//
// So a job starts on trial in the quick lane. If it has not finished after a few
// milliseconds it moves to the heavy lane. If that is full it is canceled, queues
// there, and starts again, which is safe because no RPC has side effects.
type Scheduler struct {
	quick, heavy *lane
	// streaks counts, by class, the jobs in a row that outlasted their trial.
	streaks [1024]atomic.Int32
}

// Under a flood, trials would eat the cores. So while the heavy lane is full, a
// class gets shorter trials after some costly jobs in a row, and at last none.
const (
	doubtfulStreak = 4
	hopelessStreak = 64
)

// NewScheduler returns a scheduler for a number of cores. QueueTimeout is the
// longest that a costly job waits.
func NewScheduler(cores int, queueTimeout time.Duration) *Scheduler {
	const longestQuickWait = 500 * time.Millisecond
	return &Scheduler{
		quick: newLane("quick work", cores, min(queueTimeout, longestQuickWait)),
		heavy: newLane("heavy work", cores, queueTimeout),
	}
}

// Resources returns the lanes.
func (s *Scheduler) Resources() []Resource { return []Resource{s.quick, s.heavy} }

// Job says what is known of some work before it runs.
type Job struct {
	// Class is a hash of whatever makes jobs likely to cost alike.
	Class uint64
	// Costly skips the trial.
	Costly bool
	// Patient work, such as a pack's next item, waits for as long as its context lasts.
	Patient bool
}

// Run calls work once there is room, and perhaps a second time; see Scheduler.
func (s *Scheduler) Run(ctx context.Context, job Job, work func(context.Context) error) error {
	streak := &s.streaks[job.Class%uint64(len(s.streaks))]
	if tick := s.tickFor(streak.Load()); tick > 0 && !job.Costly {
		if err := s.quick.enter(ctx, job.Patient); err != nil {
			return err
		}
		outcome, err := s.try(ctx, tick, work)
		if outcome == finishedInTime {
			streak.Store(0)
		} else if streak.Load() < hopelessStreak {
			streak.Add(1)
		}
		if outcome != interrupted || err == nil || ctx.Err() != nil {
			return err
		}
	}
	if err := s.heavy.enter(ctx, job.Patient); err != nil {
		return err
	}
	defer s.heavy.leave()
	began := time.Now()
	err := work(ctx)
	if !job.Costly && err == nil && time.Since(began) < trialTick {
		streak.Store(0)
	}
	return err
}

// tickFor returns the length of a trial's ticks, or 0 for no trial.
func (s *Scheduler) tickFor(streak int32) time.Duration {
	switch {
	case streak < doubtfulStreak || !s.heavy.isFull():
		return trialTick
	case streak < hopelessStreak:
		return trialTick / 4
	}
	return 0
}
