//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package vector

import "math"

// minusZero is the one number whose addition changes no bit.
var minusZero = math.Float32frombits(1 << 31)

// AdvanceParticles moves the particles, and returns those that are still alive, in their order.
func AdvanceParticles(particles []Particle, step *Step) []Particle {
	toValues, valueGain := lanes(both(step.VelocityToPos), step.Dt), lanes(step.PosGain, minusZero)
	rateKept, rateGain := lanes(both(step.VelocityKept), 1), lanes(step.VelocityGain, minusZero)
	kept := 0
	for i := range particles {
		p, to := &particles[i], &particles[kept]
		rates := loadFloats(&p.Velocity)
		values := loadFloats(p).Add(rates.Mul(toValues)).Add(valueGain)
		store(to, values.ToBits())
		store(&to.Velocity, rates.Mul(rateKept).Add(rateGain).ToBits())
		to.Size, to.Color = p.Size, p.Color
		if values.GetElem(3) < 1 {
			kept++
		}
	}
	return particles[:kept]
}
