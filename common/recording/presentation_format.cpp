#include "common/recording/presentation_format.hpp"

#include "common/recording/format_codes.hpp"
#include "common/recording/object_mapper.hpp"

namespace bk {
namespace {

// The ranges include every value that definitions and levels allow, and keep the renderer's arithmetic from
// overflowing.
constexpr std::size_t MAX_DEFINITION_COUNT = std::numeric_limits<std::uint16_t>::max();
constexpr FieldMapper::Range BRIGHTNESS_RANGE{0, 2000};
constexpr FieldMapper::Range DURATION_RANGE{0, 600 * TICKS_PER_SECOND};
constexpr FieldMapper::Range POINT_RANGE{0, 20'000};
constexpr FieldMapper::Range LENGTH_RANGE{0, 32};

void map_light(ObjectMapper& parent, LightDef& light) {
    if (parent.is_reading() || light.brightness > 0 || light.colour != LightDef{}.colour) {
        parent.map_object("light", [&](ObjectMapper& fields) {
            fields.map_integer("brightness", light.brightness, BRIGHTNESS_RANGE);
            fields.map_integer("colour", light.colour, {0, 0xffffff});
            fields.map_fixed("x", light.offset.x, {-8, 8});
            fields.map_fixed("y", light.offset.y, {-8, 8});
        });
    }
}

void map_shape(ObjectMapper& fields, Shape& shape) {
    fields.map_fixed("half_width", shape.half_box.x, {0, 16});
    fields.map_fixed("half_height", shape.half_box.y, {0, 16});
    fields.map_fixed("radius", shape.radius, {0, 16});
}

/// Stores a list of at most one cell.
void map_pixels(ObjectMapper& parent, const char* name, std::optional<Cell>& pixels, FieldMapper::Range range) {
    std::vector<Cell> cells(pixels ? 1 : 0, pixels.value_or(Cell{}));
    parent.map_list(name, cells, 1, [&](ObjectMapper& fields, Cell& cell) {
        fields.map_integer("x", cell.x, range);
        fields.map_integer("y", cell.y, range);
    });
    pixels = cells.empty() ? std::nullopt : std::optional(cells.front());
}

void map_sprite(ObjectMapper& fields, SpriteDef& sprite) {
    fields.map_text("name", sprite.name);
    map_pixels(fields, "frame", sprite.frame_size, {1, 1024});
    map_pixels(fields, "anchor", sprite.anchor, {-1024, 1024});
    fields.map_integer("flat", sprite.is_flat);
    std::vector<Pose> poses;
    std::ranges::copy_if(POSE_CODES, std::back_inserter(poses),
                         [&](Pose pose) { return sprite.poses[static_cast<std::size_t>(pose)].frame_count > 0; });
    fields.map_list("poses", poses, POSE_CODES.size(), [&](ObjectMapper& pose_fields, Pose& pose) {
        pose_fields.map_code("pose", pose, POSE_CODES);
        Animation& animation = sprite.poses[static_cast<std::size_t>(pose)];
        pose_fields.map_integer("row", animation.row, {0, 255});
        pose_fields.map_integer("frames", animation.frame_count, {1, 255});
        pose_fields.map_integer("fps", animation.fps, {1, 120});
        pose_fields.map_integer("loop", animation.is_looping);
    });
}

void map_tile(ObjectMapper& fields, TileDef& tile) {
    fields.map_text("name", tile.name);
    fields.map_code("kind", tile.kind, TILE_KIND_CODES);
    fields.map_integer("solid", tile.is_solid);
    fields.map_integer("absorption", tile.absorption, {10, TileDef::OPAQUE});
    map_light(fields, tile.light);
    fields.map_id("sprite", tile.sprite);
    fields.map_id("top_sprite", tile.top_sprite);
    fields.map_id("face_sprite", tile.face_sprite);
    fields.map_id("ceiling_sprite", tile.ceiling_sprite);
    fields.map_integer("surface_ticks", tile.lifetime, DURATION_RANGE);
}

void map_prop(ObjectMapper& fields, PropDef& prop) {
    fields.map_text("name", prop.name);
    fields.map_text("title", prop.title);
    fields.map_id("sprite", prop.sprite);
    fields.map_id("face_sprite", prop.face_sprite);
    map_shape(fields, prop.shape);
    fields.map_integer("solid", prop.is_solid);
    fields.map_code("use", prop.use, PROP_USE_CODES);
    fields.map_code("layer", prop.layer, PROP_LAYER_CODES);
    map_light(fields, prop.light);
    fields.map_integer("starts_open", prop.starts_open);
    fields.map_id("trap_area", prop.trap_area);
    fields.map_integer("period", prop.period, {1, DURATION_RANGE.max});
    fields.map_id("debris_sprite", prop.debris_sprite);
}

void map_item(ObjectMapper& fields, ItemDef& item) {
    fields.map_text("name", item.name);
    fields.map_text("title", item.title);
    fields.map_text("description", item.description);
    fields.map_id("sprite", item.sprite);
    fields.map_integer("score", item.score);
    fields.map_integer("coins", item.coin_value);
    fields.map_code("keeper", item.owner, ITEM_OWNER_CODES);
    fields.map_code("rarity", item.rarity, RARITY_CODES);
    fields.map_id("ability", item.ability);
    fields.map_id("held_sprite", item.held_sprite);
    fields.map_id("view_sprite", item.view_sprite);
}

void map_status(ObjectMapper& fields, StatusDef& status) {
    fields.map_text("title", status.title);
    fields.map_integer("ticks", status.duration, DURATION_RANGE);
    map_light(fields, status.light);
    fields.map_id("sprite", status.sprite);
    fields.map_id("icon", status.icon);
}

void map_reaction(ObjectMapper& fields, ReactionDef& reaction) {
    fields.map_text("title", reaction.title);
}

void map_creature(ObjectMapper& fields, CreatureDef& creature) {
    fields.map_text("name", creature.name);
    fields.map_text("title", creature.title);
    fields.map_id("sprite", creature.sprite);
    fields.map_id("view_sprite", creature.view_sprite);
    map_shape(fields, creature.shape);
    fields.map_integer("boss", creature.is_boss);
    fields.map_integer("final_boss", creature.is_final_boss);
    fields.map_integer("disguised", creature.is_disguised);
    fields.map_fixed("speed", creature.speed, {0, 2});
    fields.map_fixed("health", creature.health, POINT_RANGE);
    fields.map_fixed("stamina", creature.stamina, POINT_RANGE);
    fields.map_fixed("mana", creature.mana, POINT_RANGE);
    fields.map_integer("pack_size", creature.inventory_size, {0, MAX_STACKS});
    map_light(fields, creature.light);
    fields.map_integer("shuttered_brightness", creature.shuttered_brightness, BRIGHTNESS_RANGE);
    fields.map_list(
        "abilities", creature.abilities, MAX_ABILITIES,
        [](ObjectMapper& ability_fields, AbilityId& ability) { ability_fields.map_id("ability", ability); });
}

void map_ability(ObjectMapper& fields, AbilityDef& ability) {
    fields.map_text("name", ability.name);
    fields.map_code("button", ability.button, BUTTON_CODES);
    fields.map_id("icon", ability.icon);
    fields.map_id("item", ability.item);
    fields.map_integer("cooldown", ability.cooldown, DURATION_RANGE);
    fields.map_text("description", ability.description);
}

void map_area(ObjectMapper& fields, AreaDef& area) {
    fields.map_code("form", area.form, AREA_FORM_CODES);
    fields.map_fixed("reach", area.reach, LENGTH_RANGE);
    fields.map_integer("half_arc", area.half_arc, {0, Angle::STEPS_PER_TURN / 2});
    fields.map_fixed("width", area.width, LENGTH_RANGE);
    fields.map_fixed("offset", area.offset, {-LENGTH_RANGE.max, LENGTH_RANGE.max});
    fields.map_fixed("damage", area.damage, POINT_RANGE);
    fields.map_integer("warning_ticks", area.telegraph_duration, DURATION_RANGE);
    fields.map_integer("ticks", area.duration, DURATION_RANGE);
}

void map_projectile(ObjectMapper& fields, ProjectileDef& projectile) {
    fields.map_fixed("radius", projectile.radius, {0, 4});
    fields.map_integer("ticks", projectile.lifetime, {0, 10 * TICKS_PER_SECOND});
    map_light(fields, projectile.light);
    fields.map_id("sprite", projectile.sprite);
    fields.map_id("end_sprite", projectile.end_sprite);
}

/// `table_sizes` must be what `fields` validates ids with. Reading fills it first, since the tables refer to each
/// other.
void map_presentation(ObjectMapper& fields, Presentation& presentation, TableSizes& table_sizes) {
    Content& content = presentation.content;
    const auto visit_tables = [&](auto visit_table) {
        visit_table("sprites", TableKind::Sprite, content.sprites, map_sprite);
        visit_table("tiles", TableKind::Tile, content.tiles, map_tile);
        visit_table("props", TableKind::Prop, content.props, map_prop);
        visit_table("items", TableKind::Item, content.items, map_item);
        visit_table("creatures", TableKind::Creature, content.creatures, map_creature);
        visit_table("abilities", TableKind::Ability, content.abilities, map_ability);
        visit_table("areas", TableKind::Area, content.areas, map_area);
        visit_table("projectiles", TableKind::Projectile, content.projectiles, map_projectile);
        visit_table("statuses", TableKind::Status, content.statuses, map_status);
        visit_table("reactions", TableKind::Reaction, content.reactions, map_reaction);
    };
    visit_tables([&](const char* name, TableKind kind, const auto& table, auto) {
        table_sizes[static_cast<std::size_t>(kind)] = fields.is_reading() ? fields.get_list_size(name) : table.size();
    });
    visit_tables([&](const char* name, TableKind, auto& table, auto map_definition) {
        fields.map_list(name, table, MAX_DEFINITION_COUNT, map_definition);
    });
    BitReader::require_valid(!content.creatures.empty(), "the presentation has no creatures");
    fields.map_id("empty_tile", content.rules.empty_tile);
    fields.map_integer("hit_immunity", content.rules.hit_immunity, DURATION_RANGE);

    std::size_t hash_count = content.sprites.size();
    presentation.sheet_hashes.resize(hash_count);
    fields.map_table("sheets", hash_count, hash_count, [&](FieldMapper& row, std::size_t index) {
        row.map_integer("hash", presentation.sheet_hashes[index]);
    });
}

void map_layout_point(ObjectMapper& fields, Vec2& point, const Layout& layout) {
    fields.map_fixed("x", point.x, {0, layout.tiles.get_width()});
    fields.map_fixed("y", point.y, {0, layout.tiles.get_height()});
    BitReader::require_valid(layout.tiles.contains(Cell::from_point(point)), "a prop is off the map");
}

void map_fixture(ObjectMapper& fields, Fixture& fixture, const Layout& layout) {
    fields.map_id("prop", fixture.prop);
    map_layout_point(fields, fixture.position, layout);
    fields.map_id("key", fixture.key);
    fields.map_integer("delay", fixture.delay, {0, std::numeric_limits<Ticks>::max()});
    // Only its presence is visible: the map marks such a door.
    bool has_destination = fixture.destination.has_value();
    fields.map_integer("teleports", has_destination);
    fixture.destination = has_destination ? std::optional(fixture.position) : std::nullopt;
}

void map_floor(ObjectMapper& fields, NewFloor& floor) {
    Layout& layout = floor.layout;
    fields.map_integer("index", floor.index, {0, std::numeric_limits<int>::max()});
    fields.map_text("title", layout.title, MAX_TEXT_BYTES);
    Cell size{layout.tiles.get_width(), layout.tiles.get_height()};
    fields.map_integer("width", size.x, {1, Grid<TileId>::MAX_SIDE_LENGTH});
    fields.map_integer("height", size.y, {1, Grid<TileId>::MAX_SIDE_LENGTH});
    if (fields.is_reading()) {
        layout.tiles = {size.x, size.y};
    }
    std::size_t cell_count = size.x * size.y;
    fields.map_table("cells", cell_count, cell_count, [&](FieldMapper& row, std::size_t index) {
        row.map_id("tile", layout.tiles[{static_cast<int>(index) % size.x, static_cast<int>(index) / size.x}]);
    });
    fields.map_list("fixtures", layout.fixtures, MAX_PLACEMENTS, [&](ObjectMapper& fixture_fields, Fixture& fixture) {
        map_fixture(fixture_fields, fixture, layout);
    });
    fields.map_list("overrides", layout.tile_overrides, MAX_PLACEMENTS, [&](ObjectMapper& row, TileOverride& change) {
        row.map_integer("x", change.cell.x, {0, size.x - 1});
        row.map_integer("y", change.cell.y, {0, size.y - 1});
        row.map_optional("solid", change.solid, 1);
        row.map_optional("absorption", change.absorption, TileDef::OPAQUE);
        row.map_optional("light", change.light, BRIGHTNESS_RANGE.max);
    });
}

} // namespace

std::string write_presentation(const Presentation& presentation) {
    Presentation copy{presentation.content, presentation.sheet_hashes};
    TableSizes table_sizes{};
    return ObjectMapper::write_json(table_sizes,
                                    [&](ObjectMapper& fields) { map_presentation(fields, copy, table_sizes); });
}

Presentation read_presentation(ByteView text) {
    Presentation presentation;
    TableSizes table_sizes{};
    ObjectMapper::read_json(text, table_sizes,
                            [&](ObjectMapper& fields) { map_presentation(fields, presentation, table_sizes); });
    return presentation;
}

std::string write_recorded_floor(NewFloor floor, const TableSizes& table_sizes) {
    return ObjectMapper::write_json(table_sizes, [&](ObjectMapper& fields) { map_floor(fields, floor); });
}

NewFloor read_recorded_floor(ByteView text, const TableSizes& table_sizes) {
    NewFloor floor;
    ObjectMapper::read_json(text, table_sizes, [&](ObjectMapper& fields) { map_floor(fields, floor); });
    return floor;
}

} // namespace bk
