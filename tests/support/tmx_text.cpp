#include "tests/support/tmx_text.hpp"

#include "common/core/grid.hpp"

#include <fmt/core.h>

namespace bk {

std::string make_tmx_map(int width, int height, std::string_view data, std::string_view objects) {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" tileheight="16" infinite="0">
 <tileset firstgid="1" name="test"><tile id="0" type="wall"/><tile id="1" type="flagstone"/></tileset>
 <layer name="Tiles" width="{0}" height="{1}">{2}</layer>
 <objectgroup name="Things">
{3} </objectgroup>
</map>
)",
                       width, height, data, objects);
}

std::string make_tmx_room(int width, int height) {
    const CellRect bounds{{0, 0}, {width - 1, height - 1}};
    std::string csv;
    for (const Cell cell : bounds) {
        csv += fmt::format("{}{}", csv.empty() ? "" : ",", bounds.expand_by_margin(-1).contains(cell) ? 2 : 1);
    }
    return fmt::format(R"(<data encoding="csv">{}</data>)", csv);
}

std::string make_tmx_object(std::string_view type, int x, int y) {
    return fmt::format("  <object type=\"{}\" x=\"{}\" y=\"{}\"/>\n", type, x * 16 + 8, y * 16 + 8);
}

} // namespace bk
