#pragma once

#include "common/content/diagnostics.hpp"

#include <map>
#include <optional>
#include <variant>

namespace bk {

/// Named constants, and arithmetic and logic over them. True is 1 and false is 0.
class Expressions {
public:
    using Formula = std::variant<double, std::string>;

    explicit Expressions(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    /// A later definition replaces an earlier one.
    void define_constant(const std::string& name, Formula formula, SourceLocation location);
    /// Evaluates every constant, so that errors in unused constants are reported too.
    void evaluate_constants();
    /// Returns nullopt and reports an error if `formula`, or a constant that it uses, is invalid.
    std::optional<double> evaluate_formula(const Formula& formula, const SourceLocation& location);

private:
    struct Constant {
        Formula formula;
        SourceLocation location;
        bool is_evaluated = false;
        std::optional<double> value;
    };

    std::optional<double> evaluate_constant(const std::string& name, const SourceLocation& use_location);
    std::optional<double> evaluate_text(const std::string& text, const SourceLocation& location);

    Diagnostics& diagnostics_;
    std::map<std::string, Constant> constants_;
    std::vector<std::string> in_progress_;
};

} // namespace bk
