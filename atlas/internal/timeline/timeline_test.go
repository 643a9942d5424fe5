package timeline

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// options are those of Aseprite's exporter.
type options struct {
	format                                           string // "" is the default
	sprites                                          int
	ignoreEmpty, splitLayers, splitTags, titleInTags bool
}

// export draws random sprites and exports them as Aseprite 1.3 does. It returns the frames that
// each clip should have, with -1 for an empty one.
func export(random *rand.Rand, o options) (sheet Sheet, want []string) {
	sheet = Sheet{App: "https://www.aseprite.org/", Version: "1.3.7-x64", Layers: []string{"body", "hat"}}
	for _, title := range []string{"hero", "slime", "big bat"}[:o.sprites] {
		var tags []Tag
		length := 0
		for _, name := range []string{"idle", "walk 2", "hit"}[:1+random.IntN(3)] {
			from := length + random.IntN(4)/3
			tags = append(tags, Tag{name, from, from + random.IntN(12)})
			length = tags[len(tags)-1].To + 1
		}
		if random.IntN(4) == 0 && tags[0].Len() > 2 {
			tags = slices.Insert(tags, 1, Tag{"nod", tags[0].From + 1, tags[0].To - 1})
		}
		length += random.IntN(4) / 3
		layers, items := []string{""}, []Tag{{To: length - 1}}
		if o.splitLayers {
			layers = sheet.Layers
		}
		if o.splitTags {
			items = tags
		}
		empty, listedAt := map[string]bool{}, map[string]int{}
		for frame := range length * len(layers) {
			empty[fmt.Sprint(layers[frame/length], frame%length)] = o.ignoreEmpty && random.IntN(8) == 0
		}
		for _, item := range items {
			for _, layer := range layers {
				for frame := item.From; frame <= item.To; frame++ {
					if !empty[fmt.Sprint(layer, frame)] {
						sheet.Frames = append(sheet.Frames, frameName(o.format, title, layer, tags, item, frame))
						listedAt[fmt.Sprint(item.Name, layer, " ", frame)] = len(sheet.Frames)
					}
				}
			}
		}
		for _, t := range tags {
			for _, layer := range layers {
				var frames []int
				for frame := t.From; frame <= t.To; frame++ {
					frames = append(frames, max(listedAt[fmt.Sprint(t.Name, layer, " ", frame)], listedAt[fmt.Sprint("", layer, " ", frame)])-1)
				}
				if slices.Max(frames) >= 0 {
					want = append(want, fmt.Sprint(len(sheet.Tags), frames))
				}
			}
			if o.titleInTags {
				t.Name = title + "_" + t.Name
			}
			sheet.Tags = append(sheet.Tags, t)
		}
	}
	return sheet, want
}

func frameName(format, title, layer string, tags []Tag, item Tag, frame int) string {
	if format == "" {
		format = "{title}"
		if layer != "" {
			format += " ({layer})"
		}
		if item.Name != "" {
			format += " #{tag}"
		}
		if item.Len() > 1 {
			format += " {frame}"
		}
		format += ".aseprite"
	}
	inner := item
	for _, t := range tags {
		if item.Name == "" && t.From <= frame && frame <= t.To {
			inner = t
		}
	}
	return strings.NewReplacer("{title}", title, "{layer}", layer, "{tag}", inner.Name, "{frame}", strconv.Itoa(frame-item.From),
		"{frame001}", fmt.Sprintf("%03d", frame-item.From+1), "{tagframe}", strconv.Itoa(frame-inner.From)).Replace(format)
}

// clips lists the clips that are not entirely empty.
func clips(sheet Sheet) (got []string, err *Error) {
	_, err = sheet.Clips(func(c Clip) bool {
		frames := make([]int, sheet.Tags[c.Tag].Len())
		for i := range frames {
			var empty bool
			frames[i], empty = c.At(i)
			if empty {
				frames[i] = -1
			}
		}
		if slices.Max(frames) >= 0 {
			got = append(got, fmt.Sprint(c.Tag, frames))
		}
		return true
	})
	return got, err
}

// check exports sheets, none of which may be misread, and returns how many of the hundred were refused.
func check(t *testing.T, o options) (refused int) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		sheet, want := export(random, o)
		if got, err := clips(sheet); err != nil {
			refused++
		} else if !slices.Equal(got, want) {
			t.Fatalf("%+v: %+v gives\n%v, want\n%v", o, sheet, got, want)
		}
	}
	return refused
}

func TestEveryOptionWithTheDefaultNames(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries every combination of five options")
	}
	for bits := range 32 {
		o := options{"", 1 + bits&1*2, bits&2 != 0, bits&4 != 0, bits&8 != 0, bits&16 != 0}
		high := 0
		if o.ignoreEmpty { // an empty last frame leaves a tag that fits nothing
			high = 12 * o.sprites
		} else if o.sprites > 1 && !o.titleInTags {
			high = 2
		}
		if refused := check(t, o); refused > high {
			t.Errorf("%+v: %d sheets were refused, want at most %d", o, refused, high)
		}
	}
}

