//go:build !js

package editor

// motion returns where a key leads the caret. Those by word are in words.go.
type motion func(*Editor) spot

func textStart(*Editor) spot { return spot{} }
func textEnd(e *Editor) spot { return spot{len(e.text), true} }

func previousLetter(e *Editor) spot {
	if e.caret.at == 0 {
		return spot{}
	}
	from, _ := e.letterAround(e.caret.at - 1)
	return spot{at: from}
}

func nextLetter(e *Editor) spot {
	if e.caret.at == len(e.text) {
		return e.caret
	}
	_, to := e.letterAround(e.caret.at)
	return spot{at: to}
}

func lineStart(e *Editor) spot {
	if !e.traits.Multiline {
		return textStart(e)
	}
	return e.rowAt(e.caret).start()
}

func lineEnd(e *Editor) spot {
	if !e.traits.Multiline {
		return textEnd(e)
	}
	return e.rowAt(e.caret).end()
}

func paragraphStart(e *Editor) spot {
	start, _ := e.paragraphAround(e.caret.at)
	return spot{at: start}
}

func paragraphEnd(e *Editor) spot {
	_, end := e.paragraphAround(e.caret.at)
	return spot{end, true}
}

// previousParagraph and nextParagraph pass a line feed if they would not move otherwise.
func previousParagraph(e *Editor) spot {
	start, _ := e.paragraphAround(max(e.caret.at-1, 0))
	return spot{at: start}
}

func nextParagraph(e *Editor) spot {
	_, end := e.paragraphAround(min(e.caret.at+1, len(e.text)))
	return spot{end, true}
}

// orLetter returns a motion that passes one letter where another stays, so that deleting by it can join lines.
func orLetter(far, letter motion) motion {
	return func(e *Editor) spot {
		if to := far(e); to.at != e.caret.at {
			return to
		}
		return letter(e)
	}
}

// moveSideways is for Left and Right, which follow the direction of the caret's paragraph.
func (e *Editor) moveSideways(right bool, backward, forward motion, extend bool) {
	if right != e.blockAt(e.caret).RTL {
		e.moveTo(forward(e), extend)
	} else {
		e.moveTo(backward(e), extend)
	}
}

// stepSideways moves by a letter, or to one end of the selection.
func (e *Editor) stepSideways(right, extend bool) {
	from, to := e.selection()
	if from == to || extend {
		e.moveSideways(right, previousLetter, nextLetter, extend)
		return
	}
	e.moveSideways(right, func(*Editor) spot { return spot{at: from} }, func(*Editor) spot { return spot{to, true} }, false)
}

// moveDown moves by rows, and keeps the column over shorter ones. From the first or the last row it goes to that end of the text.
func (e *Editor) moveDown(rows int, extend bool) {
	start := e.caret
	if !extend && e.anchor != start.at && e.anchor > start.at == (rows > 0) {
		start = spot{at: e.anchor}
	}
	from, goal := e.rowAt(start), e.goal
	if !e.hasGoal {
		goal = e.left(from.block) + from.x(start)
	}
	r, moved := e.below(from, rows)
	to, _ := r.spotAt(goal - e.left(r.block))
	switch {
	case moved == 0 && rows < 0:
		to = textStart(e)
	case moved == 0:
		to = textEnd(e)
	}
	e.moveTo(to, extend)
	e.goal, e.hasGoal = goal, moved != 0
}

// turnPage moves the caret and the view together, by one row less than the box shows.
func (e *Editor) turnPage(pages int, extend bool) {
	e.settle()
	height := e.blockAt(e.caret).LineHeight
	rows := pages * max(int(e.box.Room().Y/height+0.01)-1, 1)
	if e.traits.Multiline {
		e.scrollBy(float32(rows) * height)
	}
	e.moveDown(rows, extend)
}
