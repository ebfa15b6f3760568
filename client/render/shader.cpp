#include "client/render/shader.hpp"

#include "client/render/atlas.hpp"

#include <fmt/core.h>
#include <stdexcept>

namespace bk {
namespace {

// An sf::Vertex has no spare attribute, so the shading mode and the shell colour are encoded in the integer parts of
// the texture coordinates.
constexpr const char* FRAGMENT_SHADER = R"(
uniform sampler2D atlas;
uniform float gamma;

const vec3 LUMA = vec3(0.3, 0.55, 0.15);
const vec3 COLD = vec3(0.34, 0.44, 0.58);
const vec3 NIGHT = vec3(0.02, 0.027, 0.063);

vec3 turn_hue(vec3 colour, float shell) {
    float degrees = shell < 1.5 ? 205.0 : shell < 2.5 ? 45.0 : shell < 3.5 ? 115.0 : shell < 4.5 ? 270.0
                  : shell < 5.5 ? 170.0 : shell < 6.5 ? 320.0 : 75.0;
    float angle = radians(degrees);
    vec3 grey = vec3(0.57735);
    return colour * cos(angle) + cross(grey, colour) * sin(angle) + grey * dot(grey, colour) * (1.0 - cos(angle));
}

#ifdef IN_DEPTH
uniform vec4 sky;  // Its place and size in the atlas.
uniform vec4 lens; // The pixel that is straight ahead, the focal length, and which way the eye faces.

// The sky is a cylinder that goes once round, and is infinitely far away.
vec4 sky_behind(vec2 pixel) {
    vec2 way = (pixel - lens.xy) / lens.z;
    vec2 at = vec2(fract((lens.w + atan(way.x)) / 6.28319), 0.625 - 0.637 * way.y * inversesqrt(1.0 + way.x * way.x));
    return texture2D(atlas, sky.xy + sky.zw * clamp(at, 0.0001, 0.998));
}
#endif

void main() {
    vec2 mode = floor(gl_TexCoord[0].xy);
    vec4 art = texture2D(atlas, gl_TexCoord[0].xy - mode);
    float opacity = art.a * 255.0;
    bool glows = abs(opacity - GLOW) < 0.5;
    art.a = opacity > SKY + 0.5 ? 1.0 : art.a;
    if (mode.x < 2.5) {
        float seen = min(gl_Color.a * 4.0, 1.0);
        float level = max(gl_Color.a - 0.25, 0.0) / 0.75;
        // Warm light on teal would turn murky, so dull cold colours give way to it; reds and clear blues keep
        // their own. Pale stone is held back, or it would outshine the creatures on it.
        float luminance = dot(art.rgb, LUMA);
        float redness = clamp((art.r - art.g - 0.1) * 6.0, 0.0, 0.7);
        float blueness = clamp((art.b - art.r - 0.24) * 14.0, 0.0, 0.9);
        vec3 own = mix(vec3(luminance), art.rgb, max(0.04 + mode.x * 0.36, max(redness, blueness)));
        own /= 1.0 + max(luminance - 0.28, 0.0) * (2.0 - mode.x);
        float untinted = max(mode.x * 0.33, max(blueness, redness * 1.3));
        vec3 light = mix(gl_Color.rgb * vec3(1.95, 1.8, 1.8), vec3(1.15), untinted);
        vec3 lit = glows ? art.rgb : mix(art.rgb * COLD, own * light, level);
        gl_FragColor = vec4(mix(NIGHT, lit, seen), art.a);
    } else if (mode.x < 3.5) {
        vec3 own = mode.y > 0.5 && abs(opacity - SHELL) < 0.5 ? turn_hue(art.rgb, mode.y) : art.rgb;
        gl_FragColor = vec4(glows ? own : own * gl_Color.rgb, art.a * gl_Color.a);
    } else {
        gl_FragColor = vec4(gl_Color.rgb, art.a * gl_Color.a);
    }
#ifdef IN_DEPTH
    if (opacity < 0.5) {
        discard;
    } else if (abs(opacity - SKY) < 0.5) {
        gl_FragColor = vec4(mix(NIGHT, sky_behind(gl_FragCoord.xy).rgb, min(gl_Color.a * 16.0, 1.0)), 1.0);
    }
#endif
    if (gamma != 1.0) {
        gl_FragColor.rgb = pow(max(gl_FragColor.rgb, 0.0), vec3(gamma));
    }
}
)";

} // namespace

void load_shader(sf::Shader& shader, bool is_3d) {
    const std::string defines =
        fmt::format("#define GLOW {}.0\n#define SHELL {}.0\n#define SKY {}.0\n{}", Atlas::GLOW_ALPHA,
                    Atlas::SHELL_ALPHA, Atlas::SKY_ALPHA, is_3d ? "#define IN_DEPTH\n" : "");
    if (!shader.loadFromMemory(defines + FRAGMENT_SHADER, sf::Shader::Fragment)) {
        throw std::runtime_error("The graphics driver cannot run the game's shader. It needs OpenGL 2.");
    }
    shader.setUniform("atlas", sf::Shader::CurrentTexture);
}

} // namespace bk
