#include "common/definitions/expressions.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <muParser.h>

namespace bk {
namespace {

constexpr std::size_t MAX_DEPTH = 32;
constexpr std::size_t MAX_LENGTH = 1000;

/// Removes functions such as sine and logarithm, whose last digits vary between machines.
void restrict_to_exact_operations(mu::Parser& parser) {
    parser.ClearFun();
    parser.ClearConst();
    parser.DefineFun("min", +[](const double* values, int count) { return *std::min_element(values, values + count); });
    parser.DefineFun("max", +[](const double* values, int count) { return *std::max_element(values, values + count); });
    parser.DefineInfixOprt("!", +[](double value) { return value == 0 ? 1.0 : 0.0; });
    parser.DefineConst("true", 1);
    parser.DefineConst("false", 0);
}

} // namespace

void Expressions::define_constant(const std::string& name, Formula formula, SourceLocation location) {
    constants_[name] = {.formula = std::move(formula), .location = std::move(location)};
}

void Expressions::evaluate_constants() {
    for (const auto& [name, entry] : constants_) {
        evaluate_constant(name, entry.location);
    }
}

std::optional<double> Expressions::evaluate_formula(const Formula& formula, const SourceLocation& location) {
    const auto* text = std::get_if<std::string>(&formula);
    const std::optional<double> value = text != nullptr ? evaluate_text(*text, location) : std::get<double>(formula);
    if (value && !std::isfinite(*value)) {
        diagnostics_.add_error(location, "this is not a finite number; is something divided by zero?");
        return std::nullopt;
    }
    return value;
}

std::optional<double> Expressions::evaluate_constant(const std::string& name, const SourceLocation& use_location) {
    const auto found = constants_.find(name);
    if (found == constants_.end()) {
        std::vector<std::string> names;
        names.reserve(constants_.size());
        for (const auto& entry : constants_) {
            names.push_back(entry.first);
        }
        diagnostics_.report_unknown_name(use_location, "constant", name, names);
        return std::nullopt;
    }
    Constant& entry = found->second;
    if (entry.is_evaluated) {
        return entry.value;
    }
    if (const auto start = std::ranges::find(in_progress_, name); start != in_progress_.end()) {
        diagnostics_.add_error(use_location, fmt::format("constants form a cycle: {} -> {}",
                                                         fmt::join(start, in_progress_.end(), " -> "), name));
        return std::nullopt;
    }
    if (in_progress_.size() == MAX_DEPTH) {
        diagnostics_.add_error(use_location,
                               fmt::format("references between constants exceed the maximum depth of {}", MAX_DEPTH));
        return std::nullopt;
    }
    in_progress_.push_back(name);
    entry.value = evaluate_formula(entry.formula, entry.location);
    entry.is_evaluated = true;
    in_progress_.pop_back();
    return entry.value;
}

std::optional<double> Expressions::evaluate_text(const std::string& text, const SourceLocation& location) {
    if (text.size() > MAX_LENGTH) {
        diagnostics_.add_error(location, fmt::format("an expression may have at most {} characters", MAX_LENGTH));
        return std::nullopt;
    }
    try {
        mu::Parser parser;
        restrict_to_exact_operations(parser);
        parser.SetExpr(text);
        bool is_resolved = true;
        const mu::varmap_type used_variables = parser.GetUsedVar();
        for (const auto& [name, unused] : used_variables) {
            const std::optional<double> value = evaluate_constant(name, location);
            is_resolved = is_resolved && value;
            parser.DefineConst(name, value.value_or(0));
        }
        const double value = parser.Eval();
        if (parser.GetNumResults() != 1) {
            diagnostics_.add_error(location,
                                   fmt::format("\"{}\" is a list, not a number; write decimals with a point", text));
            return std::nullopt;
        }
        return is_resolved ? std::optional(value) : std::nullopt;
    } catch (const mu::ParserError& error) {
        diagnostics_.add_error(location, fmt::format("cannot evaluate \"{}\": {}", text, error.GetMsg()));
        return std::nullopt;
    }
}

} // namespace bk
