// Package power reads a machine's power draw from Linux's sysfs. Units follow
// the kernel's powercap and power supply class documents: microjoules,
// microwatts, microamps and microvolts.
package power

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"strconv"
	"strings"
	"time"
)

// Source is a way of measuring watts.
type Source struct {
	// Name says what the watts cover.
	Name string
	// start returns a function that gives the joules used since its last call, dt ago.
	start func() (func(dt time.Duration) (float64, error), error)
}

// Find returns the RAPL counters or else the discharging batteries of sys, the
// tree mounted at /sys. Its error says why neither can be read.
func Find(sys fs.FS) (*Source, error) {
	source, raplErr := findRAPL(sys)
	if raplErr == nil {
		return source, nil
	}
	source, batteryErr := findBattery(sys)
	if batteryErr == nil {
		return source, nil
	}
	return nil, fmt.Errorf("%w; %w", raplErr, batteryErr)
}

// Measure returns the mean watts over the next d.
func (s *Source) Measure(ctx context.Context, d time.Duration) (float64, error) {
	// Often enough that a counter cannot wrap twice, and that a battery's readings are all seen.
	const step = 500 * time.Millisecond
	next, err := s.start()
	if err != nil {
		return 0, err
	}
	start, joules := time.Now(), 0.0
	last := start
	for last.Sub(start) < d {
		select {
		case <-ctx.Done():
			return 0, ctx.Err()
		case <-time.After(min(step, d-last.Sub(start))):
		}
		now := time.Now()
		used, err := next(now.Sub(last))
		if err != nil {
			return 0, err
		}
		joules, last = joules+used, now
	}
	if joules == 0 {
		return 0, fmt.Errorf("%s reads zero, as in many virtual machines", s.Name)
	}
	return joules / last.Sub(start).Seconds(), nil
}

func findRAPL(sys fs.FS) (*Source, error) {
	// AMD's counters go by the same name. intel-rapl-mmio repeats a package.
	all, _ := fs.Glob(sys, "class/powercap/intel-rapl:*")
	var zones, names []string
	for _, zone := range all {
		// Cores and graphics are part of their package, and psys includes the packages; memory is apart.
		if name := text(sys, zone, "name"); strings.HasPrefix(name, "package") || name == "dram" {
			zones, names = append(zones, zone), append(names, name)
		}
	}
	if len(zones) == 0 {
		return nil, errors.New("there are no RAPL counters in /sys/class/powercap")
	}
	start := func() (func(time.Duration) (float64, error), error) {
		last := make([]float64, len(zones))
		next := func(time.Duration) (float64, error) {
			total := 0.0
			for i, zone := range zones {
				now, err := number(sys, zone, "energy_uj")
				if err != nil {
					return 0, err
				}
				total += now - last[i]
				if now < last[i] {
					span, err := number(sys, zone, "max_energy_range_uj")
					if err != nil {
						return 0, err
					}
					total += span
				}
				last[i] = now
			}
			return total / 1e6, nil
		}
		_, err := next(0)
		return next, err
	}
	if _, err := start(); errors.Is(err, fs.ErrPermission) {
		return nil, errors.New("only root may read the RAPL counters (/sys/class/powercap/intel-rapl:*/energy_uj)")
	} else if err != nil {
		return nil, err
	}
	return &Source{"RAPL (" + strings.Join(names, ", ") + ")", start}, nil
}

func findBattery(sys fs.FS) (*Source, error) {
	all, _ := fs.Glob(sys, "class/power_supply/*")
	var batteries []string
	for _, supply := range all {
		// The scope Device marks the battery of a mouse or the like.
		if text(sys, supply, "type") == "Battery" && text(sys, supply, "scope") != "Device" {
			batteries = append(batteries, supply)
		}
	}
	if len(batteries) == 0 {
		return nil, errors.New("there is no battery in /sys/class/power_supply")
	}
	next := func(dt time.Duration) (float64, error) {
		total, discharging := 0.0, false
		for _, battery := range batteries {
			if text(sys, battery, "status") != "Discharging" {
				continue
			}
			watts, err := batteryWatts(sys, battery)
			if err != nil {
				return 0, err
			}
			total, discharging = total+watts, true
		}
		if !discharging {
			return 0, errors.New("the battery is not discharging: unplug the charger")
		}
		return total * dt.Seconds(), nil
	}
	if _, err := next(0); err != nil {
		return nil, err
	}
	return &Source{"the battery's discharge rate", func() (func(time.Duration) (float64, error), error) { return next, nil }}, nil
}

// batteryWatts ignores signs, since drivers differ on that of a discharge.
func batteryWatts(sys fs.FS, battery string) (float64, error) {
	if microwatts, err := number(sys, battery, "power_now"); err == nil {
		return math.Abs(microwatts) / 1e6, nil
	}
	microamps, err := number(sys, battery, "current_now")
	if err != nil {
		return 0, err
	}
	microvolts, err := number(sys, battery, "voltage_now")
	return math.Abs(microamps*microvolts) / 1e12, err
}

// text returns an attribute, or "" where the driver has none.
func text(sys fs.FS, dir, name string) string {
	data, _ := fs.ReadFile(sys, path.Join(dir, name))
	return strings.TrimSpace(string(data))
}

func number(sys fs.FS, dir, name string) (float64, error) {
	file := path.Join(dir, name)
	data, err := fs.ReadFile(sys, file)
	if err != nil {
		return 0, err
	}
	n, err := strconv.ParseInt(strings.TrimSpace(string(data)), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("/sys/%s: %w", file, err)
	}
	return float64(n), nil
}
