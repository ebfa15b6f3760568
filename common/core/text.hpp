#pragma once

#include "common/core/time.hpp"

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace bk {

constexpr int MAX_NAME_LENGTH = 24; ///< In code points.

/// Returns whether `byte` is a UTF-8 continuation byte.
constexpr bool is_utf8_continuation_byte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// Returns `text` as valid UTF-8 on one line: control characters and invalid bytes become escapes such as \x1b.
std::string escape_unprintable(std::string_view text);

/// Returns `text` in Unicode Normalization Form C, with accents composed with their letters.
std::string normalize_to_nfc(std::string_view text);

/// Returns a player or party name in NFC, without invisible characters or redundant spaces. Returns nullopt if `name`
/// is not UTF-8, has no visible character, or exceeds `MAX_NAME_LENGTH`.
std::optional<std::string> normalize_name(std::string_view name);

/// Removes zero-width characters and direction marks, and replaces line breaks and other white space with spaces.
/// Text that is not UTF-8 is returned unchanged.
std::string strip_invisible_characters(std::string_view text);

/// Equal for two strings that look alike, such as Latin "A" and Cyrillic "A" (Unicode Technical Standard 39).
std::string get_confusable_skeleton(std::string_view text);

/// Converts ASCII letters only.
std::string to_lowercase(std::string_view text);

/// The Levenshtein distance in bytes, ignoring ASCII case.
int get_edit_distance(std::string_view a, std::string_view b);

/// Returns the candidate with the smallest edit distance from `name`, or nullopt if `candidates` is empty.
std::optional<std::string> find_nearest_name(std::string_view name, std::span<const std::string> candidates);

/// Formats `time` as in 12:05.
std::string format_minutes_seconds(Ticks time);

/// Returns `text` without leading or trailing white space or a byte-order mark.
std::string_view trim_whitespace(std::string_view text);

/// Parses all of `text`, ignoring surrounding white space. Returns nullopt if it is not a number that fits in Number.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    const std::string digits(trim_whitespace(text));
    const char* end = digits.data() + digits.size();
    Number value{};
    const auto result = std::from_chars(digits.data(), end, value);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(value) : std::nullopt;
}

} // namespace bk
