//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package vector

// Drift advances each drifter by a step.
func Drift(drifters []Drifter, step *Step) {
	toValue, valueGain := loadFloats(&step.RateToValue), loadFloats(&step.ValueGain)
	kept, rateGain := loadFloats(&step.RateKept), loadFloats(&step.RateGain)
	for i := range drifters {
		d := &drifters[i]
		rate := loadFloats(&d.Rate)
		store(&d.Value, loadFloats(&d.Value).Add(rate.Mul(toValue)).Add(valueGain).ToBits())
		store(&d.Rate, rate.Mul(kept).Add(rateGain).ToBits())
	}
}
