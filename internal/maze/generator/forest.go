package generator

// forest holds disjoint sets of rooms. An entry is a room's parent, which is
// positive, or for a root minus the number of sets merged into it.
type forest []int32

// parent returns a room's parent, or the room if it is a root.
func (f forest) parent(room int32) int32 {
	entry := f[room]
	isChild := -entry >> 31 // all ones or all zeros
	return entry&isChild | room&^isChild
}

// climb replaces each room by its parent.
func (f forest) climb(rooms []int32) {
	for i, room := range rooms {
		rooms[i] = f.parent(room)
	}
}

// shorten points each room at its grandparent. It needs the roots to be 0 still.
func (f forest) shorten() {
	for room, parent := range f {
		f[room] = f.parent(parent)
	}
}

func (f forest) root(room int32) int32 {
	for f[room] > 0 {
		grandparent := f.parent(f[room])
		f[room], room = grandparent, grandparent
	}
	return room
}

// merge unites the sets of two rooms, and reports whether they were apart.
func (f forest) merge(a, b int32) bool {
	if a, b = f.root(a), f.root(b); a == b {
		return false
	}
	aIsSmaller := (f[b] - f[a]) >> 31 // all ones or all zeros
	swap := (a ^ b) & aIsSmaller
	larger, smaller := a^swap, b^swap
	f[larger] += f[smaller] - 1
	f[smaller] = larger
	return true
}
