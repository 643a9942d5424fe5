package main

import "github.com/drowse-engine/drowse/examples/idle/internal/rules"

// spot is a place in the scene, which a prop takes once the harbor has so many buildings of its kind.
type spot struct {
	needs, prop int
	x, y, scale float32
}

var spots = [rules.Kinds][]spot{
	rules.Jar: {
		{1, propJar, 364, 314, 0.55}, {2, propJar, 438, 314, 0.55}, {3, propJar, 376, 422, 0.55}, {4, propJar, 434, 422, 0.55},
		{5, propJar, 342, 384, 0.5}, {6, propJar, 455, 384, 0.5}, {7, propJar, 330, 344, 0.45}, {8, propJar, 472, 344, 0.45},
		{10, propJar, 254, 423, 0.5}, {12, propJar, 556, 423, 0.5}, {15, propJar, 142, 423, 0.5}, {20, propJar, 664, 423, 0.5},
	},
	rules.Cottage: {
		{1, propRedCottage, 306, 381, 0.95}, {2, propGreenCottage, 492, 381, 0.95}, {3, propOrangeCottage, 335, 420, 0.9},
		{4, propRedCottage, 474, 420, 0.9}, {5, propGreenCottage, 282, 420, 0.8}, {6, propOrangeCottage, 550, 381, 0.85},
		{7, propOrangeCottage, 248, 381, 0.85}, {8, propGreenCottage, 526, 420, 0.8}, {9, propRedCottage, 222, 420, 0.9},
		{10, propRedCottage, 586, 420, 0.85}, {12, propRedCottage, 612, 381, 0.9}, {13, propGreenCottage, 194, 381, 0.85},
		{14, propOrangeCottage, 172, 420, 0.8}, {15, propGreenCottage, 636, 420, 0.8},
	},
	rules.Boat: {
		{1, propWhiteBoat, 268, 482, 1}, {2, propPinkBoat, 530, 478, 0.9}, {4, propPinkBoat, 176, 470, 0.8}, {6, propWhiteBoat, 706, 462, 0.7},
		{8, propWhiteBoat, 76, 488, 1}, {11, propPinkBoat, 762, 486, 0.85}, {15, propWhiteBoat, 18, 452, 0.6},
	},
	rules.Jelly: {
		{1, propBlueJelly, 372, 506, 0.95}, {2, propPinkJelly, 440, 524, 0.8}, {3, propPinkJelly, 312, 532, 0.7}, {4, propBlueJelly, 216, 520, 0.75},
		{6, propBlueJelly, 502, 520, 0.6}, {8, propPinkJelly, 146, 530, 0.85}, {11, propBlueJelly, 744, 528, 0.8}, {15, propPinkJelly, 410, 484, 0.5},
	},
	rules.Windmill: {{1, propMillTower, 248, 340, 1.1}, {6, propMillTower, 306, 339, 0.8}},
	rules.Balloon: {
		{1, propBalloon, 500, 200, 0.9}, {2, propBalloon, 250, 180, 0.75}, {3, propBalloon, 668, 318, 0.55}, {4, propBalloon, 150, 250, 0.9},
		{5, propBalloon, 548, 110, 0.6}, {6, propBalloon, 314, 226, 0.45}, {7, propBalloon, 738, 214, 1}, {8, propBalloon, 84, 170, 0.6},
		{10, propBalloon, 176, 126, 0.45}, {12, propBalloon, 468, 256, 0.4}, {14, propBalloon, 760, 112, 0.45}, {15, propBalloon, 36, 244, 0.4},
	},
	rules.Observatory: {{1, propObservatory, 562, 340, 1.1}, {6, propObservatory, 504, 339, 0.7}},
	rules.Whale:       {{1, propWhale, 630, 516, 1.25}, {6, propWhale, 56, 536, 0.7}},
	rules.Loom:        {{1, propLoom, 65, 385, 1.1}},
	rules.Forge:       {{1, propForge, 736, 380, 1.15}},
}

// guestSpots are on the jetty, one for each flare.
var guestSpots = [rules.Flares]float32{368, 438, 338, 466}
