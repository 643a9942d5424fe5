package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// Observer is told when a record may look different or lie elsewhere in its layer: because it, an
// ancestor or a descendant has changed, or because it was removed. It must only take note.
type Observer interface{ Changed() }

// Observe adds an observer of the record. The record's parent keeps it, so that a container
// without any costs one comparison.
func (r Ref) Observe(o Observer) {
	parent := r.Store().containers[r.Look().Parent]
	c := r.Store().chunk(r.Address())
	c.observed, c.owner = true, nil
	parent.setObservers(r.Address(), append(parent.observers[r.Address()], o))
}

// Unobserve undoes Observe.
func (r Ref) Unobserve(o Observer) {
	parent := r.Store().containers[r.Look().Parent]
	parent.setObservers(r.Address(), slices.DeleteFunc(parent.observers[r.Address()], func(other Observer) bool { return other == o }))
}

func (ct *Container) setObservers(child uint32, list []Observer) {
	if len(list) > 0 {
		if ct.observers == nil {
			ct.observers = map[uint32][]Observer{}
		}
		ct.observers[child] = list
		return
	}
	delete(ct.observers, child)
	if len(ct.observers) == 0 {
		ct.observers = nil
	}
}

func (ct *Container) notify(child uint32) {
	if ct.observers != nil {
		notifyEach(ct.observers[child])
	}
}

func (ct *Container) notifyAll() {
	if ct.observers != nil {
		for _, list := range ct.observers {
			notifyEach(list)
		}
	}
}

func notifyEach(list []Observer) {
	for _, o := range list {
		o.Changed()
	}
}

// takeObservers notifies the observers of a child that leaves, and returns them.
func (ct *Container) takeObservers(child uint32) []Observer {
	if ct.observers == nil {
		return nil
	}
	list := ct.observers[child]
	notifyEach(list)
	ct.setObservers(child, nil)
	return list
}

// NotifyObserversIn notifies at least the observers of the records that touch an area of a layer, and of their ancestors.
func (s *Store) NotifyObserversIn(tree *Tree, area geom.Rect) {
	var last *Container
	for _, segment := range s.collectTree(tree, query{area: area, view: area}, SinglePass) {
		for _, address := range segment.Records {
			ct := s.containers[s.Look(address).Parent]
			ct.notify(address)
			if ct == last {
				continue
			}
			for last = ct; ct.id != 0; {
				parent := s.containers[s.Look(ct.address).Parent]
				parent.notify(ct.address)
				ct = parent
			}
		}
	}
}
