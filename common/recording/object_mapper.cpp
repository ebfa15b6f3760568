#include "common/recording/object_mapper.hpp"

#include <nlohmann/json.hpp>

namespace bk {
namespace {

using nlohmann::json;
using Column = std::vector<std::int64_t>;

/// Bounds the parser's memory, since each array and object costs it far more than its text.
constexpr std::ptrdiff_t MAX_JSON_CONTAINERS = 1'000'000;
constexpr std::size_t MIN_RUN_LENGTH = 4;

std::int64_t read_json_integer(const json& value, const char* name) {
    BitReader::require_valid(value.is_number_integer(), "the field '{}' is not an integer", name);
    return value.get<std::int64_t>();
}

/// Returns the difference of each value from the one before. A run of equal differences becomes [difference, count].
json encode_column(Column column) {
    for (std::uint64_t previous = 0; std::int64_t& value : column) {
        value = static_cast<std::int64_t>(value - std::exchange(previous, value));
    }
    json encoded = json::array();
    for (auto first = column.begin(); first != column.end();) {
        const auto last = std::find_if(first, column.end(), [&](std::int64_t other) { return other != *first; });
        if (const auto length = static_cast<std::size_t>(last - first); length >= MIN_RUN_LENGTH) {
            encoded.push_back(json::array({*first, length}));
        } else {
            encoded.insert(encoded.end(), length, *first);
        }
        first = last;
    }
    return encoded;
}

Column decode_column(const json& encoded, const char* name, std::size_t row_count) {
    BitReader::require_valid(encoded.is_array(), "the column '{}' is not an array", name);
    Column column;
    column.reserve(row_count);
    std::uint64_t value = 0;
    for (const json& element : encoded) {
        const bool is_run = element.is_array() && element.size() == 2;
        const std::int64_t difference = read_json_integer(is_run ? element[0] : element, name);
        const std::uint64_t length = is_run ? read_json_integer(element[1], name) : 1;
        BitReader::require_valid(length <= row_count - column.size(), "the column '{}' has more than {} rows", name,
                                 row_count);
        for (std::uint64_t count = 0; count < length; ++count) {
            column.push_back(static_cast<std::int64_t>(value += difference));
        }
    }
    BitReader::require_valid(column.size() == row_count, "the column '{}' has {} of {} rows", name, column.size(),
                             row_count);
    return column;
}

/// Maps the rows of a table. The first row determines the order of its columns.
class RowMapper final : public FieldMapper {
public:
    RowMapper(json& table, std::size_t row_count, bool is_reading, const TableSizes& table_sizes)
        : FieldMapper(is_reading, table_sizes), table_(table), row_count_(row_count) {}

    void select_row(std::size_t row_index) {
        row_index_ = row_index;
        column_index_ = 0;
    }

    void write_columns() {
        for (auto& [name, column] : columns_) {
            table_[name] = encode_column(std::move(column));
        }
    }

private:
    void map_number(const char* name, std::int64_t& number) override {
        if (row_index_ == 0) {
            columns_.emplace_back(name, !is_reading_            ? Column(row_count_)
                                        : table_.contains(name) ? decode_column(table_[name], name, row_count_)
                                                                : Column{});
        }
        if (Column& column = columns_[column_index_++].second; !is_reading_) {
            column[row_index_] = number;
        } else if (!column.empty()) {
            number = column[row_index_];
        }
    }

    json& table_;
    std::size_t row_count_;
    std::vector<std::pair<const char*, Column>> columns_; ///< An absent column is empty.
    std::size_t row_index_ = 0;
    std::size_t column_index_ = 0;
};

} // namespace

ObjectMapper::ObjectMapper(json& object, bool is_reading, const TableSizes& table_sizes)
    : FieldMapper(is_reading, table_sizes), object_(object) {
    if (object.is_null()) {
        object = json::object();
    }
    BitReader::require_valid(object.is_object(), "a JSON {} is in the position of an object", object.type_name());
}

std::string ObjectMapper::write_json(const TableSizes& table_sizes, const MapFunction& map_object) {
    json object;
    ObjectMapper mapper(object, false, table_sizes);
    map_object(mapper);
    return object.dump(-1, ' ', false, json::error_handler_t::replace);
}

void ObjectMapper::read_json(ByteView text, const TableSizes& table_sizes, const MapFunction& map_object) {
    BitReader::require_valid(std::ranges::count(text, '[') + std::ranges::count(text, '{') <= MAX_JSON_CONTAINERS,
                             "a chunk has more than {} arrays and objects", MAX_JSON_CONTAINERS);
    json object = json::parse(text.begin(), text.end(), nullptr, false);
    BitReader::require_valid(!object.is_discarded(), "a chunk is not valid JSON");
    ObjectMapper mapper(object, true, table_sizes);
    map_object(mapper);
}

void ObjectMapper::map_number(const char* name, std::int64_t& number) {
    if (!is_reading_) {
        object_[name] = number;
    } else if (object_.contains(name)) {
        number = read_json_integer(object_[name], name);
    }
}

void ObjectMapper::map_text(const char* name, std::string& text, std::size_t max_size) {
    if (!is_reading_) {
        object_[name] = text.substr(0, max_size);
    } else if (object_.contains(name)) {
        // Writing replaces each invalid byte with U+FFFD, which has three.
        const std::string* stored_text = object_[name].get_ptr<const std::string*>();
        BitReader::require_valid(stored_text != nullptr && stored_text->size() <= 3 * max_size,
                                 "the field '{}' is not a string of at most {} bytes", name, 3 * max_size);
        text = *stored_text;
    }
}

void ObjectMapper::map_object(const char* name, const MapFunction& map_fields) {
    ObjectMapper mapper(object_[name], is_reading_, table_sizes_);
    map_fields(mapper);
}

std::size_t ObjectMapper::get_list_size(const char* name) const {
    const json& list = object_[name];
    BitReader::require_valid(list.is_array() || list.is_null(), "the field '{}' is not an array", name);
    return list.size();
}

json& ObjectMapper::get_list_element(const char* name, std::size_t index) {
    return object_[name][index];
}

void ObjectMapper::map_table(const char* name, std::size_t& row_count, std::size_t max_row_count,
                             const std::function<void(FieldMapper&, std::size_t)>& map_row) {
    if (!is_reading_ && row_count == 0) {
        return;
    }
    auto stored_row_count = static_cast<std::int64_t>(is_reading_ ? 0 : row_count);
    ObjectMapper table(object_[name], is_reading_, table_sizes_);
    table.map_number("rows", stored_row_count);
    row_count = stored_row_count;
    BitReader::require_valid(row_count <= max_row_count, "the table '{}' has {} rows; the maximum here is {}", name,
                             stored_row_count, max_row_count);
    RowMapper rows(table.object_, row_count, is_reading_, table_sizes_);
    for (std::size_t row_index = 0; row_index < row_count; ++row_index) {
        rows.select_row(row_index);
        map_row(rows, row_index);
    }
    if (!is_reading_) {
        rows.write_columns();
    }
}

} // namespace bk
