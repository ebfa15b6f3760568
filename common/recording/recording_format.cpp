#include "common/recording/recording_format.hpp"

#include "common/content/level.hpp"
#include "common/recording/format_codes.hpp"
#include "common/recording/object_mapper.hpp"

namespace bk {
namespace {

constexpr std::array MARKER_CODES{Marker::Kind::Floor, Marker::Kind::Boss, Marker::Kind::Down};
constexpr std::int64_t MAX_UNIX_TIME = 253'402'300'799; ///< The end of the year 9999.

void map_header(ObjectMapper& fields, RecordingHeader& header) {
    fields.map_integer("version", header.version, {1, std::numeric_limits<int>::max()});
    if (header.version <= RECORDING_VERSION) {
        fields.map_integer("unix_time", header.unix_time, {0, MAX_UNIX_TIME});
        fields.map_code("mode", header.mode, MODE_CODES);
    }
}

void map_index_entry(ObjectMapper& fields, IndexEntry& entry) {
    fields.map_integer("start", entry.start, {1, MAX_RECORDING_TICKS});
    fields.map_integer("end", entry.end, {entry.start, MAX_RECORDING_TICKS});
    fields.map_list("markers", entry.markers, IndexEntry::MAX_MARKERS, [&](ObjectMapper& row, Marker& marker) {
        row.map_code("kind", marker.kind, MARKER_CODES);
        row.map_integer("position", marker.position, {entry.start, entry.end});
        row.map_text("label", marker.label, MAX_TEXT_BYTES);
    });
}

} // namespace

std::string write_recording_header(RecordingHeader header) {
    return ObjectMapper::write_json({}, [&](ObjectMapper& fields) { map_header(fields, header); });
}

RecordingHeader read_recording_header(ByteView text) {
    RecordingHeader header{.version = 0};
    ObjectMapper::read_json(text, {}, [&](ObjectMapper& fields) { map_header(fields, header); });
    return header;
}

std::string write_index_entry(IndexEntry entry) {
    return ObjectMapper::write_json({}, [&](ObjectMapper& fields) { map_index_entry(fields, entry); });
}

IndexEntry read_index_entry(ByteView text) {
    IndexEntry entry;
    ObjectMapper::read_json(text, {}, [&](ObjectMapper& fields) { map_index_entry(fields, entry); });
    return entry;
}

} // namespace bk
