#include "server/ops/metrics.hpp"

#include "common/core/log.hpp"

#include <prometheus/counter.h>
#include <prometheus/exposer.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace bk {

namespace {

prometheus::Exposer create_exposer(Address address) {
    try {
        // An idle connection occupies one thread until its request times out.
        return prometheus::Exposer(std::vector<std::string>{"listening_ports", address.to_string(), "num_threads", "8",
                                                            "request_timeout_ms", "2000"});
    } catch (const std::exception&) {
        throw std::runtime_error(fmt::format("Cannot serve metrics on {}. Is the port in use?", address.to_string()));
    }
}

void set_counter_total(prometheus::Counter& counter, std::uint64_t total) {
    counter.Increment(static_cast<double>(total) - counter.Value());
}

} // namespace

struct Metrics::Collectors {
    explicit Collectors(Address address) : exposer(create_exposer(address)) {}

    prometheus::Gauge& register_gauge(const std::string& name, const std::string& help) const {
        return prometheus::BuildGauge().Name("brinekeep_" + name).Help(help).Register(*registry).Add({});
    }
    prometheus::Counter& register_counter(const std::string& name, const std::string& help) const {
        return prometheus::BuildCounter().Name("brinekeep_" + name + "_total").Help(help).Register(*registry).Add({});
    }

    std::shared_ptr<prometheus::Registry> registry = std::make_shared<prometheus::Registry>();
    prometheus::Histogram& tick_seconds =
        prometheus::BuildHistogram()
            .Name("brinekeep_tick_seconds")
            .Help("Time spent on one tick of every party, with its messages and snapshots.")
            .Register(*registry)
            .Add({}, prometheus::Histogram::BucketBoundaries{0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 1.0 / 120,
                                                             1.0 / 60, 0.05, 0.25});
    prometheus::Gauge& players = register_gauge("players", "Players who are connected and in a party.");
    prometheus::Gauge& max_players = register_gauge("max_players", "The maximum number of players.");
    prometheus::Gauge& parties = register_gauge("parties", "Parties with a connected player.");
    prometheus::Gauge& runs = register_gauge("runs", "Runs that are being played or are saved.");
    prometheus::Counter& sent_bytes = register_counter("sent_bytes", "UDP payload sent.");
    prometheus::Counter& received_bytes = register_counter("received_bytes", "UDP payload received.");
    prometheus::Counter& input_packets_received =
        register_counter("input_packets_received", "Packets of input that arrived.");
    prometheus::Counter& input_packets_lost =
        register_counter("input_packets_lost", "Packets of input that were lost or overtaken.");
    prometheus::Counter& rejected_messages =
        register_counter("rejected_messages", "Messages that were altered, replayed or out of sequence.");
    prometheus::Counter& saves = register_counter("saves", "Runs written.");
    prometheus::Counter& save_failures = register_counter("save_failures", "Writes that failed.");
    prometheus::Counter& backup_failures = register_counter("backup_failures", "Daily backups that failed.");
    prometheus::Gauge& database_bytes = register_gauge("database_bytes", "The size that --save-megabytes limits.");
    prometheus::Exposer exposer;
};

Metrics::Metrics(Address address)
    : collectors_(std::make_unique<Collectors>(address)),
      address_{address.host, static_cast<std::uint16_t>(collectors_->exposer.GetListeningPorts().at(0))} {
    collectors_->exposer.RegisterCollectable(collectors_->registry);
    log::info("Metrics are at http://{}/metrics", address_.to_string());
}

Metrics::~Metrics() = default;

void Metrics::record_update(Time elapsed, const Server& server, const UdpTransport& transport,
                            const SqliteSaveStore& store) {
    const ServerStatus status = server.get_status();
    if (status.player_count > 0) {
        collectors_->tick_seconds.Observe(std::chrono::duration<double>(elapsed).count());
    }
    collectors_->players.Set(status.player_count);
    collectors_->max_players.Set(status.max_players);
    collectors_->parties.Set(status.party_count);
    collectors_->runs.Set(static_cast<double>(server.get_run_count()));
    set_counter_total(collectors_->sent_bytes, transport.bytes_sent);
    set_counter_total(collectors_->received_bytes, transport.bytes_received);
    set_counter_total(collectors_->input_packets_received, server.get_transport_counts().received_count);
    set_counter_total(collectors_->input_packets_lost, server.get_transport_counts().lost_count);
    set_counter_total(collectors_->rejected_messages, server.get_transport_counts().rejected_count);
    set_counter_total(collectors_->saves, store.get_save_count());
    set_counter_total(collectors_->save_failures, store.get_save_failure_count());
    set_counter_total(collectors_->backup_failures, store.get_backup_failure_count());
    collectors_->database_bytes.Set(static_cast<double>(store.get_database_bytes()));
}

} // namespace bk
