package shader

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/shader" // gives the WebGL renderer a game's shaders
