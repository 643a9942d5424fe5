package vector

// Drifter is four values and the rates at which they change, such as a particle's position, rotation and age.
type Drifter struct{ Value, Rate [4]float32 }

// Step says how one step of time changes each of a drifter's values and rates.
type Step struct {
	RateToValue, ValueGain [4]float32
	RateKept, RateGain     [4]float32
}

func driftPlain(drifters []Drifter, step *Step) {
	for i := range drifters {
		d := &drifters[i]
		for k := range 4 {
			d.Value[k] = d.Value[k] + float32(d.Rate[k]*step.RateToValue[k]) + step.ValueGain[k]
			d.Rate[k] = float32(d.Rate[k]*step.RateKept[k]) + step.RateGain[k]
		}
	}
}
