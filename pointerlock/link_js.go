package pointerlock

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/pointerlock" // lets the browser host lock the mouse
