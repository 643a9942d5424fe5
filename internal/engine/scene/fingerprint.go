package scene

import (
	"unsafe"
)

// Fingerprint hashes the changes that wait for Sync, and leaves them waiting. Comparing it
// around a callback tells whether that callback changed the scene.
func (s *Store) Fingerprint() uint64 {
	const prime = 1099511628211
	s.pins.apply()
	defer s.pins.undo()
	sum := uint64(s.changesBesideRecords()) + s.alphaEdits
	for _, p := range s.pages {
		for index, touched := range &p.touched {
			c := &p.chunks[index]
			for i := 0; touched && i < chunkSize; i++ {
				slot := index*chunkSize + i
				if !samePose(&c.live[i], &p.drawn[slot]) || c.before != nil && !sameLook(&c.before[i], &p.look[slot]) {
					pose, look := (*poseWords)(unsafe.Pointer(&c.live[i])), (*lookWords)(unsafe.Pointer(&p.look[slot]))
					for _, word := range [...]uint64{pose[0], pose[1], look[0], look[1], look[2], look[3]} {
						sum = (sum ^ word) * prime
					}
				}
			}
		}
	}
	return sum
}
