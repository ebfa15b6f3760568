#include "common/protocol/control_messages.hpp"

namespace bk {

Bytes encode_message(const Hello& hello) {
    return encode_value(hello);
}

Bytes encode_message(const ServerMessage& message) {
    return encode_value(message);
}

Bytes encode_message(const ClientMessage& message) {
    return encode_value(message);
}

Bytes encode_message(const ServerStatus& status) {
    return encode_value(status);
}

Hello decode_hello(ByteView bytes) {
    Hello hello;
    BitReader(bytes, {}).serialize_bits(hello.version, 16);
    return hello.version == PROTOCOL_VERSION ? decode_value<Hello>(bytes) : hello;
}

ServerMessage decode_server_message(ByteView bytes, const TableSizes& table_sizes) {
    return decode_value<ServerMessage>(bytes, table_sizes);
}

ClientMessage decode_client_message(ByteView bytes, const TableSizes& table_sizes) {
    return decode_value<ClientMessage>(bytes, table_sizes);
}

ServerStatus decode_status(ByteView bytes) {
    return decode_value<ServerStatus>(bytes);
}

std::uint64_t compute_definitions_hash(const std::vector<DefinitionFile>& definitions) {
    return compute_fnv_hash(encode_value(definitions));
}

} // namespace bk
