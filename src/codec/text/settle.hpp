// What depends on all the notes of a thing, so that their order does not matter.
#pragma once

#include "codec/text/ways.hpp"

namespace haul::text {

// "10 ft" or "50'".
bool has_length(Tokens tokens);
void settle_notes(Thing& thing);
// "1000 ball bearings" and "20 caltrops" are one bag, and so are the 989 that are left of one.
void count_bagfuls(Thing& thing);

}  // namespace haul::text
