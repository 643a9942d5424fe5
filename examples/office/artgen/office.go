package main

import (
	"github.com/drowse-engine/drowse/examples/office/artgen/prop"
	"github.com/drowse-engine/drowse/internal/tools/art"
)

const (
	northWall = 3  // the row where the face of the hall's wall begins
	southWall = 18 // the same for the rooms below the hall

	honey art.Color = 0xd6a56e
	sage  art.Color = 0x8fb09a
	slate art.Color = 0x8496b4
)

func office() *plan {
	p := newPlan(60, 40)
	p.pave(cells(0, 0, 59, 39), lawn())
	shell(p)
	for _, furnish := range []func(*plan){lobby, desks, kitchen, library, meetingRooms, stairwell, forum, terrace, garden} {
		furnish(p)
	}
	return p
}

func shell(p *plan) {
	b := p.building(cells(1, 2, 58, 19), cells(1, 17, 39, 31))
	wood, hall := planks(honey), wallpaper(prop.Cream, sage)
	tiles := checks(prop.Cream, 0xc5d6c2)
	b.carve(cells(2, 5, 43, 16), wood, hall)
	b.carve(cells(32, 5, 43, 16), tiles, masonry(prop.White, 0xd5cfc0, 16, 8))
	b.carve(cells(45, 5, 57, 16), planks(0xa87450), wallpaper(0x5b8573, prop.Walnut))
	b.carve(cells(2, 20, 10, 28), carpet(slate), wallpaper(0xdfe6ea, prop.Navy.Light(15)))
	b.carve(cells(12, 20, 20, 28), carpet(0xc99a86), wallpaper(0xf6dfc0, prop.Coral.Dark(8)))
	b.carve(cells(22, 20, 26, 28), wood, hall)
	b.carve(cells(28, 20, 38, 28), carpet(0x987c9c), wallpaper(0xe6d6dc, prop.Plum))
	for _, door := range [][4]int{{9, 17, 10, 19}, {19, 17, 20, 19}, {22, 17, 23, 19}, {23, 29, 25, 31}, {27, 24, 27, 26}, {39, 24, 39, 26}, {44, 8, 44, 9}} {
		b.carve(cells(door[0], door[1], door[2], door[3]), wood, hall)
	}
	b.carve(cells(41, 17, 42, 19), tiles, hall)
	b.raise()
}

// lobby is where people start. Rows 8 and 9 stay clear from here to the library.
func lobby(p *plan) {
	p.area("start", cells(12, 8, 12, 8))
	p.windows(prop.Mustard, northWall, 5, 15, 24, 28)
	p.hang(prop.Logo(), northWall, 10)
	p.hang(prop.Painting(prop.Rose, prop.Plum), northWall, 8)
	p.hang(prop.Painting(prop.Sky, prop.Teal), northWall, 27)
	p.hang(prop.Clock(), northWall, 14)
	p.hang(prop.Shelf(2), northWall, 20)
	p.hang(prop.Garland(6), northWall, 18)

	p.lay(prop.Rug(6, 3, prop.Coral.Dark(6), prop.Cream), 5, 3.5)
	p.put(prop.Bookcase(2, 2), 5, 2)
	p.put(prop.Lamp(), 5, 4)
	p.put(prop.Sofa(3, prop.Teal, prop.Mustard), 5, 5)
	p.put(prop.Cat(), 5, 8)
	p.put(prop.Monstera(prop.White), 5, 9)
	p.put(prop.SideArmchair(prop.Mustard), 7, 4)
	p.put(prop.CoffeeTable(1), 7, 6)
	p.put(prop.SideArmchair(prop.Mustard).Flipped(), 7, 8)

	p.put(prop.ChairDown(prop.Coral), 5, 11.5)
	p.put(prop.Reception(), 6, 10)
	p.lay(prop.MoonRug(), 7, 10)
	p.put(prop.Kiosk(), 6, 15)
	p.area("welcome", cells(15, 7, 15, 7), word("openWebsite", "welcome.html"), word("openWebsiteTrigger", "onaction"))

	p.put(prop.Fig(prop.Coral), 5, 18)
	p.put(prop.CoffeeBar(), 5, 19)
	p.put(prop.Cooler(), 5, 22)
	cafe(p, prop.Coral, 7, 18, 22)
	p.put(prop.Monstera(prop.Navy), 5, 23, 31)
	p.lay(prop.Rug(6, 3, prop.Navy.Light(10), prop.Oak), 5, 24.5)
	p.put(prop.Sofa(2, prop.Coral, prop.Teal), 5, 25, 28)
	p.put(prop.Lamp(), 5, 27)
	p.put(prop.Pouf(prop.Mustard), 7, 25.5)
	p.put(prop.CoffeeTable(1), 7, 27)
	p.put(prop.Pouf(prop.Rose), 7, 28.5)
}

