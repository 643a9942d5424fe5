package power

import (
	"io/fs"
	"math"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

// put adds attributes, given as name=value, to a folder of a made-up sysfs.
func put(sys fstest.MapFS, dir string, attributes ...string) fstest.MapFS {
	for _, a := range attributes {
		name, value, _ := strings.Cut(a, "=")
		sys["class/"+dir+"/"+name] = &fstest.MapFile{Data: []byte(value + "\n")}
	}
	return sys
}

func TestRAPLWrapsAndCountsNothingTwice(t *testing.T) {
	sys := fstest.MapFS{}
	zones := map[string][3]string{ // name, microjoules before and after
		"intel-rapl:0":      {"package-0", "9000000", "2000000"}, // wraps: 3 J
		"intel-rapl:0:0":    {"core", "0", "1000000"},
		"intel-rapl:0:2":    {"dram", "100", "500100"},
		"intel-rapl:1":      {"psys", "0", "7000000"},
		"intel-rapl-mmio:0": {"package-0", "0", "3000000"},
	}
	for dir, z := range zones {
		put(sys, "powercap/"+dir, "name="+z[0], "energy_uj="+z[1], "max_energy_range_uj=10000000")
	}
	source, err := Find(sys)
	if err != nil {
		t.Fatal(err)
	}
	next, err := source.start()
	if err != nil {
		t.Fatal(err)
	}
	for dir, z := range zones {
		put(sys, "powercap/"+dir, "energy_uj="+z[2])
	}
	if joules, err := next(time.Second); joules != 3.5 || err != nil {
		t.Errorf("%v J, %v; want 3.5", joules, err)
	}
	if _, err := source.Measure(t.Context(), time.Millisecond); err == nil {
		t.Error("a counter that stands still passed for 0 W")
	}
}

func TestBatteries(t *testing.T) {
	sys := fstest.MapFS{}
	put(sys, "power_supply/BAT0", "type=Battery", "status=Discharging", "power_now=11000000")
	put(sys, "power_supply/BAT1", "type=Battery", "status=Discharging", "current_now=-500000", "voltage_now=12000000")
	put(sys, "power_supply/BAT2", "type=Battery", "status=Full", "power_now=9000000")
	put(sys, "power_supply/mouse", "type=Battery", "scope=Device", "status=Discharging")
	source, err := Find(sys)
	if err != nil {
		t.Fatal(err)
	}
	if watts, err := source.Measure(t.Context(), time.Millisecond); math.Abs(watts-17) > 1e-9 || err != nil {
		t.Errorf("%v W, %v; want 17", watts, err)
	}
}

// rootOnly refuses energy_uj, as Linux does for other users.
type rootOnly struct{ fs.FS }

func (r rootOnly) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, "energy_uj") {
		return nil, fs.ErrPermission
	}
	return r.FS.Open(name)
}

func TestNoSourceSaysWhy(t *testing.T) {
	for want, sys := range map[string]fs.FS{
		"no RAPL counters in /sys/class/powercap; there is no battery": fstest.MapFS{},
		"only root":          rootOnly{put(fstest.MapFS{}, "powercap/intel-rapl:0", "name=package-0", "energy_uj=1")},
		"unplug the charger": put(fstest.MapFS{}, "power_supply/BAT0", "type=Battery", "status=Charging", "power_now=5"),
		"energy_uj: strconv": put(fstest.MapFS{}, "powercap/intel-rapl:0", "name=package-0", "energy_uj=x"),
	} {
		if _, err := Find(sys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}