func TestOtherFilenameFormats(t *testing.T) {
	for o, high := range map[options]int{
		{format: "{frame}", sprites: 1}:                                                       0,
		{format: "{frame}", sprites: 3}:                                                       2,
		{format: "{title}", sprites: 1}:                                                       0,
		{format: "{title}_{frame001}.png", sprites: 1}:                                        0,
		{format: "{title}_{frame001}.png", sprites: 3}:                                        2,
		{format: "{title}_{layer}_{frame}", sprites: 3, splitLayers: true}:                    2,
		{format: "{title}_{layer}_{frame}", sprites: 1, splitLayers: true, ignoreEmpty: true}: 5,
		{format: "{tag}{tagframe}", sprites: 1}:                                               0,
		{format: "{tag}_{tagframe}", sprites: 1}:                                              0,
		{format: "{tag}_{tagframe}", sprites: 3}:                                              50, // those with nested tags
		{format: "{tag}_{tagframe}", sprites: 3, splitTags: true}:                             0,
		{format: "{tag}_{tagframe}", sprites: 1, splitTags: true, ignoreEmpty: true}:          20,
	} {
		if refused := check(t, o); refused > high {
			t.Errorf("%+v: %d sheets were refused, want at most %d", o, refused, high)
		}
	}
}

func TestSpecialSheets(t *testing.T) {
	for _, c := range []struct {
		version, frames string
		tags            []Tag
		want            string
	}{
		{"1.3", "a 0,a 2,a 3,a 4", []Tag{{"t", 2, 3}}, "[0 [1 2]]"},
		{"1.2.25-x64", "a 0,a 2,a 3,a 4", []Tag{{"t", 2, 3}}, "[0 [2 3]]"},
		{"1.3-beta11", "a 0,a 2,a 3,a 4", []Tag{{"t", 2, 3}}, "[0 [2 3]]"},
		{"1.2.25", "a (hat) 0,a (hat) 2,a (hat) 3,a (hat) 4", []Tag{{"t", 2, 3}}, "[0 [1 2]]"},
		{"1.3", "a 0,a 1,a 10,a 11,a 2", []Tag{{"t", 1, 2}, {"u", 10, 11}}, "[0 [1 4] 1 [2 3]]"},
		{"1.3", "a #run 0,a #run 1", []Tag{{"idle", 0, 1}, {"run", 2, 3}}, "[1 [0 1]]"},
		{"1.3", "a (1) 0,a (1) 1,a (2) 0", []Tag{{"t", 0, 0}, {"u", 1, 1}, {"v", 0, 0}}, "[0 [0] 1 [1] 2 [2]]"},
		{"1.3", "a 0,a 1,a 2,b 0,b 1", []Tag{{"fly", 0, 2}, {"walk", 0, 1}}, "[0 [0 1 2] 1 [3 4]]"},
		{"1.3", "tree,b 0,b 1", []Tag{{"walk", 0, 1}}, "[0 [1 2]]"},
		{"1.3", "a 0,a 1,b 0,b 1", []Tag{{"t", 0, 1}}, `could belong to several sprites, such as "a" and "b"`},
		{"1.3", "a 0,a 1,b 0,b 1", []Tag{{"b_t", 0, 1}}, "[0 [2 3]]"},
		{"1.3", "a 0,b 0", []Tag{{"t", 0, 1}}, "fits none of the sheet's several sprites"},
		{"1.3", "a 0,a 1", []Tag{{"t", 0, 2}}, `has frames 0 to 1; export all frames, without "Ignore Empty"`},
		{"1.3", "a 1,a 2", []Tag{{"t", 0, 2}}, "[0 [-1 0 1]]"},
		{"1.3", "a 1,a 2", []Tag{{"t", 0, 1}}, "numbered from 1 or the first was empty"},
	} {
		sheet := Sheet{Version: c.version, Tags: c.tags, Frames: strings.Split(strings.ReplaceAll(c.frames, ",", ".aseprite,")+".aseprite", ",")}
		frames, err := clips(sheet)
		got := fmt.Sprint(frames)
		if err != nil {
			got = err.Cause
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s %s %v: got %s, want %s", c.version, c.frames, c.tags, got, c.want)
		}
	}
}

func TestNumbersThatAreNotFrames(t *testing.T) {
	for app, frames := range map[string][]string{
		"another tool":              {"fire 0", "fire 2", "chest 0", "chest 1"},
		"https://www.aseprite.org/": {"burn10", "burn11", "open10", "open11"}, // {tag}{tagframe}
	} {
		got, err := clips(Sheet{App: app, Frames: frames, Tags: []Tag{{"burn1", 0, 1}, {"open1", 2, 3}}})
		if fmt.Sprint(got) != "[0 [0 1] 1 [2 3]]" {
			t.Error(app, got, err)
		}
	}
}
