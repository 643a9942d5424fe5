
// What both stages of the sprite program need for materials.

VARYING vec2 vPos;             // in the coordinates of the node that has the shader
flat VARYING uvec4 vMaterial;  // its parameters, or 0; its shader; the stored size, or 0 for a piece of a split image
IF_ROOM uvec4 vFirstTexel;     // of the parameters
IF_ROOM vec4 vFrame;           // the stored rectangle's offset in the whole image, and that image's size
flat VARYING vec4 vFill;       // the color to add for each unit of alpha; device pixels per unit of vPos
