// What the reader settles, and says, about the weight of a thing that it has read.
#pragma once

#include <string>
#include <string_view>

#include "core/load.hpp"

namespace haul::text {

// "Chain" is armour, unless its name or a note gives a length: "Chain, 10'".
void tell_chain_from_mail(Entry& entry, std::string_view name, std::string_view notes);

// Whether the entry has a typed weight that these rules would give it anyway.
bool has_usual_weight(const Rules& rules, const Entry& entry);

// "8 Torches, 8 slots", for the preview.
std::string entry_meaning(const Rules& rules, const Entry& entry, const RowLoad& row);

}  // namespace haul::text