func cafe(p *plan, cushion art.Color, row int, columns ...float32) {
	for _, column := range columns {
		p.put(prop.SideChair(cushion), row, column-1)
		p.put(prop.SideChair(cushion).Flipped(), row, column+1)
		p.put(prop.CafeTable(row+int(column)), row, column)
	}
}

func desks(p *plan) {
	for i, pod := range []struct {
		left         int
		floor, color art.Color
	}{{3, sage, prop.Coral}, {14, slate, prop.Mustard}, {23, 0xc9a08c, prop.Teal}} {
		p.inlay(cells(pod.left, 10, pod.left+7, 13), carpet(pod.floor), pod.floor.Light(30))
		for n := range 3 {
			x := float32(pod.left + 1 + 2*n)
			p.put(prop.ChairDown(pod.color), 10, x+0.5)
			p.put(prop.FarDesk(i+n, pod.color), 11, x)
			p.put(prop.Desk(3*i+n), 12, x)
			p.put(prop.ChairUp(pod.color), 13, x+0.5)
		}
	}
	p.put(prop.Aquarium(), 12, 11.5)
	p.put(prop.Fig(prop.White), 12, 22)
	p.put(prop.Monstera(prop.Coral), 10, 2)
	p.put(prop.Fig(prop.Teal), 16, 2, 18, 31)
	p.put(prop.Planter(3), 16, 3, 12)
	p.put(prop.Printer(), 16, 6)
	p.put(prop.Cooler(), 16, 7)
	p.put(prop.Sideboard(prop.Navy), 16, 15)
	p.put(prop.PingPong(), 15, 25)
	p.put(prop.Arcade(prop.Plum), 16, 29)
	p.put(prop.Arcade(prop.Coral), 16, 30)
}

func kitchen(p *plan) {
	p.hang(prop.Shelf(2), northWall, 33, 38)
	p.hang(prop.Window(2, prop.Coral), northWall, 35)
	p.hang(prop.Clock(), northWall, 37)
	p.sign("To the library", northWall, 41)
	p.put(prop.Fridge(), 5, 32)
	p.put(prop.Kitchen(), 5, 33)
	p.put(prop.CoffeeBar(), 5, 39)
	p.put(prop.Fig(prop.Mustard), 5, 43)
	cafe(p, prop.Teal, 7, 35, 40)
	p.put(prop.ChairDown(prop.Teal), 11, 34, 35, 36, 37)
	p.put(prop.DiningTable(4), 12, 34)
	p.put(prop.ChairUp(prop.Teal), 14, 34, 35, 36, 37)
	cafe(p, prop.Mustard, 11, 41)
	cafe(p, prop.Coral, 14, 41)
	p.put(prop.Planter(4, prop.White), 16, 34)
	p.put(prop.Monstera(prop.Coral), 16, 43)
}

func library(p *plan) {
	p.area("library", cells(45, 5, 57, 16), flag("silent"))
	p.windows(prop.Coral.Dark(15), northWall, 51)
	p.sign("Quiet, please", northWall, 45)
	p.put(prop.Monstera(prop.Mustard), 5, 45)
	p.put(prop.Bookcase(3, 4), 5, 48)
	p.put(prop.Bookcase(2, 5), 5, 54)
	p.put(prop.Bookcase(2, 6), 5, 56)
	p.lay(prop.Rug(7, 4, 0x9c4650, prop.Mustard), 6, 49)
	p.put(prop.Sofa(3, prop.Leaf.Dark(25), prop.Mustard), 6, 51)
	p.put(prop.Planter(3), 5, 51)
	p.put(prop.Lamp(), 6, 50)
	p.put(prop.SideArmchair(prop.Mustard), 8, 50)
	p.put(prop.CoffeeTable(1), 8, 52)
	p.put(prop.SideArmchair(prop.Mustard).Flipped(), 8, 54)
	p.put(prop.Bookcase(4, 7), 12, 45)
	p.put(prop.Bookcase(4, 8), 16, 45)
	p.put(prop.ChairDown(prop.Leaf.Dark(20)), 12, 52, 54)
	p.put(prop.Table(3, prop.Oak.Dark(8)), 13, 52)
	p.put(prop.ChairUp(prop.Leaf.Dark(20)), 15, 52, 54)
	p.put(prop.Lamp(), 12, 56)
	p.put(prop.Globe(), 6, 54)
	p.put(prop.Sideboard(prop.Leaf.Dark(25)), 5, 46)
	p.lay(prop.Rug(6, 4, 0x3f6a5c, prop.Oak), 12, 50.5)
	p.put(prop.Pouf(prop.Coral), 14, 56.5)
	p.put(prop.Fig(prop.White), 16, 49, 57)
}

