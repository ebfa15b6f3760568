#include "server/tick/tick.hpp"

#include "server/ai/monster_ai.hpp"
#include "server/ai/pursuit.hpp"
#include "server/world/crowds.hpp"
#include "server/world/damage.hpp"
#include "server/world/effects.hpp"
#include "server/world/floors.hpp"
#include "server/world/item_commands.hpp"
#include "server/world/mechanisms.hpp"
#include "server/world/monster_attacks.hpp"
#include "server/world/monsters.hpp"
#include "server/world/players.hpp"
#include "server/world/surfaces.hpp"
#include "server/world/triggers.hpp"

namespace bk {

void run_tick(World& world, const TickRecord& record) {
    ++world.state.tick;
    enter_generated_floor(world, record);

    apply_presence_events(world, record.presence_events);
    apply_item_commands(world, record.commands);
    step_players(world, record.steps);
    resolve_overdue_hits(world);
    apply_periodic_damage(world);
    fire_periodic_triggers(world);
    apply_queued_effects(world);

    run_monsters(world);
    if (is_maintenance_tick(world.state.tick)) {
        plan_routes(world);
        separate_monsters(world);
    }
    trigger_traps(world);
    advance_monster_attacks(world);
    apply_queued_effects(world);
    despawn_corpses(world);
    expire_surfaces(world);

    reset_idle_crates(world);
    update_plates(world);
    open_triggered_doors(world);

    handle_party_wipe(world);
    update_downed_players(world);
    activate_checkpoints(world);
    record_visited_cells(world);
    restart_finished_run(world);
    update_party_transition(world);
    update_camps(world);
    finish_effect_queue(world);

    record_lag_history(world);
    refresh_caches(world);
}

} // namespace bk
