#include "common/bot/bot.hpp"

#include "common/bot/dodging.hpp"
#include "common/bot/fighting.hpp"
#include "common/bot/shopping.hpp"

namespace bk {

const std::vector<std::string>& Bot::get_goal_names() {
    static const std::vector<std::string> names{"win", "brawl", "idle"};
    return names;
}

Bot::Goal Bot::parse_goal(std::string_view name) {
    return static_cast<Goal>(std::ranges::find(get_goal_names(), name) - get_goal_names().begin());
}

Input Bot::compute_input(const Terrain& terrain, const Scene& scene) {
    switch (goal_) {
    case Goal::Follow:
    case Goal::Win: return compute_play_input(terrain, scene);
    case Goal::Brawl: return compute_brawl_input();
    case Goal::Idle: break;
    }
    return {};
}

Input Bot::compute_play_input(const Terrain& terrain, const Scene& scene) {
    if (!explorer_ || floor_instance_id_ != scene.floor_instance_id) {
        explorer_.emplace(terrain, goal_ == Goal::Follow);
        floor_instance_id_ = scene.floor_instance_id;
    }
    Input input{.aim = scene.local_player.aim};
    if (scene.local_player.is_down() || scene.progress.is_over()) {
        return input;
    }
    if (--shopping_cooldown_ <= 0) {
        shopping_cooldown_ = TICKS_PER_SECOND * 2 / 3; // Long enough to observe the last command's result.
        command_ = choose_camp_command(terrain.get_content(), scene);
    }
    const VisibleCreature* leader = goal_ == Goal::Follow ? find_leader(scene) : nullptr;
    const VisibleCreature* enemy = select_enemy(terrain, scene, goal_ == Goal::Win);
    if (enemy == nullptr || !try_approach_enemy(terrain, scene, *enemy, input)) {
        explorer_->run_tasks(terrain, scene, enemy, input);
    }
    if (enemy != nullptr) {
        attack_enemy(terrain, scene, *enemy, input);
        input.aim =
            input.aim + Angle::from_steps(random_.generate_integer_in_range(-skill_.aim_error, skill_.aim_error));
    }
    use_recovery_abilities(terrain.get_content(), scene.local_player, input);
    if (scene.local_player.is_shuttered != ((leader != nullptr && leader->view.is_shuttered) ||
                                            should_fight_shuttered(terrain.get_content(), scene.local_player, enemy))) {
        tap_button(scene.local_player, Button::Lantern, input);
    }
    if (skill_.can_dodge) {
        dodge_threats(terrain, scene, skill_, input);
    }
    return input;
}

Input Bot::compute_brawl_input() {
    if (--turn_cooldown_ <= 0) {
        turn_cooldown_ = random_.generate_integer_in_range(TICKS_PER_SECOND / 2, TICKS_PER_SECOND * 3 / 2);
        brawl_input_.heading = random_.generate_angle();
        aim_turn_rate_ = random_.generate_integer_in_range(17, 48) *
                         (random_.generate_integer_below(2) * 2 - 1); // 1.5 to 4.5 radians a second.
    }
    brawl_input_.strength = Input::FULL_STRENGTH;
    brawl_input_.aim = brawl_input_.aim + Angle::from_steps(aim_turn_rate_);
    brawl_input_.buttons = Buttons::from_button(Button::Cast);
    return brawl_input_;
}

} // namespace bk
