// Numbers as people type them. Each function reads the whole of its text, or says why it cannot.
#pragma once

#include <string_view>

#include "core/load.hpp"

namespace haul {

// A whole number, with or without a sign and thousands separators: "1,250", "1.250", "1 250", "-2".
Result<std::int64_t> read_whole(std::string_view text);

// A bare amount, with or without a sign: "1.5", "1,5", "1 1/2", "½". One that ticks cannot hold
// exactly is refused.
Result<Weight> read_amount(std::string_view text);

// An amount in the unit of these rules, which may follow it: "2", "2 st", "28 lb", "3 kg".
Result<Weight> read_weight(std::string_view text, const Rules& rules);

// A sum of money: "12 gp", "3 gp 5 sp", "2.5 gp". A bare number is gold.
Result<Copper> read_money(std::string_view text, const Rules& rules);

}  // namespace haul
