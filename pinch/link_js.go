package pinch

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/pinch" // gives the browser host a trackpad's pinches
