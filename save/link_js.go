package save

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/save" // gives the browser host its storage
