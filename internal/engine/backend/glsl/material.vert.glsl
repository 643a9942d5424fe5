uniform usampler2D uMaterials, uGroupMaterials, uParams;

uint materialParams, materialFill;

// Finds a record's material. If it has a shader, this widens the quad from the stored rectangle to the whole
// image and its margin, and returns true.
bool findMaterial(uint address, uint parent, uint index, uint bits, mat2 toDevice) {
  LOAD_MATERIAL(address);
  LOAD_INHERITED(parent);
  materialParams = MATERIAL_PARAMS != 0u ? MATERIAL_PARAMS : INHERITED_PARAMS;
  materialFill = MATERIAL_FILL != 0u ? MATERIAL_FILL : INHERITED_FILL;
  if (materialParams == 0u) return false;
  LOAD_ENTRY(index);
  bool repeats = (bits & (REPEAT_X | REPEAT_Y)) != 0u;
  float margin = repeats ? 0.0 : MATERIAL_MARGIN != 0.0 ? MATERIAL_MARGIN : INHERITED_MARGIN;
  vec4 whole = vec4(vec2(-margin), ENTRY_SIZE + margin) - ENTRY_OFFSET.xyxy;
  // A piece of a split image ends where the next begins.
  bvec4 inner = bvec4(uvec4(ENTRY_GUTTER) >> uvec4(GUTTER_LEFT, GUTTER_TOP, GUTTER_RIGHT, GUTTER_BOTTOM) & 1u);
  vSpan = mix(whole, vec4(0, 0, ENTRY_W, ENTRY_H), inner);
#if HAS_SHAPES
  if (ENTRY_KIND != KIND_IMAGE) vSpan += vec2(-SHADED_FRINGE, SHADED_FRINGE).xxyy / vec2(length(toDevice[0]), length(toDevice[1])).xyxy;
#endif
  vFrame = vec4(ENTRY_OFFSET, ENTRY_SIZE);
  vMaterial.zw = any(inner) ? uvec2(0) : uvec2(ENTRY_W, ENTRY_H);
  return true;
}

mat3x2 containerMatrix(uint index) {
  LOAD_CONTAINER(index);
  return mat3x2(CONTAINER_MATRIX_X, CONTAINER_MATRIX_Y, CONTAINER_MATRIX_T);
}

// Is given the corner in the sprite's own coordinates and in its parent's, and the opacity.
void passMaterial(uint parent, vec2 own, vec2 inParent, float density, float zoom, float alpha) {
  vec4 fill = premultiplied(materialFill ^ 0xff000000u);
  vTint.rgb *= 1.0 - fill.a;
  vFill = vec4(fill.rgb * alpha, density);
  vMaterial.x = materialParams;
#ifdef HAS_SHADERS
  LOAD_HEADER(materialParams);
  vMaterial.y = HEADER_SHADER;
  vFirstTexel = fetch(uParams, materialParams + 1u);
  vPos = own;
  if (HEADER_OWNER != 0u) {
    mat3x2 owner = containerMatrix(HEADER_OWNER), inner = containerMatrix(parent);
    vPos = HEADER_OWNER == parent ? inParent : inverse(mat2(owner)) * (mat2(inner) * inParent + (inner[2] - owner[2]));
    vFill.w = sqrt(abs(determinant(mat2(owner)))) * zoom;
  }
#endif
}
