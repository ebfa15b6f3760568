#include "common/net/enet_datagram.hpp"
#include "common/net/query.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"

namespace bk {
namespace {

constexpr std::uint8_t HAS_PLAYER_FLAG = 128;

Channel get_frame_channel(const FuzzFrame& frame) {
    return static_cast<Channel>(frame.kind % static_cast<int>(Channel::Count));
}

const KeyPair& get_test_key_pair() {
    static const KeyPair keys(Secret{1});
    return keys;
}

/// Sends unencrypted messages to the server or the client, as selected by the first frame's kind.
void fuzz_handshake(ByteView input) {
    VirtualNetwork network(1);
    const std::shared_ptr<Transport> client = network.connect_client({});
    const bool is_server_target = input.empty() || input[0] < 128;
    SecureTransport receiver(is_server_target ? network.get_server_transport() : *client,
                             is_server_target ? Cipher::Side::Server : Cipher::Side::Client, get_test_key_pair());
    for (const FuzzFrame& frame : split_fuzz_frames(input)) {
        (is_server_target ? *client : network.get_server_transport())
            .send_message(is_server_target ? 0 : 1, get_frame_channel(frame), frame.bytes);
    }
    while (receiver.poll_event()) {
    }
}

std::vector<Bytes> make_handshake_samples() {
    Simulation simulation(get_fuzz_game(), 1);
    std::vector<Bytes> sent;
    simulation.network.packet_filter = [&](Channel, const Bytes& bytes) {
        return std::vector<Bytes>{sent.emplace_back(bytes)};
    };
    simulation.add_client(Simulation::make_connect_params(1), {});
    simulation.run_until([&] { return sent.size() >= 4; }, std::chrono::seconds(1));
    std::vector<Bytes> samples(2);
    for (int index = 0; index < 4; ++index) {
        append_fuzz_frame(samples[index % 2], index % 2 * 128, sent.at(index));
    }
    return samples;
}

/// Sends encrypted messages to a real server, one after each snapshot. Returns the responses, encoded as a fuzz input.
/// If the first frame's kind has HAS_PLAYER_FLAG, a player is already in the game, for a spectator to watch.
Bytes fuzz_client_messages(ByteView input) {
    Simulation simulation(get_fuzz_game(), 1);
    if (!input.empty() && (input.front() & HAS_PLAYER_FLAG) != 0) {
        simulation.add_client(Simulation::make_connect_params(1), {});
        simulation.run_for_duration(get_tick_start_time(6));
    }
    const std::shared_ptr<Transport> connection = simulation.network.connect_client({});
    SecureTransport client(*connection, Cipher::Side::Client, get_test_key_pair());
    Bytes responses;
    const auto collect_responses = [&] {
        while (const std::optional<NetEvent> event = client.poll_event()) {
            if (event->kind == NetEvent::Kind::Received) {
                append_fuzz_frame(responses, event->channel, event->bytes);
            }
        }
        return false;
    };
    simulation.run_until(collect_responses, get_tick_start_time(3));
    for (const FuzzFrame& frame : split_fuzz_frames(input)) {
        client.send_message(0, get_frame_channel(frame), frame.bytes);
        simulation.run_until(collect_responses, get_tick_start_time(TICKS_PER_SNAPSHOT));
    }
    return responses;
}

Bytes make_client_messages(JoinRequest::Intent intent) {
    Bytes input;
    append_fuzz_frame(input, Channel::Control,
                      encode_message(Hello{.definitions_hash = compute_definitions_hash(get_fuzz_game().definitions),
                                           .join_request = {.name = "Ada", .intent = intent}}));
    for (const ClientMessage& message : std::initializer_list<ClientMessage>{
             LobbyCommand{LobbyCommand::Kind::Colour, 2}, LobbyCommand{LobbyCommand::Kind::Companions, 1},
             LobbyCommand{LobbyCommand::Kind::Begin}, Chat{.text = "Hi"}, Ping{}, ItemCommand{ItemCommand::Kind::Drop},
             FollowRequest{1}}) {
        // The server disconnects a client that sends a message for the other role.
        if (std::holds_alternative<Chat>(message) ||
            std::holds_alternative<FollowRequest>(message) == (intent == JoinRequest::Intent::Spectate)) {
            append_fuzz_frame(input, Channel::Control, encode_message(message));
        }
    }
    for (Sequence first_sequence = 0; first_sequence < 24; first_sequence += 2) {
        const Input button_input{.strength = Input::FULL_STRENGTH,
                                 .buttons = Buttons::from_button(first_sequence < 8 ? Button::Cast : Button::Attack),
                                 .view_tick = first_sequence};
        append_fuzz_frame(
            input, Channel::Inputs,
            encode_message(InputPacket{first_sequence + 8, first_sequence, {button_input, button_input}}));
    }
    append_fuzz_frame(input, Channel::Downloads, encode_message(AssetRequest{{1}}));
    input.front() |= intent == JoinRequest::Intent::Spectate ? HAS_PLAYER_FLAG : 0;
    return input;
}

/// Sends encrypted messages to a real client while it keeps updating. It is a spectator if the input's size is odd.
void fuzz_server_messages(ByteView input) {
    static const LocalContent local_content{std::make_shared<const Content>(get_fuzz_game().content),
                                            compute_definitions_hash(get_fuzz_game().definitions)};
    VirtualNetwork network(1);
    SecureTransport server(network.get_server_transport(), Cipher::Side::Server, get_test_key_pair());
    Time now{};
    ConnectParams connect_params = Simulation::make_connect_params(1);
    connect_params.join_request.intent =
        input.size() % 2 == 1 ? JoinRequest::Intent::Spectate : JoinRequest::Intent::Join;
    ClientSession session([&](DatagramSize) { return network.connect_client({}); }, connect_params, local_content, now);
    const Input controls{.strength = Input::FULL_STRENGTH,
                         .buttons = Buttons::from_button(Button::Cast) | Buttons::from_button(Button::Interact)};
    const auto advance_session = [&] {
        network.set_time(now += get_tick_start_time(TICKS_PER_SNAPSHOT));
        session.update_session(now, [&] { return controls; });
        session.predict_drawn_actor(controls);
        while (server.poll_event()) {
        }
    };
    advance_session();
    advance_session();
    for (const FuzzFrame& frame : split_fuzz_frames(input)) {
        server.send_message(1, get_frame_channel(frame), frame.bytes);
        advance_session();
    }
}

void fuzz_query(ByteView input) {
    if (!is_query_datagram(input)) {
        has_invalid_fragment_count(input);
    }
    try {
        decode_status(input);
    } catch (const MalformedDataError&) {
        return;
    }
}

/// `input` is a manifest followed by the files. If the manifest frame's kind is even, its hashes are corrected so that
/// the files pass verification.
void fuzz_download(ByteView input) {
    const std::vector<FuzzFrame> frames = split_fuzz_frames(input);
    const TemporaryDirectory cache;
    try {
        ServerMessage message = decode_server_message(frames.empty() ? input : frames[0].bytes, {});
        if (auto* manifest = std::get_if<AssetManifest>(&message)) {
            for (std::size_t index = 1;
                 index < frames.size() && index <= manifest->entries.size() && frames[0].kind % 2 == 0; ++index) {
                manifest->entries[index - 1].hash = compute_digest(frames[index].bytes);
            }
            Download download(*manifest, {DataFiles({}), cache.get_path()});
            for (std::size_t index = 1; index < frames.size(); ++index) {
                download.receive_chunk(frames[index].bytes);
            }
        }
    } catch (const std::runtime_error&) {
        return;
    }
}

std::vector<Bytes> make_download_samples() {
    const std::string image = read_file_or_empty(get_source_directory() / "tests/window/green.png");
    const std::string sound = "OggS" + std::string(60, 'x');
    Bytes input;
    append_fuzz_frame(
        input, 0,
        encode_message(ServerMessage(AssetManifest{{{"art/green.png", static_cast<std::uint32_t>(image.size())},
                                                    {"sounds/hum.ogg", static_cast<std::uint32_t>(sound.size())}}})));
    append_fuzz_frame(input, 0, to_byte_view(image));
    append_fuzz_frame(input, 0, to_byte_view(sound));
    return {input};
}

void fuzz_fragments(ByteView input) {
    FragmentReceiver receiver;
    for (const FuzzFrame& frame : split_fuzz_frames(input)) {
        NetEvent event{.channel = get_frame_channel(frame), .bytes = {frame.bytes.begin(), frame.bytes.end()}};
        receiver.receive_message(event);
        receiver.take_acknowledgement();
    }
}

std::vector<Bytes> make_fragment_samples() {
    VirtualNetwork network(1);
    const std::shared_ptr<Transport> client = network.connect_client({});
    FragmentSender sender(network.get_server_transport());
    sender.send_message(sender.poll_event().value().peer, Channel::Control,
                        to_byte_view(get_fuzz_game().definitions.at(0).text));
    Bytes input;
    while (const std::optional<NetEvent> event = client->poll_event()) {
        append_fuzz_frame(input, event->channel, event->bytes);
    }
    return {input};
}

} // namespace

std::vector<FuzzTarget> get_network_targets() {
    return {{"handshake", fuzz_handshake, make_handshake_samples},
            {"requests", fuzz_client_messages,
             [] {
                 return std::vector<Bytes>{make_client_messages(JoinRequest::Intent::Join),
                                           make_client_messages(JoinRequest::Intent::Start),
                                           make_client_messages(JoinRequest::Intent::Spectate)};
             }},
            {"notices", fuzz_server_messages,
             [] {
                 return std::vector<Bytes>{fuzz_client_messages(make_client_messages(JoinRequest::Intent::Join)),
                                           fuzz_client_messages(make_client_messages(JoinRequest::Intent::Start)),
                                           fuzz_client_messages(make_client_messages(JoinRequest::Intent::Spectate))};
             }},
            {"queries", fuzz_query,
             [] {
                 return std::vector{encode_message(ServerStatus{"Brinekeep", "0.1", 1, 8, 1}),
                                    Bytes{0x80, 0, 0, 0, 0x88, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0,
                                          1,    0, 0, 0, 0,    0, 0, 0, 1, 0, 0, 0, 0, 7}};
             }},
            {"downloads", fuzz_download, make_download_samples},
            {"fragments", fuzz_fragments, make_fragment_samples}};
}

} // namespace bk
