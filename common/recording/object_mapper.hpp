#pragma once

#include "common/recording/field_mapper.hpp"

#include <functional>
#include <nlohmann/json_fwd.hpp>

namespace bk {

/// Maps one JSON object.
class ObjectMapper final : public FieldMapper {
public:
    using MapFunction = std::function<void(ObjectMapper&)>;
    static constexpr std::size_t MAX_TEXT_SIZE = 4096;

    /// Returns the JSON text of the object that `map_object` maps.
    static std::string write_json(const TableSizes& table_sizes, const MapFunction& map_object);
    /// Throws MalformedDataError.
    static void read_json(ByteView text, const TableSizes& table_sizes, const MapFunction& map_object);

    bool is_reading() const { return is_reading_; }
    void map_text(const char* name, std::string& text, std::size_t max_size = MAX_TEXT_SIZE);
    void map_object(const char* name, const MapFunction& map_fields);
    /// Returns the length of the array `name`, or 0 if it is absent. Only for reading.
    std::size_t get_list_size(const char* name) const;

    /// Maps an array of objects. `map_element` takes an ObjectMapper and an element.
    template <class T>
    void map_list(const char* name, std::vector<T>& elements, std::size_t max_size, auto map_element) {
        if (is_reading_) {
            const std::size_t size = get_list_size(name);
            BitReader::require_valid(size <= max_size, "the list '{}' has {} elements; the maximum is {}", name, size,
                                     max_size);
            elements.resize(size);
        }
        for (std::size_t index = 0; index < std::min(elements.size(), max_size); ++index) {
            ObjectMapper element_mapper(get_list_element(name, index), is_reading_, table_sizes_);
            map_element(element_mapper, elements[index]);
        }
    }

    /// Maps a table of integers, which is stored as one delta-coded column for each field. `map_row` is called for each
    /// row in order, and must map the same fields each time. Reading sets `row_count`, up to `max_row_count`.
    void map_table(const char* name, std::size_t& row_count, std::size_t max_row_count,
                   const std::function<void(FieldMapper&, std::size_t row_index)>& map_row);

private:
    ObjectMapper(nlohmann::json& object, bool is_reading, const TableSizes& table_sizes);

    void map_number(const char* name, std::int64_t& number) override;
    nlohmann::json& get_list_element(const char* name, std::size_t index);

    nlohmann::json& object_;
};

} // namespace bk
