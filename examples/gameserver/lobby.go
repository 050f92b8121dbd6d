package main

import (
	"crypto/rand"
	"maps"
	"net/http"
	"sync"
	"time"
)

const (
	maxGames = 10_000
	// maxIdle is how long a game without a move keeps its place in a full lobby.
	maxIdle = time.Hour
)

// lobby keeps games in memory. A real app would use its database.
type lobby struct {
	capacity int
	now      func() time.Time

	mutex sync.Mutex
	games map[string]storedGame
}

type storedGame struct {
	game
	changed time.Time
}

func newLobby(capacity int, now func() time.Time) *lobby {
	return &lobby{capacity: capacity, now: now, games: map[string]storedGame{}}
}

// add returns an id that nobody can guess, so it also serves as the player's key.
func (l *lobby) add(g game) (id string, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	now := l.now()
	if len(l.games) >= l.capacity {
		maps.DeleteFunc(l.games, func(_ string, stored storedGame) bool { return now.Sub(stored.changed) > maxIdle })
	}
	if len(l.games) >= l.capacity {
		return "", &refusal{http.StatusServiceUnavailable, "every table is taken; try again later"}
	}
	id = rand.Text()
	l.games[id] = storedGame{g, now}
	return id, nil
}

func (l *lobby) get(id string) (game, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	stored, found := l.games[id]
	if !found {
		return game{}, &refusal{http.StatusNotFound, "there is no such game"}
	}
	return stored.game, nil
}

// replace lets only the first of two moves at once count, with no lock held during a call.
func (l *lobby) replace(id string, before, after game) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.games[id].game != before {
		return &refusal{http.StatusConflict, "the game has changed; look at it again"}
	}
	l.games[id] = storedGame{after, l.now()}
	return nil
}
