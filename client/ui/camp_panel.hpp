#pragma once

#include "client/ui/canvas.hpp"
#include "common/replication/scene.hpp"

namespace bk {

/// The relic selection and the shop, between floors.
class CampPanel {
public:
    static bool has_content(const Camp& camp) { return !camp.offer.empty() || camp.is_shop_open; }

    void draw_camp(Canvas& canvas, const Content& content, const Scene& scene, sf::Vector2f pointer,
                   const std::string& key_name);

    bool contains_point(sf::Vector2f point) const { return area_.contains(point); }
    /// Returns the command that a click would send, for the pointer position at the last draw.
    std::optional<ItemCommand> get_command() const { return command_; }

private:
    float draw_offer(Canvas& canvas, const Content& content, const Camp& camp, sf::Vector2f pointer, float top);
    void draw_shop(Canvas& canvas, const Content& content, const Actor& actor, std::span<const ShopOffer> offers,
                   sf::Vector2f pointer, float top);

    sf::FloatRect area_;
    std::optional<ItemCommand> command_;
};

} // namespace bk
