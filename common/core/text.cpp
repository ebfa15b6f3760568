#include "common/core/text.hpp"

#include <algorithm>
#include <cctype>
#include <fmt/core.h>
#include <map>
#include <memory>
#include <numeric>
#include <utf8proc.h>
#include <vector>

namespace bk {
namespace {

struct Utf8Character {
    std::string_view bytes;
    utf8proc_int32_t code = -1; ///< Negative for a byte that is not UTF-8.
};

const utf8proc_uint8_t* to_utf8_pointer(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Applies the utf8proc `options` to `text`. Returns nullopt if `text` is not UTF-8.
std::optional<std::string> map_unicode(std::string_view text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size =
        utf8proc_map(to_utf8_pointer(text), std::ssize(text), &bytes, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
    return size < 0 ? std::nullopt : std::optional(std::string(reinterpret_cast<const char*>(bytes), size));
}

Utf8Character take_utf8_character(std::string_view& text) {
    Utf8Character character;
    const auto size = utf8proc_iterate(to_utf8_pointer(text), std::ssize(text), &character.code);
    character.bytes = text.substr(0, size > 0 ? size : 1);
    text.remove_prefix(character.bytes.size());
    return character;
}

bool is_control_character(utf8proc_int32_t code) {
    const utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

bool is_blank(utf8proc_int32_t code) {
    constexpr utf8proc_int32_t EMPTY_BRAILLE = 0x2800;
    return is_control_character(code) || utf8proc_category(code) == UTF8PROC_CATEGORY_ZS || code == EMPTY_BRAILLE;
}

/// Maps each confusable code point to its prototype.
const std::map<char32_t, std::string_view>& get_confusable_prototypes() {
    static const std::map<char32_t, std::string_view> prototypes = [] {
        std::map<char32_t, std::string_view> result;
        for (const auto& [prototype, confusables] : std::initializer_list<std::pair<const char*, const char32_t*>>{
#include "common/core/confusables.inc"
             }) {
            for (const char32_t code : std::u32string_view(confusables)) {
                result[code] = prototype;
            }
        }
        return result;
    }();
    return prototypes;
}

} // namespace

std::string escape_unprintable(std::string_view text) {
    std::string escaped;
    while (!text.empty()) {
        const Utf8Character character = take_utf8_character(text);
        if (character.code >= 0 && !is_control_character(character.code)) {
            escaped += character.bytes;
            continue;
        }
        for (const char byte : character.bytes) {
            escaped += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    }
    return escaped;
}

std::string normalize_to_nfc(std::string_view text) {
    return map_unicode(text, UTF8PROC_COMPOSE).value_or(std::string(text));
}

std::optional<std::string> normalize_name(std::string_view name) {
    const std::string composed_name = map_unicode(name, UTF8PROC_COMPOSE | UTF8PROC_IGNORE).value_or("");
    std::string normalized;
    int length = 0;
    bool has_pending_space = false;
    bool has_visible_character = false;
    for (std::string_view remaining = composed_name; !remaining.empty();) {
        const Utf8Character character = take_utf8_character(remaining);
        if (is_blank(character.code)) {
            has_pending_space = !normalized.empty();
            continue;
        }
        normalized.append(has_pending_space ? " " : "").append(character.bytes);
        length += has_pending_space ? 2 : 1;
        has_pending_space = false;
        has_visible_character = has_visible_character || utf8proc_charwidth(character.code) > 0;
    }
    return has_visible_character && length <= MAX_NAME_LENGTH ? std::optional(normalized) : std::nullopt;
}

std::string strip_invisible_characters(std::string_view text) {
    const std::string visible_text = map_unicode(text, UTF8PROC_IGNORE).value_or(std::string(text));
    std::string result;
    for (std::string_view remaining = visible_text; !remaining.empty();) {
        const Utf8Character character = take_utf8_character(remaining);
        result += character.code >= 0 && is_blank(character.code) ? " " : character.bytes;
    }
    return result;
}

std::string get_confusable_skeleton(std::string_view text) {
    const auto decompose = [](std::string_view part) {
        return map_unicode(part, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT).value_or(std::string(part));
    };
    const std::map<char32_t, std::string_view>& prototypes = get_confusable_prototypes();
    const std::string decomposed = decompose(text);
    std::string skeleton;
    for (std::string_view remaining = decomposed; !remaining.empty();) {
        const Utf8Character character = take_utf8_character(remaining);
        const auto prototype = prototypes.find(static_cast<char32_t>(character.code));
        skeleton += prototype != prototypes.end() ? prototype->second : character.bytes;
    }
    return decompose(skeleton);
}

std::string to_lowercase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return result;
}

int get_edit_distance(std::string_view a, std::string_view b) {
    const auto to_lower_ascii = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const int substitution_cost = diagonal + (to_lower_ascii(letter) == to_lower_ascii(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({substitution_cost, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::optional<std::string> find_nearest_name(std::string_view name, std::span<const std::string> candidates) {
    constexpr std::size_t MAX_COMPARED_BYTES = 64; // Bounds the cost for a very long name.
    const auto nearest = std::ranges::min_element(candidates, {}, [&](std::string_view candidate) {
        return get_edit_distance(name.substr(0, MAX_COMPARED_BYTES), candidate.substr(0, MAX_COMPARED_BYTES));
    });
    return nearest == candidates.end() ? std::nullopt : std::optional(*nearest);
}

std::string_view trim_whitespace(std::string_view text) {
    constexpr std::string_view WHITESPACE = " \t\r\n";
    text.remove_prefix(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
    text.remove_prefix(std::min(text.find_first_not_of(WHITESPACE), text.size()));
    return text.substr(0, text.find_last_not_of(WHITESPACE) + 1);
}

std::string format_minutes_seconds(Ticks time) {
    return fmt::format("{}:{:02}", time / TICKS_PER_SECOND / 60, time / TICKS_PER_SECOND % 60);
}

} // namespace bk
