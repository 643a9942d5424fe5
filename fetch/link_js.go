package fetch

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/fetch" // gives the browser host its HTTP
