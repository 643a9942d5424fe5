#ifdef GL_ES
precision highp float;
precision highp int;
precision highp usampler2D;
precision mediump sampler2D;
precision mediump sampler2DArray;
#endif
