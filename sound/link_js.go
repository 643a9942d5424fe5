package sound

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/sound" // gives the browser host its speaker
