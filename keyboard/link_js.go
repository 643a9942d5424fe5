package keyboard

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/keyboard" // gives the browser host its keyboard
