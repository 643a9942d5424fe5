// What the program of a filter's pass declares before shading.glsl. VARIANT is its frame.PassVariant.

uniform usampler2D uEntries;
uniform sampler2DArray uAtlas;
uniform sampler2D uInput, uOriginal, uMask;
uniform vec4 uPass[PASS_VECTORS];
uniform vec3 uBox; // takes a fragment's coordinates to a position in the box: a shift, and the direction of the rows
out vec4 color;
