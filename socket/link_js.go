package socket

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/socket" // gives the browser host its network
