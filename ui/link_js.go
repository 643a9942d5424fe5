package ui

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/ui" // gives the browser host its controls
