uniform sampler2D uSource;
in vec2 vUV;
out vec4 color;
void main() { color = texture(uSource, vUV); }
