package action

import (
	"maps"
	"slices"
)

// Bindings returns the action's keys and mouse buttons, and then its gamepad buttons.
func (a *Action) Bindings() []Binding { return slices.Concat(a.bindings[:]...) }

// Bind replaces the action's first key with a key or a mouse button, or its first gamepad button with a
// gamepad button. Its other bindings stay. If another action of the set has b, that one gets the replaced binding.
func (a *Action) Bind(b Binding) {
	if b == (Binding{}) {
		return
	}
	lists := a.bindings
	list := slices.Clone(lists[b.kind])
	if len(list) == 0 {
		list = []Binding{b}
	} else if at := slices.Index(list, b); at >= 0 {
		list[at] = list[0]
	}
	list[0], lists[b.kind] = b, list
	a.assign(lists)
}

// SetBindings replaces all of the action's bindings. Conflicts swap, as for Bind.
func (a *Action) SetBindings(bindings ...Binding) { a.assign(byKind(bindings)) }

// Reset gives the action its default bindings. Conflicts swap, as for Bind.
func (a *Action) Reset() { a.assign(a.defaults) }

// Reset gives every action its default bindings.
func (s *Set) Reset() { s.change(func() { clear(s.chosen) }) }

func (a *Action) assign(lists [kinds][]Binding) {
	a.set.change(func() {
		for k, list := range lists {
			if !slices.Equal(list, a.bindings[k]) {
				a.takeFromOthers(kind(k), list)
				a.choose(kind(k), list)
			}
		}
	})
}

// takeFromOthers takes the bindings of the action's new list from the other actions, which get those that it frees.
func (a *Action) takeFromOthers(k kind, list []Binding) {
	freed := a.set.unusedByOthers(a, k, without(a.bindings[k], list))
	for _, other := range a.set.actions {
		if other == a {
			continue
		}
		kept := other.bindings[k]
		for _, b := range list {
			if slices.Contains(kept, b) && !a.shares(other, b) {
				kept, freed = replace(kept, b, freed)
			}
		}
		if !slices.Equal(kept, other.bindings[k]) {
			other.choose(k, kept)
		}
	}
	for at, kept := range a.set.chosen { // a saved action that is added later gives way too
		if at.kind != k || a.set.Find(at.action) != nil || len(kept) == 0 {
			continue
		}
		if a.set.chosen[at] = without(kept, list); len(a.set.chosen[at]) == 0 {
			delete(a.set.chosen, at)
		}
	}
}

// shares reports whether the game means both actions to have a binding.
func (a *Action) shares(other *Action, b Binding) bool {
	return slices.Contains(a.defaults[b.kind], b) && slices.Contains(other.defaults[b.kind], b)
}

func (a *Action) choose(k kind, list []Binding) {
	if slices.Equal(list, a.defaults[k]) {
		delete(a.set.chosen, slot{a.name, k})
	} else {
		a.set.chosen[slot{a.name, k}] = list
	}
}

// change applies an edit of the player's choices, and tells the listeners if it made a difference.
func (s *Set) change(edit func()) {
	before := maps.Clone(s.chosen)
	edit()
	s.applyChoices()
	if !maps.EqualFunc(before, s.chosen, slices.Equal) {
		call(&s.onChange)
	}
}

// applyChoices works out the bindings from the defaults and the player's choices.
func (s *Set) applyChoices() {
	for k := range kinds {
		for _, a := range s.actions {
			list, chosen := s.chosen[slot{a.name, k}]
			if !chosen {
				list = a.defaults[k]
			}
			a.bindings[k] = list
		}
		for _, a := range s.actions {
			if _, chosen := s.chosen[slot{a.name, k}]; chosen {
				a.displaceDefaults(k)
			}
		}
	}
	call(&s.onLabels)
}

// displaceDefaults settles the conflicts that an update brings, when a new default is a binding that the player
// has given to this action. The player's choice stays, and the other action gets a default that it has freed.
func (a *Action) displaceDefaults(k kind) {
	s := a.set
	freed := s.unusedByOthers(a, k, without(a.defaults[k], a.bindings[k]))
	for _, other := range s.actions {
		if _, chosen := s.chosen[slot{other.name, k}]; chosen {
			continue
		}
		for _, b := range a.bindings[k] {
			if slices.Contains(other.bindings[k], b) && !a.shares(other, b) {
				other.bindings[k], freed = replace(other.bindings[k], b, freed)
			}
		}
	}
}

func (s *Set) unusedByOthers(a *Action, k kind, list []Binding) []Binding {
	for _, other := range s.actions {
		if other != a {
			list = without(list, other.bindings[k])
		}
	}
	return list
}

// replace returns a copy of list with a spare binding in place of b, or without b if there is none, and the other spares.
func replace(list []Binding, b Binding, spares []Binding) (replaced, left []Binding) {
	spares = without(spares, list)
	if len(spares) == 0 {
		return without(list, []Binding{b}), nil
	}
	replaced = slices.Clone(list)
	replaced[slices.Index(list, b)] = spares[0]
	return replaced, spares[1:]
}

func without(list, unwanted []Binding) []Binding {
	return slices.DeleteFunc(slices.Clone(list), func(b Binding) bool { return slices.Contains(unwanted, b) })
}
