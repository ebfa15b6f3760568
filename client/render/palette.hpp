#pragma once

#include <SFML/Graphics/Color.hpp>

namespace bk::palette {

inline const sf::Color NIGHT(0x050710ff);
inline const sf::Color OUTLINE(0x0b0a16ff);
inline const sf::Color BONE(0xf7efd6ff);
inline const sf::Color MUTED(0x82aba0ff);
inline const sf::Color GOLD(0xffd95eff);
inline const sf::Color HEALTH(0xea5038ff);
inline const sf::Color STAMINA(0x8cc05cff);
inline const sf::Color MANA(0x40a8e0ff);

} // namespace bk::palette
