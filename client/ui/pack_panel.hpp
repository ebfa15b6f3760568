#pragma once

#include "client/ui/canvas.hpp"
#include "common/replication/scene.hpp"

namespace bk {

/// The local player's items, weapons and relics. Hovering over one shows its card.
class PackPanel {
public:
    void draw_inventory(Canvas& canvas, const Content& content, const Scene& scene, sf::Vector2f pointer,
                        bool can_drop_items);

    bool contains_point(sf::Vector2f point) const { return area_.contains(point); }
    /// Returns the command that a click would send: drop one of the hovered item, for a teammate to take.
    std::optional<ItemCommand> get_command() const { return command_; }

private:
    sf::FloatRect area_;
    std::optional<ItemCommand> command_;
};

} // namespace bk