func meetingRooms(p *plan) {
	p.area("harbor", cells(2, 20, 10, 28), word("jitsiRoom", "Harbor"))
	p.area("ember", cells(12, 20, 20, 28), word("jitsiRoom", "Ember"), word("jitsiTrigger", "onaction"))
	p.sign("Harbor room", southWall, 6)
	p.sign("Ember room", southWall, 12)
	p.hang(prop.Screen(3), southWall, 3)
	p.hang(prop.Whiteboard(1), southWall, 15)

	p.lay(prop.Rug(7, 6, prop.Cream.Dark(8), prop.Navy.Light(25)), 21, 3)
	p.put(prop.Fig(prop.White), 20, 2)
	p.put(prop.ChairDown(prop.Navy), 22, 4.5, 6, 7.5)
	p.put(prop.Table(5, prop.Walnut.Light(15)), 23, 4)
	p.put(prop.ChairUp(prop.Navy), 25, 4.5, 6, 7.5)
	p.put(prop.Planter(3), 28, 5)
	p.put(prop.Monstera(prop.Mustard), 28, 2, 20)
	p.put(prop.Cooler(), 28, 10)
	p.put(prop.Sideboard(prop.Coral), 20, 6)

	p.lay(prop.RoundRug(7, 5, prop.Oak, prop.Oak.Light(25), prop.Oak.Light(45), prop.Oak.Light(25)), 22, 13)
	p.put(prop.Monstera(prop.White), 20, 18)
	p.put(prop.Lamp(), 22, 18)
	p.put(prop.Sofa(3, prop.Navy, prop.Mustard), 22, 15)
	p.put(prop.SideArmchair(prop.Teal), 24, 13)
	p.put(prop.CoffeeTable(3), 24, 15)
	p.put(prop.SideArmchair(prop.Teal).Flipped(), 24, 19)
	p.put(prop.Pouf(prop.Coral), 26, 15, 17)
	p.put(prop.Bookcase(2, 10), 28, 12)
	p.put(prop.Sideboard(prop.Teal), 28, 18)
	p.put(prop.Piano(), 20, 12)
}

func stairwell(p *plan) {
	p.lay(prop.Rug(3, 6, prop.Teal, prop.Cream), 22, 23)
	p.furniture.Draw(25*cell, 20*cell, prop.Stairs().Canvas)
	p.area("to-roof", cells(25, 20, 26, 20), word("exitUrl", "roof.tmj#entry"))
	p.area("from-roof", cells(25, 22, 26, 22), flag("start"))
	p.hang(prop.Painting(prop.Sky, prop.Leaf), southWall, 24)
	p.put(prop.Fig(prop.Coral), 28, 22, 26)
}

func forum(p *plan) {
	p.area("forum", cells(28, 20, 38, 28), flag("focusable"), number("zoomMargin", 0.5))
	p.inlay(cells(30, 20, 36, 22), planks(prop.Oak), prop.Walnut)
	p.sign("Forum", southWall, 28)
	p.hang(prop.Screen(5), southWall, 31)
	p.hang(prop.Whiteboard(2), southWall, 36)
	p.put(prop.Lectern(), 21, 31)
	p.put(prop.Sofa(1, prop.Mustard, prop.Teal), 21, 34, 35)
	p.put(prop.Monstera(prop.White), 20, 29, 37)
	for row := 24; row <= 27; row++ {
		p.put(prop.ChairUp([]art.Color{prop.Mustard, prop.Teal}[row%2]), row, 30, 31, 32, 34, 35, 36)
	}
	p.put(prop.Lamp(), 28, 28, 38)
}
