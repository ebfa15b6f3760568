#pragma once

#include <SFML/Graphics/Shader.hpp>

namespace bk {

/// Loads the shader that lights all sprites. `is_3d` enables the first-person features. Throws std::runtime_error if
/// the graphics driver cannot run the shader.
void load_shader(sf::Shader& shader, bool is_3d);

} // namespace bk
