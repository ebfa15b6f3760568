#include "common/definitions/resolver.hpp"

namespace bk {
namespace {

StageDef read_stage(const ReferenceResolver& resolver, const TomlFields& fields) {
    using HoldMode = StageDef::HoldMode;
    using MovementMode = StageDef::MovementMode;
    StageDef stage{.duration = std::max(1, fields.read_duration("seconds", {0, 60, 0})),
                   .hold = fields.read_enum<HoldMode>("hold", {"no", "throughout", "until_release", "until_press"})
                               .value_or(HoldMode::None),
                   .speed_multiplier = fields.read_fixed("speed", {0, 3, 1}),
                   .travel =
                       fields.read_enum<MovementMode>("travel", {"no", "aim", "move"}).value_or(MovementMode::None),
                   .travel_speed = fields.read_rate("travel_speed", {0, 120, 0}),
                   .pose = fields.read_enum<Pose>("pose", get_pose_names()),
                   .is_immune = fields.read_bool("immune", false),
                   .is_interruptible = fields.read_bool("yields", false),
                   .locks_aim = fields.read_bool("locks_aim", false),
                   .blocks_projectiles = fields.read_bool("shields", false),
                   .is_exposed = fields.read_bool("exposed", false),
                   .damage_taken_multiplier = fields.read_fixed("damage_taken", {0, 2, 1}),
                   .stamina_regen_multiplier = fields.read_fixed("stamina_return", {0, 2, 1}),
                   .stamina_drain = fields.read_rate("stamina_drain", {0, 1000, 0}),
                   .stamina_per_damage = fields.read_fixed("stamina_per_damage", {0, 4, 0}),
                   .effects = read_effects(resolver, fields),
                   .repeat_interval = fields.read_duration("every", {0, 60, 0}),
                   .aim_rotation_rate = to_angle_steps(fields.read_number("swirl", {-3600, 3600, 0}))};
    if (fields.has_key("travel") != fields.has_key("travel_speed") &&
        (stage.travel != MovementMode::None || fields.has_key("travel_speed"))) {
        fields.report_error("travel", "'travel' and 'travel_speed' must be set together");
    }
    return stage;
}

} // namespace

AbilityDef read_ability(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name) {
    using Precondition = AbilityDef::Precondition;
    using AbilityTrigger = AbilityDef::Trigger;
    AbilityDef ability{
        .name = name,
        .button = fields.read_enum<Button>("button", collect_keys(BUTTON_NAMES)),
        .trigger = fields.read_enum<AbilityTrigger>("trigger", {"press", "hold"}).value_or(AbilityTrigger::Press),
        .precondition = fields.read_enum<Precondition>("need", {"nothing", "hurt", "drained", "moving"})
                            .value_or(Precondition::None),
        .priority = fields.read_integer("priority", {0, 1000, 10}),
        .is_background = fields.read_bool("background", false),
        .stamina = fields.read_fixed("stamina", {0, 10'000, 0}),
        .mana = fields.read_fixed("mana", {0, 10'000, 0}),
        .item = resolver.resolve_id<ItemId>(fields, fields.read_string("item"), "item"),
        .cooldown = fields.read_duration("cooldown", {0, 600, 0}),
        .min_range = fields.read_fixed("min_range", {0, 64, 0}),
        .max_range = fields.read_fixed("max_range", {0, 64, 64}),
        .icon = resolver.resolve_sprite(fields.read_string("icon"))};
    for (const TomlFields& stage : fields.get_tables("stages")) {
        const std::vector<Effect>& effects = ability.stages.emplace_back(read_stage(resolver, stage)).effects;
        // Whether a player uses it is checked with the shells and weapons.
        check_effects(resolver.content, stage, effects, {.may_be_player = false, .may_be_monster = !ability.button});
        if (ability.stages.back().hold == StageDef::HoldMode::UntilPress && !ability.button) {
            stage.report_error("hold", R"("until_press" needs the ability to have a 'button')");
        }
    }
    ability.tags = resolver.read_tags(fields) | (ability.button ? get_button_tag(*ability.button) : 0);
    const auto is_attack = [](const Effect& effect) {
        return std::holds_alternative<AreaId>(effect) || std::holds_alternative<ProjectileId>(effect);
    };
    const auto main_stage = std::ranges::find_if(
        ability.stages, [&](const StageDef& stage) { return std::ranges::any_of(stage.effects, is_attack); });
    ability.main_stage_index =
        main_stage != ability.stages.end() ? static_cast<int>(main_stage - ability.stages.begin()) : 0;
    if (ability.stages.empty()) {
        fields.report_error("stages", "an ability needs at least one entry in 'stages'");
    }
    if (ability.min_range > ability.max_range) {
        fields.report_error("min_range", "'min_range' is greater than 'max_range'");
    }
    return ability;
}

} // namespace bk
